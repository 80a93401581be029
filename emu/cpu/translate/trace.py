"""Compiles a path that py65 took into a Python generator.

Each time that it is resumed, it runs for less than the cycles `left`, and yields the next trace, or the PC
if that has none, or ~PC if it could not start. It leaves wherever the program would go another way than it
did when recorded.
"""

from collections.abc import Iterable, Set
from itertools import chain

from emu.cpu.memory import DEVICE, Memory, MemoryMap
from emu.cpu.translate.dispatcher import REGISTERS
from emu.cpu.translate.instructions import CHANGES, STEPS, InstructionEmitter
from emu.cpu.translate.state import Step, Untranslatable, stack_pointer
from emu.cpu.translate.tables import stack_slots
from emu.cpu.translate.writer import Value, bare
from emu.isa.flags import DECIMAL

STRETCH = 56  # most cycles between two checks of `left`; handlers do the last stretch before an event
MAX_STEPS_TO_CARRY = 150  # in a loop that keeps its variables in locals, which makes each exit longer
FORGET_PASS = "last_pass = None"
COUNTING = {*STEPS, *CHANGES, "ADC", "SBC"}
STACK = range(0x100, 0x200)

Path = list[Step]
Carried = dict[str, bool]


class Trace(InstructionEmitter):
    """The first path is the trunk. Any others begin where a branch leaves it, or one another.

    `volatile` is the physical bytes that may change unannounced, so are read each time the trace runs.
    `changed_nothing` says that the trunk, as recorded, kept the registers and zero page as they were.
    `carried` is what a loop keeps in locals from pass to pass, and whether it changes each there.
    """

    # The dispatcher's variables
    shared = ", ".join((*REGISTERS, "m", "limit", "left", "now", "fast", "irq_waits"))

    def __init__(
        self, memory: Memory, paths: list[Path], volatile: Set[int], changed_nothing: bool, carried: Carried
    ) -> None:
        self.start = paths[0][0].map, paths[0][0].pc
        super().__init__(memory, *self.start)
        self._paths, self._volatile, self._carried = paths, volatile, carried
        self._side_paths = {(path[0].map, path[0].pc): path for path in paths[1:]}
        self._changed: set[str] = set()  # by any pass of a loop
        self.side_exits: set[tuple[MemoryMap, int]] = set()  # where branches leave the trace
        self.baked: set[int] = set()  # the physical bytes of code that are taken as they are now
        self.unpatched: Path = []  # the instructions that have only such bytes, or lie in ROM
        # For each check of `left`, the cycles that must be left. The code has it as {number} until the end.
        self._needs = [0]
        self._check = self._checked_at = 0  # the last on this path, and its place
        self._extra_cycles = 0  # the most that page crossings and stretches can have taken since
        self._decimal: int | None = None  # D, if the trace declines with any other
        if "d" not in carried and any(step.opcode.mnemonic in ("ADC", "SBC") for step in chain(*paths)):
            self._decimal = paths[0][0].status & DECIMAL
            self.assume(d=self._decimal)
        if carried:
            self._begin_loop()
        self.trunk = self._follow(paths[0])
        self.loops = (self.map, self.pc) == self.start and bool(self.trunk) and not self.is_unreachable
        counts = (step.opcode.mnemonic in COUNTING for step in self.trunk)
        self._may_idle = self.loops and not self.drives_a_chip and (changed_nothing or not any(counts))
        self._finish(self._may_idle)

    def worth_carrying(self) -> Carried:
        """Return what a second translation of this loop should keep in locals, if anything."""
        is_short = sum(map(len, self._paths)) <= MAX_STEPS_TO_CARRY
        if not (self.loops and is_short) or self._may_idle or "s" in self._changed:
            return {}
        # A flag that an exit may have to pass on is kept in its cell, which saves each exit the store.
        kept = (self.untouched or set()) - set("axy")
        carried = {name: name not in kept for name in sorted(self._changed)}
        return carried | ({} if self.hazards else self.zero_page_uses)

    def _begin_loop(self) -> None:
        for name, changes in self._carried.items():
            if name not in self.state:
                self.state[name] = self.entry[name] = self.out.fetch(name)
            self.cells[name] = None if changes else self.entry[name]
        self.out = self.out.block("while True:")
        for name in (name for name in REGISTERS if self._carried.get(name) is False):
            self.state[name] = self.cells[name] = self.entry[name] = self.out.fetch(name)

    def _follow(self, path: Path) -> Path:
        """Emit a path, and return as much of it as could be translated."""
        for number, self.step in enumerate(path):
            if self.step.pc != self.pc or self.step.map is not self.map:  # an interrupt came between
                return path[:number]
            if self.is_unreachable:
                return path[:number]
            self._check_time()
            self.is_last = number == len(path) - 1 and (self.step.next_map, self.step.next_pc) != self.start
            try:
                self._is_patched = False
                self.translate(*self._fetch())
            except Untranslatable:
                return path[:number]
            if not self._is_patched:
                self.unpatched.append(self.step)
        return path

    def _check_time(self) -> None:
        """See that the present instruction must end before the next event."""
        opcode = self.step.opcode
        if self.must_check or self.cycles - self._checked_at > STRETCH:
            self._check, self._checked_at, self._extra_cycles = len(self._needs), self.cycles, 0
            self._needs.append(0)
            self.exit_if(f"left <= {{{self._check}}}")
            self.must_check = False
        if opcode.mode != "rel":
            self._extra_cycles += opcode.page_penalty + 3 * (self.map.read_pages[self.step.page] == DEVICE)
        end = self.cycles + opcode.cycles + self._extra_cycles + 2 * (opcode.mode == "rel")
        if end > self._needs[self._check]:
            self._needs[self._check] = end

    def take_other_way(self, condition: Value, pc: int, cycles: int, **known: int) -> None:
        if not condition:
            return
        if (self.map, pc) not in self._side_paths:
            self.side_exits.add((self.map, pc))
            self.exit_if(condition, pc, cycles, **known)
            return
        side = self.fork(condition)
        side.assume(**known)
        side.pc, side.cycles = pc, self.cycles + cycles
        side._follow(self._side_paths.pop((self.map, pc)))
        if not self._carried:
            side.out.emit(FORGET_PASS)
        side._finish()

    def _fetch(self) -> list[Value]:
        """Return the present instruction's two operand bytes, with a guard if its code may have changed."""
        step, pages = self.step, self.map.read_pages
        fetched: list[Value] = [*step.code, 0, 0]
        if step.pc < 0xFEFE and self.map.shows_rom(step.pc) and self.map.shows_rom(step.pc + 2):
            return fetched[1:3]
        for offset, recorded in enumerate(step.code):
            at = self.memory.locate((step.pc + offset) & 0xFFFF, pages)
            if at == DEVICE or at >> 8 == pages[1]:  # there a JSR could push over itself
                raise Untranslatable
            if at not in self._volatile and self.memory.pages[at >> 8][at & 0xFF] == recorded:
                self.baked.add(at)
                continue
            self._is_patched = True
            if offset and step.opcode.mode not in ("rel", "ind"):
                fetched[offset] = self.load_physical(at)
            elif (value := self.load_physical(at)) != recorded:
                self.exit_if(f"{value} != {recorded}")
        return fetched[1:3]

    def source(self, helpers: Iterable[str]) -> str:
        """Return a function within a function, which makes the shared variables its closure."""
        body = self.out.text(loops=bool(self._carried))
        body = (self._entry(uses_sp=stack_pointer(0) in body) + body).format(*self._needs)
        if self._may_idle:  # each entry must forget the last pass
            inner = body.replace("; continue", "; break").replace("\n", "\n ")
            body = f"\n   {FORGET_PASS}\n   while True:{inner}"
        elif not self._carried:
            body = body.replace("; break", "; continue")
        parameters = [name for name in (*self.objects, *helpers) if name in body]
        header = (
            f"def closure({self.shared}):\n def trace({', '.join(parameters)}):\n  nonlocal {self.shared}"
        )
        return f"{header}{'; pause = 0' * self._may_idle}\n  while True:{body}"

    def _entry(self, uses_sp: bool) -> str:
        """Return the code that declines if the trace cannot start, and else finds its places on the stack."""
        condition = "left <= {0}" + ({None: "", 0: " or d", DECIMAL: " or not d"}[self._decimal])
        setup = f"\n   {stack_pointer(0)} = s" * uses_sp
        lowest, highest = min(self.stack_offsets), max(self.stack_offsets)
        if lowest or highest:
            self.accessed.add(STACK)
            watches = filter(None, (self.memory.watched_loads, self.memory.watched_stores))
            end = min((at & 0xFF for each in watches for at in each.intersection(STACK)), default=0x100)
            condition += f" or (sums := {self._name('slots', stack_slots(lowest, highest, end))}[s]) is None"
            setup = f"\n   {', '.join(map(stack_pointer, range(lowest, highest + 1)))} = sums"
        return f"\n   if {condition}: yield {self.address(~self.start[1])}; continue{setup}"

    def _finish(self, may_idle: bool = False) -> None:
        if self.is_unreachable:
            return
        if (self.map, self.pc) != self.start:
            self.out.emit(self.exit())
            return
        changed = [name for name, value in self.state.items() if value != self.cells[name]]
        self._changed.update(changed)
        if self._carried:
            self.exit_if(f"left <= {self.cycles} + {{0}}")
            for name in (name for name in changed if not self._carried.get(name)):
                self.out.emit(f"{name} = {bare(self.state[name])}")
            moves = {
                str(self.entry[name]): self.state[name]
                for name in reversed(changed)
                if self._carried.get(name)
            }
            self.out.assign_all({name: value for name, value in moves.items() if name != value})
            self.out.emit(f"left -= {self.cycles}; continue")
            return
        self.out.emit(self.write_back() or "pass")
        if may_idle:  # a pass that ends as the last one did, and wrote the same, will repeat
            written = dict.fromkeys(value for value in self.effects if isinstance(value, str))
            chips = f"{tuple(self.devices)}, {self.uses_io}"
            self.out.emit(
                f"this_pass = [{', '.join((*changed, *written))}]",
                "if this_pass != last_pass: is_first = True",
                "elif pause: pause -= 1; is_first = True",
                f"else: pause = skip(began - left, {chips}, is_first); is_first = False",
                "last_pass = this_pass; began = left",
            )
        self.out.emit("continue")
