"""The VIC's picture: each line's graphics, then the sprites, then the border.

Source: Christian Bauer, "The MOS 6567/6569 video controller (VIC-II)", sections 3.7.3 and 3.8.2.
Not modelled: the garbage that the chip shows at 2 MHz.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from emu.chips.vic import Vic
from emu.chips.vic import registers as reg
from emu.chips.vic.sequencer import COLUMNS, IDLE, IDLE_ADDRESS, LEFT_EDGE, TOP_LINE, Mode, SpriteRun
from emu.video.frame import VIC_PALETTE, Frame, Pixels
from emu.video.vic_memory import COLOURS_AT, Capture, FrameMemory, last_frame

WIDTH, HEIGHT, SIDE_BORDER = 320, 200, 32
_VISIBLE_LINES = {263: range(28, 275), 312: range(16, 288)}  # by the lines in a frame
_COVERAGE = 0.9, 0.77
_MARGIN = 136  # on either side of the display while it is drawn, so that no sprite needs clipping
_CELL_REGISTERS = [reg.CONTROL, reg.CONTROL_2, *range(reg.BACKGROUND, reg.BACKGROUND + 4)]
_COLOUR = np.uint8(0x0F)
_FOREGROUND, _SPRITE = 0x10, 0x20  # flags beside a pixel's colour while it is drawn

# For each byte, then for each again in multicolour: which of a cell's four colours its eight pixels take.
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
_VALUES = np.concatenate([2 * _BITS, (2 * _BITS[:, ::2] + _BITS[:, 1::2]).repeat(2, axis=1)])
_MASKS = [np.equal(_VALUES, value).astype(np.uint8).view(np.uint64)[:, 0] for value in range(4)]

Numbers = NDArray[np.intp]


def render(vic: Vic, now: int, captures: Sequence[Capture] = ()) -> Frame:
    """The last whole frame. Memory is read from the captures, if there are any, or else as it is now."""
    frame, visible = last_frame(vic, now), _VISIBLE_LINES[vic.lines]
    first, last = frame * vic.lines + visible.start, frame * vic.lines + visible.stop
    bands = vic.display_bands(first, last)
    states = np.frombuffer(b"".join(state * (end - top) for top, end, state in bands), np.uint8)
    states = states.reshape(len(visible), -1)
    colours, memory = states & _COLOUR, FrameMemory(vic, captures)

    rows = [
        (strip.bottom - strip.top, strip.is_border, strip.cell, strip.cell_line - top)
        + _addresses(memory, strip.fetched, strip.mode, top)
        for each in range(frame, (last - 1) // vic.lines + 1)
        for strip in vic.strips(each)
        if (top := each * vic.lines + strip.top) < last
    ]
    table = np.array(rows)
    lines = table[:, 1:].repeat(table[:, 0], axis=0)[visible.start : visible.stop]
    lines[:, 2] += np.arange(first, last)
    runs = [(run, memory.offset(run.bank, run.top)) for run in vic.sprite_runs(first, last)]
    ram = np.frombuffer(b"".join(memory.offsets), np.uint8)

    canvas = np.zeros((len(visible), WIDTH + 2 * _MARGIN), np.uint8)
    is_border, graphics = lines[:, 0] != 0, _graphics(ram, lines, states)
    scrolls = states[:, reg.CONTROL_2] & reg.SCROLL
    for scroll in set(scrolls.tolist()):
        canvas[scrolls == scroll, _MARGIN - 8 + scroll : _MARGIN + scroll + WIDTH] = graphics[
            scrolls == scroll
        ]
    for run, offset in runs:
        top, bottom = max(run.top - first, 0), run.bottom - first
        _draw_sprite(canvas[top:bottom], run, first + top, ram[offset:], colours[top:bottom])

    dots = canvas[:, _MARGIN - SIDE_BORDER : _MARGIN + WIDTH + SIDE_BORDER] & _COLOUR
    border, is_narrow = colours[:, reg.BORDER, None], states[:, reg.CONTROL_2] & reg.COLUMNS_40 == 0
    dots[:, :SIDE_BORDER] = dots[:, -SIDE_BORDER:] = border
    dots[is_narrow, : SIDE_BORDER + 7] = dots[is_narrow, -SIDE_BORDER - 9 :] = border[is_narrow]
    dots[is_border] = border[is_border]
    return Frame(dots, (SIDE_BORDER, TOP_LINE - visible.start, WIDTH, HEIGHT), VIC_PALETTE, _COVERAGE)


def _addresses(memory: FrameMemory, fetched: Mode, mode: Mode, line: int) -> tuple[int, ...]:
    row_bank, bank = memory.offset(fetched.bank, line), memory.offset(mode.bank, line)
    return row_bank + fetched.matrix, row_bank + COLOURS_AT, bank, mode.graphics, mode.address_mask


def _graphics(ram: Pixels, lines: Numbers, states: Pixels) -> Pixels:
    """Each line's 40 cells, after a blank one for the gap left by scrolling. Arrays are [line, column]."""
    is_border, first_cell, cell_line, matrix, colour_ram, bank, graphics, mask = lines.T[:, :, None]
    is_bitmap = states[:, reg.CONTROL, None] & reg.BITMAP != 0
    cells, is_active = first_cell + np.arange(-1, COLUMNS) & 0x3FF, first_cell != IDLE
    codes, colour = ram.take(matrix + cells) * is_active, ram.take(colour_ram + cells) * is_active
    drawn = np.flatnonzero(is_active | (is_border == 0))
    codes[drawn, 0] = np.roll(codes[drawn, -1], 1)  # the gap has the colour of the last cell drawn
    address = graphics + 8 * np.where(is_bitmap, cells, codes) + (cell_line & 7)
    data = ram.take(bank + (np.where(is_active, address, IDLE_ADDRESS) & mask))
    data[:, 0] = 0
    return _cell_pixels(np.stack([codes, colour, data]).tobytes(), states[:, _CELL_REGISTERS].tobytes())


@lru_cache(maxsize=1)  # from one frame to the next, often only the sprites move
def _cell_pixels(fetched: bytes, registers: bytes) -> Pixels:
    """Colour the cells, given their codes, colours and data, and each line's `_CELL_REGISTERS`."""
    codes, colour, data = np.frombuffer(fetched, np.uint8).reshape(3, -1, COLUMNS + 1)
    states = np.frombuffer(registers, np.uint8).reshape(-1, len(_CELL_REGISTERS))
    is_bitmap, is_extended = (states[:, :1] & bit != 0 for bit in (reg.BITMAP, reg.EXTENDED_COLOUR))
    is_multicolour, backgrounds = states[:, 1:2] & reg.MULTICOLOUR != 0, states[:, 2:] & 0x0F
    has_pairs = is_multicolour & (is_bitmap | (colour & 8 != 0))

    high, low, ink = codes >> 4, codes & 0x0F, np.where(is_multicolour, colour & 7, colour)
    paper = np.take_along_axis(backgrounds, (codes >> 6) * is_extended, axis=1)
    choices = (
        np.where(is_bitmap & ~is_multicolour, low, paper),
        np.where(is_bitmap, high, backgrounds[:, 1:2]),
        np.where(
            is_bitmap, np.where(is_multicolour, low, high), np.where(has_pairs, backgrounds[:, 2:3], ink)
        ),
        np.where(is_bitmap, colour, ink),
    )
    is_valid = ~(is_extended & (is_bitmap | is_multicolour))  # the other modes are black, but still collide
    patterns, pixels = data + 256 * has_pairs, np.zeros(data.shape, np.uint64)
    for value, choice in enumerate(choices):
        pixels |= _MASKS[value].take(patterns) * (choice * is_valid | (_FOREGROUND if value >= 2 else 0))
    return pixels.view(np.uint8)


def _draw_sprite(canvas: Pixels, run: SpriteRun, top: int, ram: Pixels, colours: Pixels) -> None:
    """Draw on the run's lines. A sprite hides those of higher numbers even where the foreground hides it."""
    data = ram[64 * run.pointer :][:63].reshape(21, 3)
    rows = run.phase + (top - run.top + np.arange(len(canvas))) * run.step >> 1
    values = (
        _VALUES[256 if run.is_multicolour else 0 :][data[rows]].reshape(-1, 24).repeat(run.x_scale, axis=1)
    )
    area = canvas[:, _MARGIN - LEFT_EDGE + run.x :][:, : values.shape[1]]
    choices = colours[:, [0, reg.SHARED_COLOUR_0, reg.SPRITE_COLOUR + run.number, reg.SHARED_COLOUR_1]]
    is_opaque, hiders = values != 0, _SPRITE | _FOREGROUND if run.is_behind else _SPRITE
    np.copyto(area, choices[np.arange(len(canvas))[:, None], values], where=is_opaque & (area & hiders == 0))
    np.bitwise_or(area, _SPRITE, out=area, where=is_opaque)
