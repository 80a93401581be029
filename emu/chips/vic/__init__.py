"""The 8564/8566 VIC-IIe as the CPU sees it: its registers, raster counter, collisions and interrupts.

It logs its registers by raster line. From the logs emu/video draws the picture when somebody asks for one,
and `catch_up` finds the collisions when a program can notice them.

Documented (C-128 Programmer's Reference Guide): the registers, and which bits are unused and read as 1.
Measured by others: the interrupt comes when counter and compare value become equal, even through a write.
Guessed: reset clears the registers.
Not modelled: changes within a line, the light pen, the test bit of $D030, and line 0 starting one cycle late.
A collision is reported at the end of its line.
"""

from dataclasses import dataclass, field

from emu.chips import NEVER, Band, RegisterLog
from emu.chips.vic import registers as reg
from emu.chips.vic import sequencer
from emu.chips.vic.collisions import collisions
from emu.chips.vic.registers import CONTROL, FLAGS, MASK, RASTER, RASTER_FLAG

_COLLISION_FLAGS = {reg.HIT_SPRITE: reg.SPRITE_FLAG, reg.HIT_FOREGROUND: reg.FOREGROUND_FLAG}
_ANY_COLLISION = reg.SPRITE_FLAG | reg.FOREGROUND_FLAG
UNUSED_BITS = {
    reg.CONTROL_2: 0xC0,
    reg.MEMORY: 0x01,
    FLAGS: 0x70,
    MASK: 0xF0,
    **dict.fromkeys(range(reg.BORDER, reg.KEYBOARD), 0xF0),
    reg.KEYBOARD: 0xF8,
    reg.SPEED: 0xFC,
    **dict.fromkeys(range(reg.SPEED + 1, 0x40), 0xFF),
}
_READ_ONLY = {reg.PEN_X, reg.PEN_Y, *_COLLISION_FLAGS}
_SPRITE_TIMING = {*reg.SPRITE_Y, reg.ENABLE, reg.EXPAND_Y}
_SPRITE_SHAPE = {*range(CONTROL), *_SPRITE_TIMING, reg.BEHIND, reg.SPRITE_MULTICOLOUR, reg.EXPAND_X}
_DISPLAY = {CONTROL, reg.CONTROL_2, reg.MEMORY, *range(reg.BORDER, reg.KEYBOARD)}
# The accesses that can move an interrupt, `next_event` or the sprite pointers, or change the CPU's time.
WIRED_READS = frozenset({FLAGS, *_COLLISION_FLAGS})
WIRED_WRITES = frozenset({CONTROL, RASTER, FLAGS, MASK, reg.SPEED, reg.MEMORY, *_SPRITE_TIMING})

# A line is drawn with the registers of its middle cycle. Its sprites are fetched late in the line before.
_MIDDLE_CYCLE, _SPRITE_CYCLE = 36, 57
_LOGGED_FRAMES = 3


@dataclass(slots=True)
class VideoMemory:
    """The machine's own pages and colour RAM, which the VIC only reads."""

    banks: list[list[list[int]]]  # for each value of the bank, its 64 pages
    nibbles: bytearray

    def colours(self, bank: int) -> bytearray:
        return self.nibbles[0x400:] if bank & reg.COLOUR_RAM_1 else self.nibbles[:0x400]


def _empty_memory() -> VideoMemory:
    return VideoMemory([[[0] * 0x100] * 64] * 32, bytearray(0x800))


@dataclass(slots=True)
class Vic:
    lines: int = field(compare=False)
    line_cycles: int = field(compare=False)
    registers: bytearray = field(default_factory=lambda: bytearray(0x40))  # as written, or as collisions set
    raster_flag_at: int = NEVER  # when the raster flag was set, or will be
    # From here on, lines are counted from power-on.
    display_log: RegisterLog = field(default_factory=RegisterLog)
    sprite_log: RegisterLog = field(default_factory=RegisterLog)
    checked_line: int = 0  # the collisions of the lines before it are in the registers
    next_check: int = NEVER  # no new collision is expected before this time
    bank: int = field(default=0, compare=False)  # the board gives it these two
    memory: VideoMemory = field(default_factory=_empty_memory, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.registers[reg.KEYBOARD] = 7
        self.raster_flag_at = self._next_start_of(0, 0)

    @property
    def fast(self) -> bool:
        """Whether the CPU runs at 2 MHz."""
        return bool(self.registers[reg.SPEED] & 1)

    @property
    def keyboard_columns(self) -> int:
        """The levels driven on keyboard columns 8-10."""
        return self.registers[reg.KEYBOARD] & 7

    @property
    def line_width(self) -> int:
        """The X coordinate at which sprites wrap."""
        return min(8 * self.line_cycles, 0x200)

    @property
    def is_valid(self) -> bool:
        return self.display_log.is_valid(reg.STATE_SIZE) and self.sprite_log.is_valid(reg.STATE_SIZE)

    def reset(self, now: int) -> None:
        self.log_display(now)
        self.log_sprites(now)
        self.registers[:] = bytes(0x40)
        self.registers[reg.KEYBOARD] = 7
        self.raster_flag_at, self.next_check = self._next_start_of(0, now), NEVER

    def peek(self, register: int, now: int) -> int:
        if register == RASTER:
            return self.line(now) & 0xFF
        value = self.registers[register]
        if register == CONTROL:
            return value & 0x7F | self.line(now) >> 8 << 7
        if now >= self.next_check and register in WIRED_READS:
            value = self._check(now)[0][register]
        if register == FLAGS:
            value |= now >= self.raster_flag_at
            value |= reg.IRQ if value & self.registers[MASK] else 0
        return value | UNUSED_BITS.get(register, 0)

    def read(self, register: int, now: int) -> int:
        if now >= self.next_check and register in WIRED_READS:
            self.catch_up(now)
        value = self.peek(register, now)
        if value and register in _COLLISION_FLAGS:
            self.registers[register], self.checked_line = 0, now // self.line_cycles
            self._check_soon(now)
        return value

    def write(self, register: int, value: int, now: int) -> None:
        registers = self.registers
        if register == FLAGS:
            if value & RASTER_FLAG:
                self.raster_flag_at = self._next_start_of(self.compare_line, now)
            if value & _ANY_COLLISION:
                self.catch_up(now)
                registers[FLAGS] &= ~value
        elif value != registers[register] and register not in _READ_ONLY:
            if register in _DISPLAY:
                self.log_display(now)
            if register in _SPRITE_SHAPE or (register == reg.MEMORY and (value ^ registers[register]) >> 4):
                self.log_sprites(now)
                if register in _SPRITE_TIMING:
                    self._check_soon(now)
            moves_compare = register == RASTER or (
                register == CONTROL and (value ^ registers[CONTROL]) & 0x80
            )
            registers[register] = value
            if moves_compare and now < self.raster_flag_at:
                line = self.compare_line
                self.raster_flag_at = now if line == self.line(now) else self._next_start_of(line, now)

    def steady_until(self, register: int, now: int) -> int:
        if register == RASTER:
            return now - now % self.line_cycles + self.line_cycles
        if register == CONTROL:
            return self._next_start_of(256 if self.line(now) < 256 else 0, now)
        if register == FLAGS:
            until = self.raster_flag_at if now < self.raster_flag_at < self.next_check else self.next_check
            return until if until > now else now
        if register in _COLLISION_FLAGS:
            return now if self.registers[register] else max(now, self.next_check)
        return NEVER

    def next_interrupt(self, now: int) -> int:
        mask = self.registers[MASK]
        return 0 if self.registers[FLAGS] & mask else self.raster_flag_at if mask & RASTER_FLAG else NEVER

    def line(self, now: int) -> int:
        return now // self.line_cycles % self.lines

    @property
    def compare_line(self) -> int:
        return self.registers[CONTROL] >> 7 << 8 | self.registers[RASTER]

    def _next_start_of(self, line: int, now: int) -> int:
        if line >= self.lines:
            return NEVER
        return now + 1 + (line * self.line_cycles - now - 1) % (self.lines * self.line_cycles)

    # The logs

    def state(self) -> bytes:
        """The registers, the bank and the sprite pointers, as they are now."""
        pointers = self.memory.banks[self.bank][self.registers[reg.MEMORY] >> 4 << 2 | 3][0xF8:]
        return bytes(self.registers) + bytes([self.bank, *pointers])

    def pointer_addresses(self) -> range:
        """Where in RAM the sprite pointers are, if they are in use."""
        first = (self.bank & 7) << 14 | self.registers[reg.MEMORY] >> 4 << 10 | 0x3F8
        return range(first, first + 8 if self.registers[reg.ENABLE] else first)

    def select_bank(self, bank: int, now: int) -> None:
        if bank != self.bank:
            self.log_display(now)
            self.log_sprites(now)
            self.bank = bank

    def log_display(self, now: int) -> None:
        """Call before a change to the mode or the colours."""
        self._log(self.display_log, (now - _MIDDLE_CYCLE) // self.line_cycles + 1)

    def log_sprites(self, now: int) -> None:
        """Call before a change to a sprite's place, shape or pointer."""
        self._log(self.sprite_log, (now - _SPRITE_CYCLE) // self.line_cycles + 2)

    def _log(self, log: RegisterLog, first_changed_line: int) -> None:
        if not log.ends or log.ends[-1] < first_changed_line:
            log.add(first_changed_line, self.state(), _LOGGED_FRAMES * self.lines)

    def display_bands(self, first: int, last: int) -> list[Band]:
        return self.display_log.bands(first, last, self.state())

    def strips(self, frame: int) -> tuple[sequencer.Strip, ...]:
        start = frame * self.lines
        border_begins = start - self.lines + sequencer.BOTTOM_LINE - 4  # a program may keep it open
        return sequencer.strips(self.display_bands(border_begins, start + self.lines), start)

    def sprite_runs(self, first: int, last: int) -> list[sequencer.SpriteRun]:
        """The runs that reach into the lines from `first` up to `last`."""
        bands = self.sprite_log.bands(first - sequencer.SPRITE_LINES, last, self.state())
        return [
            run for run in sequencer.sprite_runs(bands, self.lines, self.line_width) if run.bottom > first
        ]

    # Collisions

    def next_event(self) -> int:
        """When the machine must call `catch_up`.

        Collisions that cannot interrupt wait for the bottom of the display, but no longer: they depend on
        memory, which has no log.
        """
        if self.next_check == NEVER or self.registers[MASK] & _ANY_COLLISION:
            return self.next_check
        return self._next_start_of(sequencer.BOTTOM_LINE, self.next_check - 1)

    def catch_up(self, now: int) -> None:
        """Put the collisions of the lines that have ended into the registers."""
        if now >= self.next_check:
            self.registers[:], self.next_check = self._check(now)
            self.checked_line = now // self.line_cycles

    def _check_soon(self, now: int) -> None:
        line = now // self.line_cycles
        if self.next_check == NEVER:
            self.checked_line = line
        self.next_check = min(self.next_check, (line + 1) * self.line_cycles)

    def _check(self, now: int) -> tuple[bytearray, int]:
        """The registers with the collisions up to now, and when to check again.

        That is after the next sprite's first or last line, or after a collision that is due before then.
        """
        registers, line = self.registers.copy(), now // self.line_cycles
        first, unreported = max(self.checked_line, line - 2 * self.lines), 0xFF
        for register in _COLLISION_FLAGS:
            unreported &= registers[register]
        if unreported == 0xFF:
            return registers, NEVER
        horizon = line + sequencer.SPRITE_LINES + 2
        runs = self.sprite_runs(first, horizon)
        edges = [run.top + 1 if run.top >= line else run.bottom for run in runs if run.bottom > line]
        if not edges:
            ys = (registers[at] for n, at in enumerate(reg.SPRITE_Y) if registers[reg.ENABLE] >> n & 1)
            edges = [sequencer.first_line(y, horizon, self.lines) + 1 for y in ys]
        edge, due = min(edges, default=line), []
        for at, register, sprites in collisions(self, runs, first, min(edge, horizon)):
            if at >= line:
                due.append(at + 1)
            else:
                registers[FLAGS] |= 0 if registers[register] else _COLLISION_FLAGS[register]
                registers[register] |= sprites
        return registers, min([edge, *due]) * self.line_cycles if edges else NEVER
