"""What is wired to the CIAs' ports: keyboard, control ports and serial lines, and their queued input."""

from dataclasses import dataclass, field

from emu.chips import NEVER
from emu.chips.cia import PRB, Cia
from emu.chips.joystick import Joystick
from emu.chips.keyboard import Keyboard
from emu.chips.mouse import Mouse
from emu.chips.sid import OPEN_POTS
from emu.chips.vic import Vic
from emu.drive.drive import Drives
from emu.keys import Chord

POTS_OF_PORT_1 = 0x40
ATN_OUT, CLK_OUT, DATA_OUT, CLK_IN, DATA_IN = 0x08, 0x10, 0x20, 0x40, 0x80  # a 1 going out pulls its line low
POLLS, POLL_WINDOW = 4000, 200_000  # so many reads with no write, in so many cycles of 1 MHz, are a wait
POLL_TIMEOUT = 20_000  # cycles after that, in which the program may still give up
OVERSHOOT = 16  # cycles by which a run can pass its deadline, in a line with no stall


@dataclass(frozen=True)
class KeyChange:
    chord: Chord  # the keys that are to be down
    waits_for_room: bool = False  # in the KERNAL's key buffer


@dataclass(frozen=True)
class MouseStep:
    dx: int = 0
    dy: int = 0
    can_merge: bool = False  # with the next move
    button: str = ""
    down: bool = False


@dataclass(slots=True)
class InputQueue:
    """The state of the `InputPacer`."""

    next_tick: int = 0
    keys: list[KeyChange] = field(default_factory=list)  # kept whole until done, so that snapshots share it
    next_key: int = 0
    held: Chord = ()
    scans_owed: int = 0
    unread_frames: int = 0
    full_frames: int = 0
    mouse: list[MouseStep] = field(default_factory=list)
    position: tuple[int, int] | None = None  # of the program's pointer, once the queue has run out

    @property
    def is_busy(self) -> bool:
        return bool(self.keys or self.scans_owed or self.mouse)

    @property
    def deadline(self) -> int:
        return self.next_tick if self.is_busy else NEVER

    def wake(self, now: int, frame_cycles: int) -> None:
        """Bring an idle queue's next tick up to date: to a frame's start, which may have just passed."""
        if not self.is_busy:
            frame = (now + frame_cycles - OVERSHOOT) // frame_cycles
            self.next_tick = max(self.next_tick, frame * frame_cycles)


@dataclass(slots=True)
class InputPorts:
    """Stands in for the CIA's four port registers."""

    cia: Cia
    vic: Vic
    keyboard: Keyboard
    mouse: Mouse
    joystick: Joystick

    def peek(self, reg: int, now: int) -> int:
        value = self.cia.peek(reg, now)
        if reg > PRB:
            return value
        if not self.keyboard.held:
            return value & (self.mouse.lines if reg == PRB else self.joystick.lines)
        rows = value if reg == PRB else self.cia.port_b  # the timers' outputs are on PRB
        columns = self.vic.keyboard_columns << 8 | self.cia.port_a & self.joystick.lines
        return value & self.keyboard.sense(columns, rows & self.mouse.lines)[reg]

    def read(self, reg: int, now: int) -> int:
        self.keyboard.was_read |= reg <= PRB
        return self.peek(reg, now)

    def write(self, reg: int, value: int, now: int) -> None:
        self.cia.write(reg, value, now)

    def steady_until(self, reg: int, now: int) -> int:
        return self.cia.steady_until(reg, now)

    def pots(self) -> tuple[int, int]:
        """Return what the SID's paddle inputs read: the mouse's position, if port A selects it."""
        return self.mouse.pots() if self.cia.port_a & POTS_OF_PORT_1 else OPEN_POTS


@dataclass(slots=True)
class SerialPolls:
    """Counts reads of the serial lines, to notice a fast loader's wait that nothing will end."""

    count: int = 0
    since: int = 0
    timeout_at: int = NEVER


@dataclass(slots=True)
class SerialLines:
    """Stands in for CIA 2's port A. The drive answers ATN on DATA and TALK on CLK, but moves no bits."""

    cia: Cia
    drives: Drives
    polls: SerialPolls

    def peek(self, reg: int, now: int) -> int:
        levels = self.cia.port_a
        clock_is_low, data_is_low = levels & CLK_OUT or self.drives.addressed, levels & (DATA_OUT | ATN_OUT)
        return levels & ~(CLK_IN if clock_is_low else 0) & ~(DATA_IN if data_is_low else 0)

    def read(self, reg: int, now: int) -> int:
        polls = self.polls
        if now - polls.since >= POLL_WINDOW:
            polls.count, polls.since = 0, now
        polls.count += 1
        if polls.count == POLLS:
            polls.timeout_at = now + POLL_TIMEOUT
        return self.peek(reg, now)

    def write(self, reg: int, value: int, now: int) -> None:
        self.polls.count, self.polls.timeout_at = 0, NEVER
        self.cia.write(reg, value, now)

    def steady_until(self, reg: int, now: int) -> int:
        """No poll may be skipped, and the one that sets the timeout moves the deadline."""
        return now if self.polls.count == POLLS - 1 else now + 1

    def has_timed_out(self, now: int) -> bool:
        """Tell, once, whether the wait has gone on too long."""
        if has := now >= self.polls.timeout_at:
            self.polls.timeout_at = NEVER
        return has
