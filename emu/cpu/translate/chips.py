"""Emits the code that reaches a chip or switches banks."""

from collections.abc import Callable
from itertools import count

from emu.addresses import IO_AREA
from emu.chips.port import FADING
from emu.chips.vic import UNUSED_BITS, Vic
from emu.chips.vic.registers import FLAGS
from emu.cpu.bus import Coupling
from emu.cpu.memory import DEVICE
from emu.cpu.translate.dispatcher import PLAIN_REGISTERS
from emu.cpu.translate.state import TraceState, Untranslatable
from emu.cpu.translate.writer import Value, formula, total

RASTER_REGISTERS = 0xD011, 0xD012
PORT_DATA, VIC, MMU_CR, MMU_SHORTCUTS = 0x01, 0xD000, 0xD500, range(0xFF00, 0xFF05)


class ChipEmitter(TraceState):
    uses_io = False
    _cycles_to_go = 0  # in the instruction, after the present access

    @property
    def _access_cycle(self) -> int:
        return self.cycles + self.step.opcode.cycles - self._cycles_to_go

    def _time(self, address: int, matters: bool = True) -> str:
        """Return the time of an access, or a stand-in. In the I/O area at 2 MHz, asking makes the stretch."""
        if address not in IO_AREA:
            return "0"
        self.uses_io = True
        return f"{'' if matters else 'fast and '}now(limit - left + {self._access_cycle})"

    def _unless_held(self, base: int, index: Value, value: Value) -> str:
        """Return an `if` that leaves out a write of what a VIC register holds, or else nothing."""
        if base == VIC + FLAGS and self.step.opcode.mode == "abs":
            return f"if fast or {value} & 15: "
        if base == PORT_DATA:  # the RAM beneath takes a byte too
            port, beneath = self._name("port", self.memory.bus.decode(base)[0]), self._page(self._zero_page)
            return f"if {port}.data != {value} or {port}.direction >= {FADING} or {beneath}[1] != 255: "
        last = next(address for address in count(base) if address not in PLAIN_REGISTERS) - 1
        if not VIC <= base <= last < VIC + 0x40:
            return ""
        registers = f"{self._name('vic', self.memory.bus.decode(VIC)[0])}.registers"
        beyond = f" or {index} > {last - base}" if index else ""
        return f"if fast{beyond} or {registers}[{total(index, base - VIC)}] != {value}: "

    def _read_chip(self, address: int) -> Value:
        if address in MMU_SHORTCUTS:
            return self.map.configurations[address - MMU_SHORTCUTS.start]
        if address == MMU_CR:  # the chip itself lags behind the trace's bank switches
            self.out.emit(self._time(address, matters=False))
            return self.map.configurations[0]
        chip, reg = self.memory.bus.decode(address)
        self.hazards.add("the VIC")
        self.devices.add(address)
        value, is_plain = self.out.temporary(), address in PLAIN_REGISTERS and address not in RASTER_REGISTERS
        now, name = self._time(address, matters=not is_plain), self._name(f"chip{address}", chip)
        if self.memory.bus.coupling(address, writing=False) is Coupling.WIRED:
            through_bus = self._through_bus("bus_read", address, None, None)
            steady = f"read_if_steady({name}, {reg}, {self._access_cycle}, {address in IO_AREA})"
            if address == PORT_DATA:  # only a bit that is fading needs the time
                steady = f"{name}.peek(1, 0) if {name}.charge < {FADING} else {steady}"
            self.out.emit(
                f"{value} = {steady}",
                f"if {value} is None: {value} = {through_bus}; last_pass = None",
            )
        elif is_plain and isinstance(chip, Vic):
            self.out.emit(f"{now}; {value} = {name}.registers[{reg}] | {UNUSED_BITS.get(reg, 0)}")
        else:
            self.out.emit(f"{value} = {name}.{'peek' if isinstance(chip, Vic) else 'read'}({reg}, {now})")
        return value

    def _write_chip(self, address: int, value: Value) -> None:
        chip, reg = self.memory.bus.decode(address)
        self.hazards.add("the VIC")
        coupling = self.memory.bus.coupling(address, writing=True)
        if address in MMU_SHORTCUTS:
            self._switch_bank(value if address == MMU_SHORTCUTS.start else self._read_chip(address))
        elif coupling in (Coupling.LATCH, Coupling.LOCAL):
            write = self._name(f"write{address}", chip.write)
            now = self._time(address, matters=coupling is Coupling.LOCAL)
            self.out.emit(f"{self._unless_held(address, 0, value)}{write}({reg}, {value}, {now})")
            self.effects.append(value)
            self.drives_a_chip |= coupling is Coupling.LOCAL
        else:
            self.out.emit(
                self._unless_held(address, 0, value) + self._through_bus("bus_write", address, None, value)
            )

    def _is_vic(self, address: int) -> bool:
        return (
            VIC <= address < VIC + 0x40
            and self._locate(address, False) == self._locate(address, True) == DEVICE
        )

    def _modify_vic(self, address: int, change: Callable[[Value], Value]) -> Value:
        """Emit a read-modify-write. The old value goes back first, which INC $D019 relies on."""
        self._refuse_code_that_runs_into_io()
        self._cycles_to_go = 2
        value = self._read_chip(address)
        self._cycles_to_go = 1
        self._write_chip(address, value)
        self._cycles_to_go = 0
        self._write_chip(address, value := change(value))
        return value

    def _switch_bank(self, configuration: Value) -> None:
        """Go on in the memory map that was selected when the path was recorded."""
        is_another = formula("{} != {}", configuration, self.step.next_map.configurations[0])
        following = self.address((self.pc + self.step.opcode.size) & 0xFFFF)
        link = f"m.links[{following >> 8}][{following & 0xFF}]" if isinstance(following, int) else following
        self.exit_if(
            is_another, link, self.step.opcode.cycles, m=f"switch({self.state['m']}, {configuration})"
        )
        self.select(self.step.next_map)

    def _indexes_a_chip(self) -> bool:
        is_indexed = self.step.opcode.mode in ("abx", "aby", "iny")
        return is_indexed and self.map.read_pages[self.step.page] == DEVICE

    def _index_chip(self, low: Value, high: Value, index: Value, value: Value | None = None) -> Value:
        """Emit an indexed load, or a store of the value, in the I/O area."""
        if self._is_watched(IO_AREA, writing=value is not None):
            raise Untranslatable
        base = self.out.name(formula("{} * 256 + {}", high, low))
        if isinstance(base, str) or not IO_AREA.start <= base <= IO_AREA.stop - 0x100:
            self.exit_if(formula("not {} <= {} < {} - {}", IO_AREA.start, base, IO_AREA.stop, index))
        result = self.out.temporary()
        if value is None:
            self.out.emit(f"{result} = {self._through_bus('bus_read', base, index, None)}")
        else:
            condition = self._unless_held(base, index, value) if isinstance(base, int) else ""
            self.out.emit(condition + self._through_bus("bus_write", base, index, value))
        return result

    def _refuse_code_that_runs_into_io(self) -> None:
        if self.pc + 2 in IO_AREA and self.pc < IO_AREA.start:  # the board could take an access for a fetch
            raise Untranslatable

    def _through_bus(self, helper: str, base: Value, index: Value | None, value: Value | None) -> str:
        self._refuse_code_that_runs_into_io()
        self.must_check = True
        self.hazards.add("the VIC")
        self.drives_a_chip |= index is not None or value is not None
        context = self._access_cycle, self.state["i"], self.state["m"], self.pc
        return f"{helper}({', '.join(map(str, (base, index, value, *context)))})"
