"""Emits the code for each addressing mode.

An access that turns out at run time not to be to plain memory leaves the trace before the instruction.
"""

from collections.abc import Callable

from emu.cpu.memory import DEVICE
from emu.cpu.translate.chips import ChipEmitter
from emu.cpu.translate.state import Untranslatable
from emu.cpu.translate.writer import Value, bare, formula, total

ZERO_PAGE = range(0x100)
SLACK = 6  # a guard on an index allows for this much more, so that it serves the next few accesses too


class OperandEmitter(ChipEmitter):
    def _resolve(self, low: Value, high: Value) -> tuple[Value, Value, Value]:
        """Return the operand's address as its base's low and high bytes and an index."""
        mode, x, y = self.step.opcode.mode, self.state["x"], self.state["y"]
        if mode in ("zpx", "zpy", "inx"):
            low = self._index_zero_page(low, y if mode == "zpy" else x)
        if mode in ("inx", "iny"):
            low, high = (self._load_zero_page(at) for at in (low, formula("NEXT[{}]", low)))
        return low, high, x if mode == "abx" else y if mode in ("aby", "iny") else 0

    def _index_zero_page(self, base: Value, index: Value) -> Value:
        if self._speculates and isinstance(base, int) and isinstance(index, str):
            self.exit_if(self._exceeds(index, 0xFF - base))
            offset = self.out.name(total(index, base))
            self._above_port.update([offset] * (base >= 2))
            return offset
        return self.out.name(formula("BYTE[{}]", total(base, index)))

    @property
    def _speculates(self) -> bool:
        """Whether to guard that indexing stays in its page. A failed guard leads to a trace that does not."""
        return self.step.room >= 0 and self.cycles > 0

    def _exceeds(self, value: Value, largest: int) -> Value:
        """Return the condition for a guard that a byte is no larger, or 0 if that is known."""
        if self._largest.get(value, 0xFF) <= largest:
            return 0
        largest -= SLACK * (self.step.room >= SLACK)
        self._largest[value] = largest
        return formula("{} > {}", value, largest)

    def _zero_page_slot(self, offset: Value, writing: bool) -> str:
        if self._is_watched(ZERO_PAGE, writing):
            raise Untranslatable
        self.hazards.add("an index")
        self.exit_if(offset not in self._above_port and f"{offset} < 2")  # the CPU's port
        self._above_port.add(offset)
        return f"{self._page(self._zero_page)}[{offset}]"

    def _load_zero_page(self, offset: Value) -> Value:
        if isinstance(offset, int):
            return self.load(offset)
        return self.out.fetch(self._zero_page_slot(self.out.name(offset), writing=False))

    def _fixed(self, low: Value, high: Value, index: Value) -> int | None:
        """Return the address, if it is known already and indexing cannot touch a chip on the way there."""
        if not (isinstance(low, int) and isinstance(high, int) and isinstance(index, int)):
            return None
        is_indexed = self.step.opcode.mode in ("abx", "aby", "iny")
        if is_indexed and (self.map.read_pages[high] == DEVICE or low + index > 255):
            return None
        return high << 8 | low + index

    def _slot(self, writing: bool, low: Value, high: Value, index: Value, is_low: bool = False) -> str:
        """Look the address up in the TLB, or ask the memory. `is_low` lets a store into pages 0 and 1."""
        if isinstance(high, int) and self.map.read_pages[high] == DEVICE:
            raise Untranslatable
        kind, entries = ("writes", self.map.writes) if writing else ("reads", self.map.reads)
        tlb = self._of_map(kind, entries)
        if self._speculates and (isinstance(index, int) or low == 0):
            return self._simple_slot(f"{tlb}[{high}]", low, index)
        if is_low or not writing:
            self.hazards.add("a miss in the TLB")
        page, crosses = self.out.temporary(), bool(index) and low != 0
        offset = self.out.temporary() if crosses else index or low
        arguments = f"{self.state['m']}, {high}, {offset}"
        miss = f"writable({arguments}, {is_low})" if writing else f"readable({arguments})"
        ask = f"{page} is None and ({page} := {miss}) is None"
        if not crosses:
            self.out.emit(f"{page} = {tlb}[{high}]", f"if {ask}: {self.exit()}")
            return f"{page}[{offset}]"
        self.out.emit(
            f"{offset} = {bare(total(low, index))}; {page} = {tlb}[{high}]",
            f"if {offset} > 255 or {page} is None:",
            f" {page} = {page} and {tlb}[{total(high, 1)}]",
            f" if {ask}: {self.exit()}",
            f" if {offset} > 255: {offset} -= 256{'; left -= 1' * self.step.opcode.page_penalty}",
        )
        return f"{page}[{offset}]"

    def _simple_slot(self, entry: str, low: Value, index: Value) -> str:
        """Guard that the TLB has the page and that the index stays in it, unless earlier guards show that."""
        fails = [bare(self._exceeds(low, 0xFF - index))] if isinstance(index, int) else []
        if entry not in self._pages_found:
            self._pages_found[entry] = self.out.fetch(entry)
            fails.append(f"{self._pages_found[entry]} is None")
        self.exit_if(" or ".join(str(each) for each in fails if each))
        return f"{self._pages_found[entry]}[{self.out.name(total(low, index))}]"

    def _read_table(self, base: int, index: Value) -> Value | None:
        """Emit an indexed read with no look at the TLB, if all that it can reach is plain memory."""
        numbers = self.map.read_pages[base >> 8 : (base + 0x1FF) >> 8]
        if not 2 <= base <= 0xFE00 or DEVICE in numbers or self._is_watched(range(base, base + 0x100), False):
            return None
        if self._zero_page in numbers:
            self.hazards.add("a table")
        pages, low = [self._page(number) for number in numbers], base & 0xFF
        if not low:
            return self.out.fetch(f"{pages[0]}[{index}]")
        value, penalty = self.out.temporary(), "; left -= 1" * self.step.opcode.page_penalty
        self.out.emit(
            f"if {index} < {256 - low}: {value} = {pages[0]}[{total(index, low)}]",
            f"else: {value} = {pages[1]}[{total(index, low - 256)}]{penalty}",
        )
        return value

    def _read_memory(self, low: Value, high: Value, index: Value) -> Value:
        if high == 0 and not index:
            return self._load_zero_page(low)
        is_table = isinstance(low, int) and isinstance(high, int)
        value = self._read_table(int(high) << 8 | int(low), index) if is_table else None
        return value or self.out.fetch(self._slot(False, low, high, index))

    def read(self, low: Value, high: Value) -> Value:
        if self.step.opcode.mode == "imm":
            return low
        low, high, index = self._resolve(low, high)
        if self._indexes_a_chip():
            return self._index_chip(low, high, index)
        if (address := self._fixed(low, high, index)) is None:
            return self._read_memory(low, high, index)
        return self._read_chip(address) if self._locate(address, False) == DEVICE else self.load(address)

    def write(self, low: Value, high: Value, value: Value) -> None:
        low, high, index = self._resolve(low, high)
        address = self._fixed(low, high, index)
        if self._indexes_a_chip():
            self._index_chip(low, high, index, value)
        elif address is not None and self._locate(address, writing=True) == DEVICE:
            self._write_chip(address, value)
        else:
            self._put(self._target(address, low, high, index), value)

    def modify(self, low: Value, high: Value, change: Callable[[Value], Value]) -> Value:
        """Emit a read-modify-write, and return its result."""
        low, high, index = self._resolve(low, high)
        address = self._fixed(low, high, index)
        if address is not None and self._is_vic(address):
            return self._modify_vic(address, change)
        value = self._read_memory(low, high, index) if address is None else self.load(address)
        target = self._target(address, low, high, index)  # its guards come before any flag changes
        self._put(target, value := change(value))
        return value

    def _target(self, address: int | None, low: Value, high: Value, index: Value) -> int | str:
        """Return where a store goes: a physical address, or a Python expression to assign to."""
        if address is not None:
            return self._locate(address, writing=True)
        self.effects += low, high, index
        if high == 0 and not index:
            slot = self._zero_page_slot(low, writing=True)
            self.stored.update(range(self._zero_page << 8, self._zero_page + 1 << 8))
            self._loaded.clear()
        elif self.step.page < 2 or not self.cycles:
            slot = self._slot(True, low, high, index, is_low=True)
            self._loaded.clear()
            self._on_stack.clear()
        else:  # this store cannot reach page 0 or 1, so what is known of those still holds
            slot = self._slot(True, low, high, index)
            self._loaded = {at: value for at, value in self._loaded.items() if at >> 8 == self._zero_page}
        return slot

    def _put(self, target: int | str, value: Value) -> None:
        self.effects.append(value)
        if isinstance(target, int):
            self._store_physical(target, value)
        else:
            self.out.emit(f"{target} = {value}")
