"""Time. Chips count cycles of 1 MHz; the CPU counts the cycles that it executes, at 1 or 2 MHz.

Documented (Christian Bauer's article on the VIC-II): when bad lines and sprites take the bus.
Measured in VICE: at 2 MHz they take nothing, but five cycles of each line and every I/O access run at 1 MHz.
Not modelled: the up to three writes that the CPU can still make as a stall begins, and a change of a sprite's
height while it is being drawn.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, zip_longest
from operator import and_
from typing import NamedTuple

from emu.chips import NEVER
from emu.chips.vic.registers import DISPLAY_ON, SCROLL
from emu.chips.vic.sequencer import BAD_LINES

# Here a line begins at the cycle where a bad line's stall would, so that it holds all of its sprites' too.
LINE_START = 11
BAD_LINE_CYCLES, SPRITE_CYCLES, REFRESH_CYCLES = 43, 5, 5
SPRITE_LINES = 21
EACH_SPRITE_LINE = int.from_bytes(b"\1" * SPRITE_LINES)
NOTICE = 3  # lines before a sprite begins; an instruction and its stalls take less
TWO_TURNS = bytes(range(0x100)) * 2
MORE_LINES = 48  # of the table, which are worked out at a time


class VideoStandard(NamedTuple):
    clock_hz: int
    lines: int
    line_cycles: int
    mains_hz: int

    @property
    def frame_cycles(self) -> int:
        return self.lines * self.line_cycles


STANDARDS = {"ntsc": VideoStandard(1_022_727, 263, 65, 60), "pal": VideoStandard(985_248, 312, 63, 50)}


class BusUse(NamedTuple):
    """The VIC's settings that decide which cycles the CPU gets."""

    fast: bool = False
    control: int = 0  # SCROLL and DISPLAY_ON
    sprites: int = 0  # a bit for each that is on
    expanded: int = 0
    sprite_ys: bytes = b""


@dataclass(slots=True)
class Clock:
    """Converts between the two counts, from the last change of the VIC's settings on.

    It tabulates the CPU's cycles in each line of the next two frames. The first may hold what is left of the
    old settings, and the second repeats.
    """

    standard: VideoStandard = field(compare=False)
    use: BusUse = BusUse()
    since: int = 0  # the time of that change
    offset: int = 0  # a CPU cycle plus this is the cycles since then, with those lost to stretching
    unfinished_sprites: bytes = b""  # for each line from then on, those that had begun already
    is_displaying: bool = False  # the display was enabled as that frame's first line passed
    fast: bool = field(default=False, compare=False)
    # The table, by line from the one that holds `since`: its sprites, whether it is bad, the CPU's cycles in
    # it, and the first of those. Sprites may move often, so `_starts` is finished only when that is needed.
    _sprites: bytes = field(default=b"", compare=False)
    _going_on: bytes = field(default=b"", compare=False)  # those that do not begin in it
    _bad: bytes = field(default=b"", compare=False)
    _counts: bytes = field(default=b"", compare=False)
    _starts: list[int] = field(default_factory=list, compare=False)
    _per_frame: int = field(default=0, compare=False)
    _cycles_at: dict[int, int] = field(default_factory=dict, compare=False)  # the last few answers
    _fast_line: Sequence[tuple[int, int]] = field(default=(), compare=False)
    _origin: int = field(default=0, compare=False)  # the time at which the table begins
    # The last line that was looked up, with the time of each of its cycles, or a run of lines with no stall.
    _first: int = field(default=0, compare=False)
    _end: int = field(default=0, compare=False)
    _time: int = field(default=0, compare=False)
    _repeats: bool = field(default=False, compare=False)  # in the next frame
    _times_within: bytes = field(default=b"", compare=False)

    def __post_init__(self) -> None:
        self.derive()

    def time_at(self, cpu_cycle: int) -> int:
        cycle = cpu_cycle + self.offset
        if cycle <= 0:
            return self.since
        if cycle < self._first or cycle >= self._end:
            self._look_up(cycle)
        cycle -= self._first
        return self._time + (self._times_within[cycle] if self._times_within else cycle)

    def _look_up(self, cycle: int) -> None:
        (_, lines, line_cycles, _), starts, frames = self.standard, self._starts, 0
        if self._repeats and self._first <= cycle - self._per_frame < self._end:
            self._first, self._end = self._first + self._per_frame, self._end + self._per_frame
            self._time += lines * line_cycles
            return
        while cycle >= starts[-1] and len(starts) <= 2 * lines:
            done = len(starts) - 1
            starts[done:] = accumulate(self._counts[done : done + MORE_LINES], initial=starts[done])
        if cycle >= starts[-1]:
            frames = (cycle - starts[lines]) // self._per_frame
        line = bisect_right(starts, cycle - frames * self._per_frame) - 1
        self._first, self._repeats = starts[line] + frames * self._per_frame, line >= lines
        self._time = self._origin + (frames * lines + line) * line_cycles
        if self._counts[line] == line_cycles:
            ahead = self._counts[line:]
            self._times_within = b""
            self._end = self._first + (len(ahead) - len(ahead.lstrip(ahead[:1]))) * line_cycles
        else:
            self._times_within = self._times(line)
            self._end = self._first + len(self._times_within)

    def cpu_cycle_at(self, time: int) -> int:
        """Return the first CPU cycle at or after that time."""
        if time >= NEVER:
            return NEVER
        if time <= self.since:
            return time - self.since - self.offset
        if time not in self._cycles_at:
            if len(self._cycles_at) > 8:
                self._cycles_at.clear()
            self._cycles_at[time] = self._cycle_at(time)
        return self._cycles_at[time] - self.offset

    def _cycle_at(self, time: int) -> int:
        (_, lines, line_cycles, _), starts = self.standard, self._starts
        line, within = divmod(time - self._origin, line_cycles)
        frames = line // lines - 1 if line >= lines else 0
        line -= frames * lines
        start = starts[line] if line < len(starts) else starts[0] + sum(self._counts[:line])
        if self._counts[line] != line_cycles:
            within = bisect_left(self._times(line), within)
        return start + within + frames * self._per_frame

    def access(self, cpu_cycle: int) -> int:
        """Return the time of an I/O access. At 2 MHz, one in a bus cycle's first half adds 1 to `offset`."""
        if not self.fast:
            return self.time_at(cpu_cycle)
        cycles, per_line = cpu_cycle + self.offset - self._starts[0], self._counts[0]
        time, stretch = self._fast_line[cycles % per_line]
        self.offset += stretch
        return self._origin + cycles // per_line * self.standard.line_cycles + time

    def since_refresh(self, cpu_cycle: int) -> int:
        """At 2 MHz, count the CPU's cycles since the RAM's refresh in this line ended. Negative during it."""
        return (cpu_cycle + self.offset - self._starts[0]) % self._counts[0] - REFRESH_CYCLES

    def until_refresh(self, cpu_cycle: int) -> int:
        return self._counts[0] - REFRESH_CYCLES - self.since_refresh(cpu_cycle)

    def due(self, use: BusUse, now: int) -> int:
        """Return when other settings must be taken up. Sprites that only move can wait until one begins."""
        if use[:-1] != self.use[:-1]:
            return now
        _, lines, line_cycles, _ = self.standard
        line = now // line_cycles % lines
        waits = (use.sprite_ys + self.use.sprite_ys).translate(TWO_TURNS[-line & 0xFF :][:0x100])
        return now - now % line_cycles + (min(lines - line, *waits) - NOTICE) * line_cycles

    def follow(self, use: BusUse, cpu_cycle: int) -> None:
        """Take up new settings, from that cycle on."""
        now, lines = self.time_at(cpu_cycle), self.standard.lines
        passed = (now - self._origin) // self.standard.line_cycles
        line = passed % lines + lines * (passed >= lines)
        self.unfinished_sprites = b""
        if self._sprites[line]:
            ahead = (self._going_on + self._going_on[lines:])[line + 1 : line + 2 * SPRITE_LINES]
            self.unfinished_sprites = bytes(accumulate(ahead, and_, initial=self._sprites[line])).rstrip(
                b"\0"
            )
        if passed > (BAD_LINES.start - self._first_line) % lines or self.use.fast:
            self.is_displaying = bool((use if self.use.fast else self.use).control & DISPLAY_ON)
        self.use, self.since, self.offset = use, now, -cpu_cycle
        self.derive()

    def derive(self) -> None:
        """Build the table from the saved fields."""
        use, lines, line_cycles = self.use, self.standard.lines, self.standard.line_cycles
        self._origin = self.since - (self.since - LINE_START) % line_cycles
        first = self._first_line
        bad = _bad_lines(use.control, lines)[first : first + 2 * lines]
        if first > BAD_LINES.start:
            control = use.control & SCROLL | DISPLAY_ON * self.is_displaying
            bad = _bad_lines(control, lines)[first:lines] + bad[lines - first :]
        self._bad, (self._sprites, self._going_on) = bad, self._sprite_lines(first)
        if use.fast:
            counts = bytes([len(self._times(0))]) * 2 * lines
        else:
            free = int.from_bytes(self._sprites.translate(_cycles_left(line_cycles)))
            counts = (free - int.from_bytes(bad) * BAD_LINE_CYCLES).to_bytes(2 * lines)
        start = 1 - bisect_right(self._times(0), self.since - self._origin)
        self.fast, self._counts, self._per_frame = use.fast, counts, sum(counts[lines:])
        self._starts, self._end = [start], 0
        self._cycles_at, self._fast_line, self._repeats = {}, _fast_line(line_cycles), False

    @property
    def _first_line(self) -> int:
        return self._origin // self.standard.line_cycles % self.standard.lines

    def _times(self, line: int) -> bytes:
        return _cpu_times(self.standard.line_cycles, self.use.fast, self._bad[line], self._sprites[line])

    def _sprite_lines(self, first: int) -> list[bytes]:
        """Return `_sprites` and `_going_on`: a byte for each line, with a bit for each sprite."""
        use, lines = self.use, self.standard.lines
        if not use.sprites and not self.unfinished_sprites:
            return [bytes(2 * lines)] * 2
        begins = bytearray(lines)
        first_lines = _sprite_first_lines(lines)
        for bit, y in zip((1, 2, 4, 8, 16, 32, 64, 128), use.sprite_ys, strict=False):
            for line in first_lines[y]:
                begins[line] |= use.sprites & bit
        unfinished = int.from_bytes(self.unfinished_sprites, "little")
        starts = int.from_bytes((begins * 3)[first : first + 2 * lines], "little") & ~(unfinished | 0xFF)
        tall = use.expanded and starts & int.from_bytes(bytes([use.expanded]) * 2 * lines)
        fetched = (starts | tall << 8 * SPRITE_LINES) * EACH_SPRITE_LINE | unfinished
        return [each.to_bytes(3 * lines, "little")[: 2 * lines] for each in (fetched, fetched ^ starts)]


@cache
def _bad_lines(control: int, lines: int) -> bytes:
    """Return a byte for each line of three frames: 1 if the VIC fetches a row of characters in it."""
    shown = BAD_LINES if control & DISPLAY_ON else ()
    return bytes(line in shown and line & SCROLL == control & SCROLL for line in range(lines)) * 3


@cache
def _sprite_first_lines(lines: int) -> list[list[int]]:
    """For each Y, which is compared with the line's low byte. Under NTSC a match at 256 + Y lasts past Y."""
    begins_twice = lines - 0x100 > 2 * SPRITE_LINES
    return [[y] if y + 0x100 >= lines else [y + 0x100, y][: 1 + begins_twice] for y in range(0x100)]


@cache
def _cpu_times(line_cycles: int, fast: bool, is_bad: int, sprites: int) -> bytes:
    """Return the cycle of the line in which each of the CPU's falls."""
    if fast:
        return bytes(sorted([*range(line_cycles), *range(REFRESH_CYCLES, line_cycles)]))
    taken = set(range(BAD_LINE_CYCLES * is_bad))
    for number in (number for number in range(8) if sprites >> number & 1):
        start = BAD_LINE_CYCLES + (line_cycles > 63) + 2 * number
        taken.update(range(start, start + SPRITE_CYCLES))
    return bytes(cycle for cycle in range(line_cycles) if cycle not in taken)


@cache
def _fast_line(line_cycles: int) -> Sequence[tuple[int, int]]:
    """For each of the CPU's cycles in a line at 2 MHz, return its time, and 1 if the next one shares that."""
    times = _cpu_times(line_cycles, True, 0, 0)
    return tuple((time, int(time == following)) for time, following in zip_longest(times, times[1:]))


@cache
def _cycles_left(line_cycles: int) -> bytes:
    return bytes(len(_cpu_times(line_cycles, False, 0, sprites)) for sprites in range(0x100))
