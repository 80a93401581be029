"""The trace cache: compiles traces, and invalidates each one when code that it was compiled from changes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from types import CodeType, FunctionType

from emu.cpu.memory import MemoryMap
from emu.cpu.mos8502 import Mos8502
from emu.cpu.translate.dispatcher import Dispatcher
from emu.cpu.translate.handler import Handler, fixed_code, operands
from emu.cpu.translate.state import Step
from emu.cpu.translate.tables import TABLES
from emu.cpu.translate.trace import Path, Trace

MAX_SIZE, TRACE_SIZE = 80_000, 10  # in steps, each of which takes about 400 bytes
MAX_PATHS_IN_LOOP, MAX_STEPS_IN_LOOP = 4, 140  # each new side path has the whole loop translated again
REWRITES = 3  # of a byte of translated code, after which it is read afresh on every pass

Place = tuple[MemoryMap, int]


@dataclass(slots=True, eq=False)
class CachedTrace:
    start: Place
    paths: list[Path]
    baked: Iterable[int]
    accessed: Iterable[range]
    is_inner_loop: bool
    side_exits: Set[Place]  # of a loop
    changed_nothing: bool
    invalidate: Callable[[int], None]


def _size(paths: list[Path]) -> int:
    return TRACE_SIZE + sum(map(len, paths))


def _steps(traces: Iterable[CachedTrace]) -> Iterator[Step]:
    return (step for each in traces for path in each.paths for step in path)


@lru_cache(maxsize=1024)  # a test suite powers on many machines that run the same code
def _compile(source: str, pc: int) -> CodeType:
    """Return the code of the function within the function that the source defines."""
    code = compile(source, f"<trace ${pc:04X}>", "exec")
    for _ in range(2):
        code = next(constant for constant in code.co_consts if isinstance(constant, CodeType))
    return code


class TraceCache:
    def __init__(self, cpu: Mos8502, dispatcher: Dispatcher) -> None:
        self._memory = memory = cpu.memory
        self._cells = dispatcher.cells
        self._helpers = TABLES | dispatcher.helpers | {"calls": cpu.calls}
        self._helpers |= {"readable": memory.readable, "writable": memory.writable}
        self.traces: dict[Place, CachedTrace] = {}
        self.volatile: set[int] = set()
        self._rewrites: Counter[int] = Counter()
        self._random, self._size = Random(0), 0

    def add(self, path: Path, changed_nothing: bool = False) -> int:
        """Translate a path, and return how many of its steps could be."""
        low_pages = path[0].map.read_pages[:2]
        if low_pages[0] == low_pages[1] or any(at >> 8 in low_pages for at in self._memory.tapped):
            return 0  # traces take zero page and the stack to be apart, and plain
        paths = [path]
        # A path from a loop's side exit back to its head joins it, to save leaving and entering again.
        loop = self.traces.get((path[-1].next_map, path[-1].next_pc))
        joins = loop and len(loop.paths) < MAX_PATHS_IN_LOOP and (path[0].map, path[0].pc) in loop.side_exits
        if loop and joins and sum(map(len, (*loop.paths, path))) <= MAX_STEPS_IN_LOOP:
            paths, changed_nothing = [*loop.paths, path], loop.changed_nothing
            self.drop([loop])
        self._make_volatile({*range(low_pages[1] << 8, low_pages[1] + 1 << 8)})  # for pushes, an IRQ's too
        translate = partial(Trace, self._memory, paths, self.volatile, changed_nothing)
        trace = translate({})
        for step in self._undecoded(trace):
            self._add_handler(step)
        self._make_volatile(trace.stored)
        while not trace.baked.isdisjoint(self.volatile):
            trace = translate({})
            self._make_volatile(trace.stored)
        if carried := trace.worth_carrying():
            trace = translate(carried)
        if trace.trunk:
            self._insert(trace, [trace.trunk, *paths[1:]], changed_nothing)
        for step in self._undecoded(trace):
            if handler := step.map.handlers.get(fixed_code(step)):
                step.map.decoded[step.pc] = handler, *operands(step)
        return len(path if len(paths) > 1 else trace.trunk)

    def _make_volatile(self, stored: Set[int]) -> None:
        """A trace's stores to fixed addresses are unchecked, so no trace may have those bytes baked in."""
        for physical in stored - self.volatile:
            self.volatile.add(physical)
            self._memory.notify_guards(physical)
            self._memory.always_written.add(physical >> 8)

    def _undecoded(self, trace: Trace) -> Path:
        """Return the instructions that a handler might run, and does not yet. It would miss a watchpoint."""
        if self._memory.watched_loads or self._memory.watched_stores:
            return []
        return [step for step in trace.unpatched if step.pc not in step.map.decoded and step.pc < 0xFFFD]

    def _add_handler(self, step: Step) -> None:
        if (code := fixed_code(step)) not in step.map.handlers:
            handler = Handler(self._memory, step)
            self._make_volatile(handler.stored)
            step.map.handlers[code] = self._start(handler) if handler.trunk else None

    def _start(self, trace: Trace) -> Iterator[int]:
        code = _compile(trace.source(self._helpers), trace.start[1])
        function = FunctionType(code, {}, closure=tuple(self._cells[name] for name in code.co_freevars))
        objects = self._helpers | trace.objects
        generator: Iterator[int] = function(*(objects[name] for name in code.co_varnames[: code.co_argcount]))
        return generator

    def drop(self, stale: Iterable[CachedTrace]) -> None:
        for each in list(stale):
            mapping, pc = each.start
            del self.traces[mapping, pc], mapping.traces[pc]
            mapping.links_in(pc >> 8)[pc & 0xFF] = pc
            self._size -= _size(each.paths)
            self.forget_decoded([each])
            for physical in each.baked:
                self._memory.unguard(physical, each.invalidate)

    def forget_decoded(self, traces: Iterable[CachedTrace]) -> None:
        """Keep handlers from these traces' instructions, which only the traces' guards hold unchanged."""
        for step in _steps(traces):
            step.map.decoded.pop(step.pc, None)

    def drop_handlers(self) -> None:
        """Have them made afresh, in each map that a trace passes through."""
        for step in _steps(self.traces.values()):
            step.map.handlers.clear()

    def _insert(self, trace: Trace, paths: list[Path], changed_nothing: bool) -> None:
        self._size += _size(paths)
        if self._size > MAX_SIZE:
            self.drop(self._random.sample(list(self.traces.values()), len(self.traces) // 50))
        mapping, pc = trace.start
        mapping.traces[pc] = mapping.links_in(pc >> 8)[pc & 0xFF] = self._start(trace)
        is_inner_loop = trace.loops and max(trace.stack_offsets) < 2
        side_exits = trace.side_exits if trace.loops else frozenset()
        baked, accessed = tuple(trace.baked), tuple(trace.accessed)
        invalidate = partial(self._code_changed, trace.start)
        self.traces[trace.start] = CachedTrace(
            trace.start, paths, baked, accessed, is_inner_loop, side_exits, changed_nothing, invalidate
        )
        for physical in baked:
            self._memory.guard(physical, invalidate)

    def _code_changed(self, start: Place, physical: int) -> None:
        self.drop([self.traces[start]])
        self._rewrites[physical] += physical not in self._memory.guards  # once, for the last of its traces
        if self._rewrites[physical] >= REWRITES:
            self.volatile.add(physical)
