"""Runs the CPU through traces and handlers where code is translated, and through py65 elsewhere."""

from collections.abc import Set
from functools import partial

from emu.cpu.mos8502 import Mos8502
from emu.cpu.translate.cache import CachedTrace, TraceCache
from emu.cpu.translate.dispatcher import LONGEST_INSTRUCTION, SHORT_JUMP, make_dispatcher, next_event
from emu.cpu.translate.instructions import DELAY_LOOPS, branch_target
from emu.cpu.translate.state import Step
from emu.cpu.translate.trace import Path
from emu.isa.opcodes import OPCODES

HOT = 70  # the heat at which an address is worth translating
LOOP, EXIT, JUMP = 8, 12, 1  # heat from arriving by a short jump back, from a trace, and by any other jump
RETRY_AFTER = 2000  # arrivals at an address that could not be translated
NEAR = 200  # cycles before a deadline, in which traces leave anywhere, and that says nothing of heat
SELDOM = 200_000  # cycles: a place that warms more slowly gets only a short trace, up to the next one
MAX_STEPS = 200  # in a path
MAX_STEPS_UNROLLED = 70  # of one loop
MIN_STEPS_TO_JOIN = 8  # a path this long ends where it meets another trace
# Costs, in cycles that py65 runs in the same time. Traces must save enough to pay for them.
WATCH_COST, ENTRY_COST, TRACE_COST, STEP_COST = 2, 6, 500, 100
FIRST_CREDIT, MAX_CREDIT = 500_000, 2_000_000
MAX_DEBT = 40_000  # in debt nothing is translated; past this, py65 runs alone for a while
PAUSE, CREDIT_AFTER_PAUSE = 600_000, 10_000  # cycles
COUNTING_DOWN = {"DEX": "x", "DEY": "y"}
LOADING = {"x": ("LDX", "TAX", "TSX", "LAX"), "y": ("LDY", "TAY")}  # the instructions that set each index


def _leaves_loop(step: Step, start: int) -> bool:
    """Say whether a step is a branch, not taken, that would have gone back to that address or past it."""
    is_untaken = step.opcode.mode == "rel" and step.next_pc == step.pc + 2
    return is_untaken and branch_target(step.code[1], step.next_pc)[0] <= start <= step.pc


class Translator:
    def __init__(self, cpu: Mos8502) -> None:
        self._cpu, self._memory = cpu, cpu.memory
        self._heat = [0] * 0x10000
        self._retried: set[int] = set()
        self._half_hot_at: dict[int, int] = {}
        self._stops: Set[int] = frozenset()
        self._watched: tuple[Set[int], Set[int]] = frozenset(), frozenset()
        self._tapped = self._memory.tapped
        self._credit, self._pause_left = FIRST_CREDIT, 0
        dispatcher = make_dispatcher(cpu)
        self.run_traces = partial(dispatcher.run, partial(self._grows_hot, warmth=JUMP))  # handlers are cheap
        self.cache = TraceCache(cpu, dispatcher)

    def run(self) -> None:
        """Do as the CPU's own `run` does, though this may return sooner."""
        self._follow_checkpoints()
        cpu, began = self._cpu, self._cpu.processorCycles
        if self._pause_left > 0:
            cpu.deadline = min(cpu.deadline, began + self._pause_left)
            cpu.run()
            self._pause_left -= cpu.processorCycles - began
            return
        try:
            self._run()
        except BaseException:  # it may have ended a trace's generator, or a handler's
            self.cache.drop_handlers()
            self.drop_all()
            raise
        self._credit = min(self._credit, MAX_CREDIT)
        if self._credit < -MAX_DEBT:
            self._credit, self._pause_left = CREDIT_AFTER_PAUSE, PAUSE

    def _run(self) -> None:
        cpu, memory, heat, began = self._cpu, self._memory, self._heat, self._cpu.processorCycles
        warmth = EXIT  # what arriving here adds to this address's heat
        while True:
            pc = cpu.pc
            if pc in memory.map.traces or pc in memory.map.decoded:
                if memory.tapped is not self._tapped:
                    self._follow_taps()
                self._credit += self.run_traces() * 3 // 4 - ENTRY_COST
                pc, warmth = cpu.pc, EXIT
                if cpu.processorCycles > began and (cpu.processorCycles >= cpu.deadline or pc in cpu.stops):
                    return
            if warmth and (heat[pc] < 0 or pc in memory.map.traces):  # an instruction that only py65 can do
                heat[pc] += heat[pc] < 0
                cpu.step()
                warmth = EXIT
            elif warmth and self._grows_hot(pc, warmth):
                self._record()
            else:
                cpu.step()
                warmth = 0 if 0 < cpu.pc - pc <= 3 else LOOP if 0 <= pc - cpu.pc < SHORT_JUMP else JUMP
            if cpu.processorCycles >= cpu.deadline or cpu.pc in cpu.stops or self._credit < -MAX_DEBT:
                return

    def drop_all(self) -> None:
        self.cache.drop(self.cache.traces.values())

    def _grows_hot(self, pc: int, warmth: int) -> bool:
        cpu = self._cpu
        if self._credit < 0:
            self._credit -= WATCH_COST
            return False
        if pc in cpu.stops or (warmth == EXIT and next_event(cpu) - cpu.processorCycles < NEAR):
            return False
        if self._heat[pc] < HOT // 2:
            self._half_hot_at[pc] = cpu.processorCycles
        self._heat[pc] += warmth
        return self._heat[pc] >= HOT

    def _record(self) -> None:
        """Follow py65 from PC, for one step at least, and translate the path that it takes."""
        cpu, memory, start = self._cpu, self._memory, self._cpu.pc
        zero_page = memory.pages[memory.map.read_pages[0]]
        before = cpu.a, cpu.x, cpu.y, cpu.sp, zero_page.copy()
        path: Path = []
        seen: set[object] = set()
        calls: tuple[int, ...] = ()  # where this path has called subroutines that have yet to return
        while len(path) < MAX_STEPS and not (path and cpu.processorCycles >= cpu.deadline):
            place = memory.map, cpu.pc, calls
            if path and cpu.pc in cpu.stops:
                break
            met = self.cache.traces.get(place[:2]) if path else None
            if met and self._unrolls(met, path):
                seen = {(path[0].map, start, ())}
            elif place in seen or (
                met and not self._runs_to_last_pass(met) and self._joins(met, path, bool(calls))
            ):
                break
            if path and next_event(cpu) - cpu.processorCycles <= LONGEST_INSTRUCTION:
                self._heat[start] -= HOT // 4  # cut short by chance: try again soon
                self._credit -= STEP_COST // 10 * len(path)
                return
            seen.add(place)
            path.append(step := self._step())
            if start not in self._retried and _leaves_loop(step, start):
                self._retried.add(start)  # a loop's last pass makes a poor trace
                return
            if step.opcode.mnemonic == "JSR":
                calls = (*calls, step.pc)
            elif step.opcode.mnemonic == "RTS":
                if not calls:  # the next pass may have another caller
                    break
                calls = calls[:-1]
        translated = self.cache.add(path, before == (cpu.a, cpu.x, cpu.y, cpu.sp, zero_page))
        self._credit -= TRACE_COST + STEP_COST * translated + STEP_COST // 10 * len(path)
        self._heat[start] = 0
        if translated < len(path):
            self._heat[path[translated].pc] = -RETRY_AFTER
            if translated + 1 < len(path) and self._heat[path[translated + 1].pc] >= 0:
                self._heat[path[translated + 1].pc] = HOT

    def _step(self) -> Step:
        """Have py65 run one instruction, and describe it."""
        cpu, memory = self._cpu, self._memory
        mapping, pc, status = memory.map, cpu.pc, cpu.p
        page = mapping.reads[pc >> 8] if pc & 0xFF < 0xFE else None
        code = page[pc & 0xFF : (pc & 0xFF) + 3] if page else [memory.peek(pc + n & 0xFFFF) for n in range(3)]
        opcode = OPCODES[code[0]]
        low, high = code[1], code[2] if opcode.size == 3 else 0
        if opcode.mode == "iny":
            low, high = memory.peek(low), memory.peek((low + 1) & 0xFF)
        room = 0xFF - low - (cpu.y if opcode.mode in ("zpy", "aby", "iny") else cpu.x)
        cpu.step()
        tlb = mapping.reads if opcode.page_penalty else mapping.writes
        if opcode.mode in ("abx", "aby", "iny") and tlb[high] is None:
            room = -1
        return Step(mapping, pc, opcode, bytes(code[: opcode.size]), status, high, room, memory.map, cpu.pc)

    def _runs_to_last_pass(self, met: CachedTrace) -> bool:
        """Do that, if the trace at PC is a delay loop and there is time. The path then takes the loop in."""
        cpu, register = self._cpu, DELAY_LOOPS.get(b"".join(step.code for step in met.paths[0][:2]))
        steps = 2 * (getattr(cpu, register) - 1 & 0xFF) if register else 0
        if not register or next_event(cpu) - cpu.processorCycles <= 3 * steps + LONGEST_INSTRUCTION:
            return False
        for _ in range(steps):
            cpu.step()
        return True

    def _unrolls(self, met: CachedTrace, path: Path) -> bool:
        """Say whether the trace at PC is a short loop that counts down from a constant in the path."""
        loop = met.paths[0]
        length = next((count for count, step in enumerate(loop, 1) if step.next_pc == met.start[1]), 0)
        register = COUNTING_DOWN.get(loop[length - 2].opcode.mnemonic) if length > 2 else None
        if not register or getattr(self._cpu, register) * length > MAX_STEPS_UNROLLED:
            return False
        modes = (step.opcode.mode for step in reversed(path) if step.opcode.mnemonic in LOADING[register])
        return next(modes, None) == "imm"

    def _joins(self, met: CachedTrace, path: Path, in_a_call: bool) -> bool:
        """Say whether to end the path at a trace at PC. Inside a call, that loses the return address."""
        cpu, first = self._cpu, path[0]
        if met.is_inner_loop or cpu.processorCycles - self._half_hot_at.get(first.pc, 0) > SELDOM:
            return True
        return not in_a_call and ((first.map, first.pc) in met.side_exits or len(path) >= MIN_STEPS_TO_JOIN)

    def _follow_taps(self) -> None:
        if not self.cache.volatile.isdisjoint(self._memory.tapped - self._tapped):
            self.drop_all()
        self._tapped = self._memory.tapped

    def _follow_checkpoints(self) -> None:
        """Drop the traces that would run past a new stop or a new watch."""
        stops, watched = self._cpu.stops, (self._memory.watched_loads, self._memory.watched_stores)
        if stops == self._stops and watched == self._watched:
            return
        new_stops = stops - self._stops
        new_watched = (watched[0] - self._watched[0]) | (watched[1] - self._watched[1])
        self._stops, self._watched = stops, watched
        if new_watched:
            self.cache.forget_decoded(self.cache.traces.values())
        self.cache.drop(
            each
            for each in self.cache.traces.values()
            if (new_watched and not all(map(new_watched.isdisjoint, each.accessed)))
            or (new_stops and any(step.pc in new_stops for path in each.paths for step in path))
        )
