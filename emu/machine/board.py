"""The main board: which chip answers at which address, and the wires between them."""

from collections.abc import Callable
from functools import cache
from random import Random

from emu.addresses import IO_AREA
from emu.chips import NEVER, NO_LINES
from emu.chips.cia import DDRB, ICR, PRA, Cia
from emu.chips.dram import power_on_ram
from emu.chips.joystick import Joystick
from emu.chips.keyboard import Keyboard
from emu.chips.latches import ColourRam, DebugCart, Unconnected
from emu.chips.mmu import LOAD_CONFIGURATION, MCR, MCR_8502, MCR_C64, RCR, Mmu
from emu.chips.mouse import BUTTONS, Mouse
from emu.chips.port import CpuPort
from emu.chips.sid import Sid
from emu.chips.vdc import Vdc
from emu.chips.vic import WIRED_READS, WIRED_WRITES, Vic
from emu.chips.vic import registers as vic_reg
from emu.cpu.bus import Chip, Coupling
from emu.cpu.memory import Memory
from emu.cpu.mos8502 import Mos8502
from emu.cpu.observer import StopReason
from emu.drive.drive import Drives
from emu.keys import MATRIX
from emu.machine.clock import BusUse, Clock, VideoStandard
from emu.machine.map_cache import MapCache
from emu.machine.memory_map import RAM_PAGES, physical_pages, vic_banks
from emu.machine.ports import POLLS, InputPorts, InputQueue, KeyChange, MouseStep, SerialLines, SerialPolls

ALWAYS_MAPPED = frozenset({0x00, 0x01, *range(0xFF00, 0xFF05)})  # the CPU's port, and the MMU's shortcuts
VIC_BUS_USE = frozenset({vic_reg.CONTROL, vic_reg.SPEED, vic_reg.ENABLE, vic_reg.EXPAND_Y, *vic_reg.SPRITE_Y})
VIC_BANK_LINES = frozenset({0x00, 0x01, 0xD500 + RCR, *range(0xDD00, 0xDE00, 2)})  # with CIA 2's PRA and DDRA
UNCONNECTED, FAST = Unconnected(), BusUse(fast=True)
# The Z80 runs first at power-on, and leaves in bank 0 a way back to itself, which CP/M's boot sector takes.
Z80_SWITCH_AT, Z80_SWITCH = 0xFFD0, bytes.fromhex("78 a93e 8d00ff a9b0 8d05d5")  # I/O in, then $B0 to the MCR


class Board:
    def __init__(self, rom: bytes, standard: VideoStandard, vdc_kb: int, seed: int, drives: Drives) -> None:
        power_on = Random(seed)
        self.standard = standard
        self.clock = Clock(standard)
        self.decode: Callable[[int], tuple[Chip, int]] = cache(self._decode)
        self.port, self.mmu = CpuPort(), Mmu()
        self.vic = Vic(standard.lines, standard.line_cycles)
        self.cia1, self.cia2 = (Cia(standard.clock_hz, standard.mains_hz) for _ in range(2))
        self.sid = Sid(power_on.getrandbits(23))
        self.vdc = Vdc(bytearray(power_on.randbytes(vdc_kb * 1024)), standard.clock_hz)
        self.colour_ram, self.debug_cart = ColourRam(), DebugCart()
        self.keyboard, self.mouse, self.joystick = Keyboard(), Mouse(), Joystick()
        self.inputs = InputPorts(self.cia1, self.vic, self.keyboard, self.mouse, self.joystick)
        self.sid.pots = self.inputs.pots
        self.input_queue, self.serial_polls = InputQueue(), SerialPolls()
        self.serial_lines = SerialLines(self.cia2, drives, self.serial_polls)

        ram = power_on_ram(RAM_PAGES << 8, power_on)
        ram[Z80_SWITCH_AT : Z80_SWITCH_AT + len(Z80_SWITCH)] = Z80_SWITCH
        self.memory = Memory(physical_pages(bytes(ram), rom), self, ALWAYS_MAPPED)
        self.vic.memory.banks = vic_banks(self.memory.pages)
        self.maps = MapCache(self.mmu, self.memory)
        self.maps.select()
        self.cpu = Mos8502(self.memory)
        # Times, which the CPU has as its own cycles
        self.deadline = self._irq_time = self._cia_irq_time = self._nmi_time = self._bus_use_due = NEVER
        self.derive()

    @property
    def now(self) -> int:
        return self.clock.time_at(self.cpu.processorCycles)

    def _decode(self, address: int) -> tuple[Chip, int]:
        """Return the chip at an address that is not memory, and the number of its register."""
        match address >> 8:
            case 0xD6:
                return self.vdc, address & 0x01
            case 0xDC:
                return self.inputs if address & 0x0F <= DDRB else self.cia1, address & 0x0F
            case 0xDD:
                return self.serial_lines if address & 0x0F == PRA else self.cia2, address & 0x0F
            case 0xFF:
                return self.mmu, LOAD_CONFIGURATION + (address & 0xFF)
            case 0xD5:
                return self.mmu, address & 0xFF
            case 0xD0 | 0xD1 | 0xD2 | 0xD3:
                return self.vic, address & 0x3F
            case 0xD4:
                return self.sid, address & 0x1F
            case 0xD8 | 0xD9 | 0xDA | 0xDB:
                return self.colour_ram, address & 0x3FF
            case 0x00:
                return self.port, address
        return self.debug_cart if address == 0xD7FF else UNCONNECTED, 0

    def coupling(self, address: int, writing: bool) -> Coupling:
        chip, reg = self.decode(address)
        if (chip is self.cia1 or chip is self.cia2) and (writing or reg == ICR):
            return Coupling.WIRED
        if chip is self.serial_lines or chip is self.port:
            return Coupling.WIRED
        if chip is self.vic:
            return Coupling.WIRED if reg in (WIRED_WRITES if writing else WIRED_READS) else Coupling.LOCAL
        if not writing or chip is self.vdc or chip is self.sid:
            return Coupling.LOCAL
        return Coupling.WIRED if chip is self.mmu or chip is self.debug_cart else Coupling.LATCH

    def peek(self, address: int) -> int:
        chip, reg = self.decode(address)
        return chip.peek(reg, self.now)

    def read(self, address: int) -> int:
        cpu = self.cpu
        if not 0 <= (byte := address - cpu.last_pc) < 3 or address not in IO_AREA:
            return self._read(address)
        # Code that lies in a chip's registers: py65 fetches it with no regard to the cycle.
        cycles, cpu.processorCycles = cpu.processorCycles, cpu.began + 1 + byte
        value, cpu.processorCycles = self._read(address), cycles
        return value

    def _read(self, address: int) -> int:
        (chip, reg), now = self.decode(address), self._access(address)
        if reg == ICR and (chip is self.cia1 or chip is self.cia2):
            irq_time, nmi_time = self.cia1.next_interrupt(now), self.cia2.next_interrupt(now)
            value = chip.read(reg, now)
            if irq_time != NEVER or nmi_time != NEVER:
                self.schedule_interrupts(nmi_was_low=nmi_time <= now)
            self.cpu.acknowledged_at = self.cpu.processorCycles
            return value
        value = chip.read(reg, now)
        if chip is self.serial_lines and self.serial_polls.count == POLLS:
            self.cpu.request_stop()
        elif chip is self.vic and reg in WIRED_READS:
            self._schedule_vic(now, has_clock_moved=False)
        return value

    def write(self, address: int, value: int) -> None:
        self.poke(address, value, self._access(address))

    def poke(self, address: int, value: int, now: int) -> None:
        """Write to a chip, as from outside: it takes no time."""
        chip, reg = self.decode(address)
        nmi_was_low = chip is not self.cia2 or self.cia2.next_interrupt(now) <= now
        chip.write(reg, value, now)
        if address in VIC_BANK_LINES and (bank := self._vic_bank()) != self.vic.bank:
            self.vic.select_bank(bank, now)
            self._tap_sprite_pointers()
        if chip is self.vic:
            has_clock_moved = reg in VIC_BUS_USE and self._follow_bus_use(now)
            if reg in (vic_reg.ENABLE, vic_reg.MEMORY):
                self._tap_sprite_pointers()
            if reg in WIRED_WRITES:
                self._schedule_vic(now, has_clock_moved)
        elif chip is self.cia1 or chip is self.cia2:
            self.schedule_interrupts(nmi_was_low)
        elif chip is self.mmu:
            self.maps.select()
            if reg == MCR:
                self.cpu.request_stop()
        elif chip is self.port:
            self.colour_ram.bank = self.port.peek(1, 0) & 1
            # The RAM beneath is written too, with what is left on the bus: the CPU does not drive it.
            self.memory.store(self.memory.map.write_pages[0] << 8 | reg, UNCONNECTED.peek(0, 0))
        elif chip is self.debug_cart:
            self.cpu.request_stop(StopReason.EXIT)

    def _access(self, address: int) -> int:
        """Return the time of the CPU's access to a chip, which at 2 MHz may be stretched."""
        clock, offset = self.clock, self.clock.offset
        if not clock.fast or address in ALWAYS_MAPPED:
            return clock.time_at(self.cpu.processorCycles)
        now = clock.access(self.cpu.processorCycles)
        if clock.offset != offset:
            self.retime()
        return now

    def reset(self) -> None:
        for chip in self.port, self.mmu, self.vic, self.cia1, self.cia2, self.sid, self.vdc:
            chip.reset(self.now)
        self.debug_cart.is_pending = False
        self.derive()
        self.cpu.reset()

    def derive(self) -> None:
        """Work out every value that follows from the chips' saved fields."""
        self.colour_ram.bank = self.port.peek(1, 0) & 1
        self.maps.select()
        for each in self.clock, self.cia1, self.cia2:
            each.derive()
        self.cpu.acknowledged_at = 0
        self._follow_bus_use(self.now)
        self.vdc.derive()
        self.vic.bank, self.vic.memory.nibbles = self._vic_bank(), self.colour_ram.nibbles
        self._tap_sprite_pointers()

    def _vic_bank(self) -> int:
        """Gather the lines of CIA 2, the MMU and the CPU's port that choose the VIC's memory."""
        port, bank = self.port.peek(1, 0), ~self.cia2.port_a & 3
        bank |= vic_reg.RAM_1 if self.mmu.registers[RCR] & 0x40 else 0
        return bank | (vic_reg.COLOUR_RAM_1 if port & 2 else 0) | (0 if port & 4 else vic_reg.CHARACTER_ROM)

    def _tap_sprite_pointers(self) -> None:
        if addresses := self.vic.pointer_addresses():
            self.memory.tap(addresses, self._before_pointer_changes)

    def _before_pointer_changes(self, physical: int) -> None:
        if physical in self.vic.pointer_addresses():  # a tap outlasts its screen
            self.vic.log_sprites(self.now)

    def set_key(self, name: str, down: bool) -> None:
        """Press or release a key. Three have wires of their own."""
        if name == "RESTORE" and down and not self.keyboard.is_down(name):
            self.cpu.nmi_at = self.cpu.processorCycles
        elif name == "CAPS":
            self.port.caps_lock_down = down
        elif name == "40/80":
            self.mmu.column_key_down = down
        self.keyboard.set_key(name, down)

    def release_controls(self, keys_kept: int, joystick_kept: int) -> None:
        """Release what nobody is holding any more: at once, or when the queued input has been made."""
        queue, kept = self.input_queue, Keyboard(keys_kept)
        for name in (*MATRIX, "RESTORE"):  # the other keys latch
            if not kept.is_down(name) and name not in queue.held:
                self.keyboard.set_key(name, False)
        if queue.keys[-1].chord if queue.keys else queue.held:
            queue.keys.append(KeyChange(()))
        if self.mouse.lines != NO_LINES or any(step.down for step in queue.mouse):
            queue.mouse += (MouseStep(button=name) for name in BUTTONS)
        self.joystick.lines |= joystick_kept

    def missing_part(self) -> str | None:
        """Name what the MMU has handed the machine over to, if it is not the 8502 in C-128 mode."""
        mode = self.mmu.registers[MCR]
        return "C64 mode" if mode & MCR_C64 else None if mode & MCR_8502 else "the Z80 (CP/M)"

    def catch_up(self) -> None:
        """Do the VIC's work that has fallen due. Call it between instructions."""
        if (now := self.now) >= self._bus_use_due:
            self._follow_bus_use(now)
        if now >= self.vic.next_event():
            self.vic.catch_up(now)

    def _follow_bus_use(self, now: int) -> bool:
        """Tell the clock of a change in the cycles that the VIC takes, if that is due, and say if it was."""
        registers, use = self.vic.registers, FAST
        if not self.vic.fast:
            control = registers[vic_reg.CONTROL] & (vic_reg.SCROLL | vic_reg.DISPLAY_ON)
            sprites, expanded = registers[vic_reg.ENABLE], registers[vic_reg.EXPAND_Y]
            use = BusUse(False, control, sprites, expanded, bytes(registers[1:16:2]) if sprites else b"")
        self._bus_use_due = NEVER if use == self.clock.use else self.clock.due(use, now)
        if is_due := self._bus_use_due <= now:
            self.clock.follow(use, self.cpu.processorCycles)
            self._bus_use_due = NEVER
        return is_due

    def schedule_interrupts(self, nmi_was_low: bool = True) -> None:
        """Tell the CPU when its lines will next be pulled. NMI counts only as it falls."""
        now = self.now
        self._cia_irq_time = self.cia1.next_interrupt(now)
        falls = self.cia2.next_interrupt(now)
        self._nmi_time = NEVER if falls <= now and nmi_was_low else falls
        self._schedule_vic(now, has_clock_moved=True)

    def _schedule_vic(self, now: int, has_clock_moved: bool) -> None:
        irq_time, event = self.vic.next_interrupt(now), self.vic.next_event()
        if self._cia_irq_time < irq_time:
            irq_time = self._cia_irq_time
        has_irq_moved, self._irq_time = irq_time != self._irq_time, irq_time
        if event < self.deadline or self._bus_use_due < self.deadline:
            self.deadline = min(event, self._bus_use_due)
            self.retime()
        elif has_clock_moved:
            self.retime()
        elif has_irq_moved:
            self.cpu.irq_at = self.clock.cpu_cycle_at(irq_time)

    def retime(self) -> None:
        """Convert the interrupts' times and the deadline to CPU cycles. Call it if the clock moves."""
        cpu, cycle_at = self.cpu, self.clock.cpu_cycle_at
        cpu.irq_at = cycle_at(self._irq_time)
        if cpu.nmi_at > cpu.processorCycles:  # an edge that has come stays latched
            cpu.nmi_at = cycle_at(self._nmi_time)
        if (deadline := cycle_at(self.deadline)) < cpu.deadline:
            cpu.deadline = deadline
