"""What the VIC fetches on each raster line, worked out from its logged registers.

The picture and the collisions are both made from this. Lines are counted from power-on.
Source: Christian Bauer, "The MOS 6567/6569 video controller (VIC-II)", sections 3.5 to 3.9.
"""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from emu.chips import Band
from emu.chips.vic import registers as reg

COLUMNS, LEFT_EDGE, TOP_LINE, BOTTOM_LINE = 40, 24, 51, 251  # the display, in sprite coordinates and lines
BAD_LINES = range(0x30, 0xF8)
IDLE, IDLE_ADDRESS = -1, 0x3FFF  # between rows the chip shows the bank's last byte
SPRITE_LINES = 42  # at the most
_LAST_X = 400  # a sprite beyond this can show only by wrapping to the left edge


class Mode(NamedTuple):
    """The registers that say what is fetched, and from where."""

    control: int
    control_2: int
    memory: int
    bank: int

    @classmethod
    def of(cls, state: bytes) -> "Mode":
        return cls._make(_MODE_REGISTERS(state))

    @property
    def matrix(self) -> int:
        return self.memory >> 4 << 10

    @property
    def graphics(self) -> int:
        """The address of the bitmap or the glyphs."""
        return (self.memory & (0x08 if self.control & reg.BITMAP else 0x0E)) << 10

    @property
    def address_mask(self) -> int:
        return 0x39FF if self.control & reg.EXTENDED_COLOUR else 0x3FFF


_MODE_REGISTERS = itemgetter(reg.CONTROL, reg.CONTROL_2, reg.MEMORY, reg.BANK)


class Strip(NamedTuple):
    """Lines of a frame that show one row of cells, or none, in one mode."""

    top: int
    bottom: int
    cell: int  # the number of the row's first cell, or IDLE
    cell_line: int  # the line of the cells that `top` shows
    fetched: Mode  # as it was on the row's bad line
    mode: Mode
    is_border: bool


class SpriteRun(NamedTuple):
    """Lines on which a sprite shows, and does not change."""

    top: int
    bottom: int
    phase: int  # half rows of its data that came before `top`
    number: int
    x: int  # negative if it wraps to the left edge
    x_scale: int  # 0 if the beam never comes to its X
    step: int  # half rows in a line
    is_multicolour: int
    is_behind: int
    pointer: int
    bank: int

    def row(self, line: int) -> int:
        return self.phase + (line - self.top) * self.step >> 1


def strips(bands: list[Band], start: int) -> tuple[Strip, ...]:
    """The frame that begins at the line `start`. The bands run from the bottom of the display before it."""
    changes: list[tuple[int, tuple[int, ...]]] = []
    for top, _, state in bands:
        if not changes or changes[-1][1] != _MODE_REGISTERS(state):
            changes.append((top - start, _MODE_REGISTERS(state)))
    return _sequence(tuple(changes), bands[-1][1] - start)


@lru_cache(maxsize=64)
def _sequence(changes: tuple[tuple[int, tuple[int, ...]], ...], lines: int) -> tuple[Strip, ...]:
    modes = {line: Mode(*values) for line, values in changes}
    mode = fetched = modes[changes[0][0]]
    starts, before = [], None
    next_cell, cell, cell_line, is_enabled, is_border = 0, IDLE, 0, False, False
    for line in range(changes[0][0], lines):
        mode = modes.get(line, mode)
        inset = 0 if mode.control & reg.ROWS_25 else 4
        if line % lines == BOTTOM_LINE - inset:
            is_border = True
        elif line == TOP_LINE + inset and mode.control & reg.DISPLAY_ON:
            is_border = False
        if line == BAD_LINES.start:
            is_enabled = bool(mode.control & reg.DISPLAY_ON)
        is_bad = is_enabled and line in BAD_LINES and line & 7 == mode.control & reg.SCROLL
        if is_bad:
            cell, cell_line, fetched = next_cell, 0, mode
        if line >= 0 and (is_bad or (cell, mode, is_border) != before):
            before = cell, mode, is_border
            starts.append((line, cell, cell_line, fetched, mode, is_border))
        if cell != IDLE and (cell_line := cell_line + 1) == 8:
            next_cell, cell, cell_line = cell + COLUMNS, IDLE, 0
    bottoms = [*(start[0] for start in starts[1:]), lines]
    return tuple(Strip(start[0], bottom, *start[1:]) for start, bottom in zip(starts, bottoms, strict=True))


def sprite_runs(bands: list[Band], lines: int, line_width: int) -> list[SpriteRun]:
    """Each sprite's runs in turn. A sprite that began before the first band is left out."""
    runs: list[SpriteRun] = []
    for number in range(8):
        bit, phase, y, begins = 1 << number, SPRITE_LINES, 0, bands[0][0] - 1
        y_register = 2 * number + 1
        for line, bottom, state in bands:
            if begins >= bottom and y == state[y_register]:  # it is still waiting
                continue
            while line < bottom:
                if phase >= SPRITE_LINES:
                    if not state[reg.ENABLE] & bit:
                        break
                    if begins < line or y != state[y_register]:
                        begins = first_line(y := state[y_register], line, lines)
                    if begins >= bottom:
                        break
                    phase, line = 0, begins
                step = 1 if state[reg.EXPAND_Y] & bit else 2
                end = min(bottom, line - (phase - SPRITE_LINES) // step)
                x = state[2 * number] | (state[reg.X_HIGH] & bit and 0x100)
                x_scale = 0 if x >= line_width else 2 if state[reg.EXPAND_X] & bit else 1
                shape = (
                    *(number, x - line_width if x > _LAST_X else x, x_scale, step),
                    *(state[reg.SPRITE_MULTICOLOUR] & bit, state[reg.BEHIND] & bit),
                    *(state[reg.POINTERS + number], state[reg.BANK]),
                )
                if phase and runs[-1][3:] == shape:
                    runs[-1] = SpriteRun(runs[-1].top, end, runs[-1].phase, *shape)
                else:
                    runs.append(SpriteRun(line, end, phase, *shape))
                phase, line = phase + (end - line) * step, end
    return runs


def first_line(y: int, line: int, lines: int) -> int:
    """The next line on which a sprite would begin. Y is compared with the raster counter's low eight bits."""
    wait = (y + 1 - line) % lines
    return line + (min(wait, (y + 257 - line) % lines) if y + 256 < lines else wait)
