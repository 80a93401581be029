"""The machine as the rest of the program meets it: its run loop, and the inputs that alone can change it."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from emu.chips import NEVER, NO_LINES
from emu.cpu.observer import Observer, StopReason
from emu.cpu.translate.translator import Translator
from emu.drive.drive import Drives
from emu.drive.medium import Medium
from emu.errors import EmuError, MachineFault
from emu.isa.flags import BREAK, UNUSED
from emu.isa.opcodes import JSR_CYCLES
from emu.machine import banks
from emu.machine.board import Board
from emu.machine.clock import STANDARDS
from emu.machine.faults import FAST_LOADER, WANTS_DRIVE_CPU, missing_rom, not_modelled
from emu.machine.history import History, logged
from emu.machine.pacer import InputPacer
from emu.machine.serial import SerialBus
from emu.machine.snapshot import Snapshot, Snapshots

REGISTER_LIMITS = {"a": 0xFF, "x": 0xFF, "y": 0xFF, "sp": 0xFF, "p": 0xFF, "pc": 0xFFFF}
CHOICES = {"video": tuple(STANDARDS), "vdc_kb": (16, 64), "cpu": ("auto", "py65"), "columns": (40, 80)}


@dataclass(frozen=True)
class Settings:
    video: str = "ntsc"
    vdc_kb: int = 64
    cpu: str = "auto"
    seed: int = 0
    # The user's own, which no state file holds.
    roms: Mapping[str, bytes] | None = field(default=None, compare=False, repr=False)
    columns: int = 80  # the 40/80 key at power-on

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise EmuError(f"{name} is {choices[0]!r} or {choices[1]!r}, not {getattr(self, name)!r}")
        if not isinstance(self.seed, int):
            raise EmuError(f"seed is a whole number, not {self.seed!r}")


class Machine:
    def __init__(self, settings: Settings, rom: bytes) -> None:
        self.settings = settings
        self.standard = STANDARDS[settings.video]
        self.drives = Drives()
        self.drive = self.drives[8]
        self.board = Board(rom, self.standard, settings.vdc_kb, settings.seed, self.drives)
        self.board.mmu.column_key_down = settings.columns == 80
        self.cpu, self.memory, self.vdc = self.board.cpu, self.board.memory, self.board.vdc
        self._serial = SerialBus(self.board, self.drives, rom)
        self._translator = Translator(self.cpu) if settings.cpu == "auto" else None
        self.snapshots = Snapshots(self.board, self.drives)
        self.history = History(self.board, self.snapshots)
        self.pacer = InputPacer(self.board, self.history)

    @property
    def replaying(self) -> bool:
        """Whether the machine has gone back, and is running through recorded history."""
        return self.history.replaying

    @property
    def now(self) -> int:
        """Cycles of 1 MHz since power-on."""
        return self.board.now

    @property
    def cycles(self) -> int:
        """Cycles that the CPU has executed since power-on."""
        return self.cpu.processorCycles

    @property
    def position(self) -> tuple[int, int]:
        """The cycle count and PC, which stay the same until the machine runs or is moved."""
        return self.cycles, self.cpu.pc

    @property
    def ram(self) -> bytes:
        return self.snapshots.ram()

    def peek(self, address: int, bank: str = "cpu") -> int:
        return banks.peek(self.board, address, bank)

    def begin_at(self, snapshot: Snapshot) -> None:
        """Restore a snapshot, and begin history there."""
        self.snapshots.restore(snapshot)
        self.history.forget()

    # Running

    def run(
        self, *, time: int = NEVER, cycle: int = NEVER, stops: Set[int] = frozenset(), may_serve: bool = False
    ) -> StopReason | MachineFault:
        """Run to the first instruction boundary at or past `time` or `cycle`, and return why it stopped.

        The drive is not set to work unless the caller, having seen to its disk, passes `may_serve`. A run
        that begins in the past ends at the present, at the latest.
        """
        board, cpu, history, serial = self.board, self.cpu, self.history, self._serial
        is_replay = history.replaying
        is_interpreted = any(each.needs_every_step for each in cpu.observers)
        engine = cpu if is_interpreted else self._translator or cpu
        cpu.stops = stops | serial.traps.keys()
        while cpu.processorCycles < cycle and board.now < time:
            if part := board.missing_part():
                return not_modelled(part, cpu.last_pc)
            is_trapped = serial.is_trapped(cpu.pc)
            if is_trapped and serial.starts_work and not (may_serve or is_replay):
                return StopReason.DRIVE
            fault = None
            self._set_deadline(time, cycle)
            try:
                (self._serve_trap if is_trapped else engine.run)()
            except MachineFault as error:
                fault = missing_rom(board, self.settings.roms is None) or error
            if board.serial_lines.has_timed_out(board.now):
                fault = not_modelled(FAST_LOADER, cpu.pc)
            board.catch_up()
            self.pacer.tick()
            has_replayed_input = history.catch_up()
            reason, cpu.stop_reason = cpu.stop_reason, StopReason.DEADLINE
            if fault and not (has_replayed_input or history.replaying):  # or it was overcome at the time
                return fault
            if reason or cpu.pc in stops:
                return reason or StopReason.ADDRESS
            if is_replay and not history.replaying:
                break
        return StopReason.DEADLINE

    def _set_deadline(self, time: int, cycle: int) -> None:
        """Tell the CPU the cycle of each thing that is to happen next."""
        board, history = self.board, self.history
        events = board.input_queue.deadline, board.serial_polls.timeout_at, history.next_keyframe_time
        board.deadline, self.cpu.deadline = min(time, *events), min(cycle, history.next_input_cycle)
        board.schedule_interrupts()

    def _serve_trap(self) -> None:
        wants_cpu = self._serial.starts_work and self.drives.current.will_run_code
        self.cpu.step(self._serial.serve)
        if wants_cpu:
            raise MachineFault(WANTS_DRIVE_CPU)

    # Observers

    def observe(self, *observers: Observer) -> None:
        """Have just these observers attached."""
        before, self.cpu.observers = self.cpu.observers, observers
        loads = _union(*(each.loads for each in observers))
        stores = _union(*(each.stores for each in observers))
        self.memory.watch(loads, stores, self._announce_access)
        for observer in observers:
            if observer not in before:
                observer.attached()

    @contextmanager
    def observed_by(self, *observers: Observer) -> Iterator[None]:
        """Have just these observers attached, until the block ends."""
        before = self.cpu.observers
        self.observe(*observers)
        try:
            yield
        finally:
            self.observe(*before)

    def drop_traces(self) -> None:
        """Make py65 run all code at least once more."""
        if self._translator:
            self._translator.drop_all()

    def _announce_access(self, address: int, value: int, is_store: bool) -> None:
        for observer in self.cpu.observers:
            if address in (observer.stores if is_store else observer.loads):
                observer.accessed(address, value, is_store)

    # Inputs

    @logged
    def change_disk(self, source: bytes, medium: Medium | None, keep_old: bool, unit: int) -> None:
        self.drives[unit].change_disk(source, medium, keep_old)

    @logged
    def identify_disk(self, source: bytes, unit: int) -> None:
        """Say which of the host's disks the one in the drive is."""
        self.drives[unit].source = source

    @logged
    def insert_disk(self, medium: Medium | None, unit: int = 8) -> None:
        """Give the drive its disk's present contents."""
        self.drives[unit].medium = medium

    @logged
    def offer_files(self, unlisted: Medium | None, unit: int) -> None:
        """Give the drive files that it may read by name where its disk has none."""
        self.drives[unit].unlisted = unlisted

    @logged
    def refuse_write(self, medium: Medium, code: int, unit: int) -> None:
        """Undo a write that the host could not keep, and make the drive report that error."""
        self.drives[unit].medium = medium
        self.drives[unit].report(code)

    @logged
    def set_key(self, name: str, down: bool) -> None:
        self.board.set_key(name, down)

    def hold_joystick(self, names: Sequence[str]) -> None:
        if names or self.board.joystick.lines != NO_LINES:  # releasing nothing must not start a new future
            self._hold_joystick(tuple(names))

    @logged
    def _hold_joystick(self, names: Sequence[str]) -> None:
        self.board.joystick.hold(names)

    @logged
    def reset(self) -> None:
        self.board.reset()
        for drive in self.drives.values():
            drive.reset()

    def poke(self, address: int, values: Sequence[int], bank: str = "cpu") -> None:
        for at, value in enumerate(values, address):
            banks.check(at, value, bank)
        self._poke(address, bytes(values), bank)

    @logged
    def _poke(self, address: int, data: bytes, bank: str) -> None:
        reason = self.cpu.stop_reason
        for at, value in enumerate(data, address):
            for observer in self.cpu.observers:
                observer.poked(at, value, bank)
            banks.poke(self.board, at, value, bank)
        self.cpu.stop_reason = reason  # a poke ends no run

    def set_register(self, name: str, value: int) -> None:
        if not 0 <= value <= REGISTER_LIMITS[name]:
            raise EmuError(f"{name.upper()} holds 0 to ${REGISTER_LIMITS[name]:X}, not {value}")
        self._set_register(name, value | BREAK | UNUSED if name == "p" else value)

    @logged
    def _set_register(self, name: str, value: int) -> None:
        setattr(self.cpu, name, value)

    @logged
    def enter_subroutine(self, address: int) -> None:
        """Do what a JSR just before PC would do."""
        self.cpu.calls[self.cpu.sp] = (self.cpu.pc - 3) & 0xFFFF
        self.cpu.stPushWord((self.cpu.pc - 1) & 0xFFFF)
        self.cpu.processorCycles += JSR_CYCLES
        self.set_register("pc", address)

    @logged
    def acknowledge_exit(self) -> None:
        """Mark the byte that was written to $D7FF as seen."""
        self.board.debug_cart.is_pending = False


@lru_cache(maxsize=16)  # an observer may watch all 65,536 addresses
def _union(*sets: frozenset[int]) -> frozenset[int]:
    return frozenset().union(*sets)
