"""What is known of the CPU and memory part of the way through a trace, and the code that leaves it there.

A load from a fixed address is left out if its value is already in a local. Stores are made at once, but for
the bytes of zero page that a short loop keeps in `state`, as it does the registers.
"""

from copy import copy
from dataclasses import dataclass
from typing import Self

from emu.cpu.memory import DEVICE, Memory, MemoryMap
from emu.cpu.translate.dispatcher import REGISTERS
from emu.cpu.translate.writer import Value, Writer, bare
from emu.isa.opcodes import Opcode


class Untranslatable(Exception):
    """The trace has to end before this instruction."""


@dataclass(slots=True)
class Step:
    """An instruction, as py65 ran it."""

    map: MemoryMap
    pc: int
    opcode: Opcode
    code: bytes
    status: int  # before it
    page: int  # of its base address, if it is indexed
    room: int  # how much larger the index could have been within that page; negative if not in the TLB
    next_map: MemoryMap
    next_pc: int


def stack_pointer(offset: int) -> str:
    """Return the local that holds SP, as it was at entry, plus an offset."""
    return f"sp{offset}" if offset >= 0 else f"sm{-offset}"


class TraceState:
    step: Step  # the present instruction
    is_last: bool  # of a path that does not lead back to the trace's start

    def __init__(self, memory: Memory, mapping: MemoryMap, pc: int) -> None:
        self.memory, self.pc = memory, pc
        self.out = Writer()
        self.state: dict[str, Value] = {name: self.out.fetch(name) for name in REGISTERS}
        self.state["s"] = stack_pointer(0)
        self.objects: dict[str, object] = {}  # that the code names
        self._maps: dict[MemoryMap, int] = {}
        self.select(mapping)
        self.entry = dict(self.state)  # the temporaries that hold them as a pass begins
        self.cells: dict[str, Value | None] = {**self.state}  # what the dispatcher's variables hold, if known
        self.zero_page_uses: dict[str, bool] = {}  # for each byte at a fixed address, whether it is written
        self.hazards: set[str] = set()  # whatever could reach zero page but by a fixed address
        self.cycles = 0  # before the present instruction; page crossings come off `left` as they happen
        self.stack_offset = 0  # of SP, from its value at entry
        self.stack_offsets = {0}
        self.accessed: set[range] = set()  # CPU addresses reached with no look at a TLB
        self.stored: set[int] = set()  # the physical addresses of those that are written
        self.effects: list[Value] = []  # everything that says what is written, and where
        self.devices: set[int] = set()  # addresses of the chip registers that are read
        self.drives_a_chip = False  # writes to one that does more than hold the value
        self.is_unreachable = False  # a guard is known to fail
        self.must_check = False  # the last instruction may have brought the next event nearer
        self.flags_in: dict[Value, dict[str, Value]] = {}  # each status byte that PHP has made
        self.untouched: set[str] | None = None  # the variables that are as they began, at the first branch
        self._loaded: dict[int, Value] = {}  # by physical address
        self._largest: dict[Value, int] = {}  # each temporary's upper bound, where a guard has shown one
        self._above_port: set[Value] = set()  # temporaries that are at least 2
        self._pages_found: dict[str, str] = {}  # for each look at a TLB, its result, which was not None
        self._on_stack: dict[int, Value] = {}  # by offset
        self._zero_page, self._stack_page = self.map.read_pages[:2]  # no bank switch moves them

    def select(self, mapping: MemoryMap) -> None:
        number = self._maps.setdefault(mapping, len(self._maps))
        self.map, self.state["m"] = mapping, self._name(f"map{number}", mapping)

    def _of_map(self, name: str, thing: object) -> str:
        """Name a part of the present map. Maps are numbered, so the same code in two compiles once."""
        return self._name(f"{name}_{self.state['m']}", thing)

    def write_back(self, cycles: int = 0, **changed: Value) -> str:
        """Return the statements that bring the dispatcher's variables up to date."""
        self._note_branch()
        targets: dict[Value, str] = {}
        cells = self.cells
        for name, value in (self.state | changed).items():
            if value != cells[name]:
                targets[value] = f"{name} = {targets[value] if value in targets else bare(value)}"
        assignments = "; ".join([*targets.values(), ""])
        return f"{assignments}left -= {self.cycles + cycles}; " if self.cycles + cycles else assignments

    def _note_branch(self) -> None:
        if self.untouched is None:
            self.untouched = {name for name, value in self.entry.items() if self.state[name] == value}

    def address(self, pc: int) -> Value:
        """Return a value of `self.pc` as the code is to have it."""
        return pc

    def link(self, pc: int) -> Value:
        """Return what to yield in order to go on there."""
        if pc < 0:
            return pc
        page = self._of_map(f"links{pc >> 8}", self.map.links_in(pc >> 8))
        return f"{page}[{pc & 0xFF}]"

    def exit(self, pc: Value | None = None, cycles: int = 0, **changed: Value) -> str:
        """Return the statements that leave the trace; by default, before the present instruction."""
        if pc is None:
            pc = self.pc if self.cycles else ~self.pc
        pc = self.link(pc) if isinstance(pc, int) else pc
        return f"{self.write_back(cycles, **changed)}yield {bare(pc)}; break"

    def exit_if(self, condition: Value, pc: Value | None = None, cycles: int = 0, **changed: Value) -> None:
        self.is_unreachable |= isinstance(condition, int) and condition > 0
        if condition:
            self.out.emit(f"if {bare(condition)}: {self.exit(pc, cycles, **changed)}")

    def assume(self, **known: int) -> None:
        """Note what a guard has shown registers or flags to be."""
        for name, value in known.items():
            if self.state[name] == self.cells[name]:
                self.cells[name] = value
            self.state[name] = value

    def fork(self, condition: Value) -> Self:
        """Return a copy that emits the other side of a branch. The two share the trace's sets."""
        self._note_branch()
        side = copy(self)
        side.flags_in = dict(self.flags_in)
        side.out = self.out.block(f"if {bare(condition)}:")
        side.state, side.cells = dict(self.state), dict(self.cells)
        side._loaded, side._on_stack = dict(self._loaded), dict(self._on_stack)
        side._largest, side._pages_found = dict(self._largest), dict(self._pages_found)
        side._above_port = set(self._above_port)
        side.effects, side.devices = [], set()
        return side

    def _name(self, name: str, thing: object) -> str:
        self.objects[name] = thing
        return name

    def _page(self, number: int) -> str:
        return self._name(f"page{number}", self.memory.pages[number])

    # Fixed addresses

    def _is_watched(self, addresses: range, writing: bool) -> bool:
        self.accessed.add(addresses)
        watched = self.memory.watched_stores if writing else self.memory.watched_loads
        return bool(watched) and not watched.isdisjoint(addresses)

    def _locate(self, address: int, writing: bool) -> int:
        physical = self.memory.locate(address, self.map.write_pages if writing else self.map.read_pages)
        if self._is_watched(range(address, address + 1), writing):
            raise Untranslatable
        if writing and physical in self.memory.tapped:
            raise Untranslatable
        return physical

    def _byte(self, physical: int, writing: bool) -> str:
        byte = f"{self._page(physical >> 8)}[{physical & 0xFF}]"
        if physical >> 8 == self._zero_page:
            self.zero_page_uses[byte] = writing or self.zero_page_uses.get(byte, False)
        return byte

    def load_physical(self, physical: int) -> Value:
        if (byte := self._byte(physical, writing=False)) in self.state:
            return self.state[byte]
        if physical not in self._loaded or physical >> 8 == self._stack_page:
            self._loaded[physical] = self.out.fetch(byte)
        return self._loaded[physical]

    def load(self, address: int) -> Value:
        physical = self._locate(address, writing=False)
        if physical == DEVICE:
            raise Untranslatable
        if self.map.shows_rom(address):
            return self.memory.pages[physical >> 8][physical & 0xFF]
        return self.load_physical(physical)

    def _store_physical(self, physical: int, value: Value) -> None:
        if (byte := self._byte(physical, writing=True)) in self.state:
            self.state[byte] = value
        elif self._loaded.get(physical) != value or physical >> 8 == self._stack_page:
            self.out.emit(f"{byte} = {value}")
        self._loaded[physical] = value
        self.stored.add(physical)
        if physical >> 8 == self._stack_page:
            self._on_stack.clear()

    # The stack. The trace is entered only with an SP that can neither wrap nor reach a watchpoint.

    def _stack_slot(self, offset: int) -> str:
        return f"{self._page(self._stack_page)}[{stack_pointer(offset)}]"

    def _move_stack(self, by: int) -> None:
        self.stack_offset += by
        self.stack_offsets.add(self.stack_offset)
        self.state["s"] = stack_pointer(self.stack_offset)

    def push(self, value: Value) -> None:
        offset = self.stack_offset
        if self._on_stack.get(offset) != value:
            self.out.emit(f"{self._stack_slot(offset)} = {value}")
        self._on_stack[offset] = value
        self.effects.append(value)
        self._move_stack(-1)

    def top_of_stack(self) -> Value:
        offset = self.stack_offset + 1
        if offset not in self._on_stack:
            self._on_stack[offset] = self.out.fetch(self._stack_slot(offset))
        return self._on_stack[offset]

    def pull(self, is_used_once: bool = False) -> Value:
        if is_used_once and self.stack_offset + 1 not in self._on_stack:
            self._move_stack(1)
            return f"({self._stack_slot(self.stack_offset)})"
        value = self.top_of_stack()
        self._move_stack(1)
        return value

    def assume_pulled(self, low: int, high: int) -> None:
        self._on_stack |= {self.stack_offset - 1: low, self.stack_offset: high}
