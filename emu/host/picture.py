"""Scale a frame to any size: 4:3, with a border, and with all dots of equal size.

Where a dot is a whole number of pixels, there are only the 16 colours. Otherwise the one pixel that two dots
share is mixed from both, so edges stay sharp and strokes weigh the same.
"""

import re
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from emu.video.frame import Frame, Palette, Pixels

SHAPE = 4, 3
SNAP = 0.05  # how far the active area may stray from the frame's coverage for the sake of whole pixels
SCAN_DEPTH = 0.75  # the share of the light that is lost between two scan lines
_STEPS = 16  # in which two colours are mixed
_GAMMA = 2.2
_BAND = 8  # whole lines stretched at a time: all at once, page faults add 1 ms to a repaint
_ROWS = 64  # of pixels that are copied at a time, for the same reason


class Sampling(NamedTuple):
    """For each pixel along one axis: the dot that it starts in, and the next dot's share."""

    first: NDArray[np.intp]
    share: NDArray[np.uint16]


class Picture:
    """The largest monitor that fits in a part of a surface, showing a frame."""

    def __init__(
        self,
        surface: Surface,
        bounds: Rect,
        frame: Frame,
        shape: tuple[int, int] = SHAPE,
        scan_lines: bool = False,
    ) -> None:
        self._frame, self._scan_lines = frame, scan_lines
        self.monitor = monitor = Rect((0, 0), shape).fit(bounds)
        left, top, width, height = frame.active
        size = map(_active_length, monitor.size, frame.coverage, (width, height))
        self.active = active = Rect((0, 0), tuple(size)).move_to(center=monitor.center)
        lines, columns = frame.dots.shape
        self._across = _sampling(
            np.arange(monitor.left, monitor.right) - active.x, active.w, left, width, columns
        )
        self._down = _sampling(
            np.arange(monitor.top, monitor.bottom) - active.y, active.h, top, height, lines
        )
        _fill_between(surface, bounds, monitor, (0, 0, 0))
        self._draw_block(surface, 0, lines, 0, columns)

    def update(self, surface: Surface, frame: Frame) -> bool:
        """Show another frame of the same size, drawing the blocks that differ. Returns whether any did."""
        dots, painted, self._frame = frame.dots, self._frame.dots, frame
        if dots is painted:
            return False
        differs = dots != painted
        bands = _runs(differs.any(axis=1), gap=_BAND // 2)
        for top, bottom in bands:
            for left, right in _runs(differs[top:bottom].any(axis=0), gap=dots.shape[1] // 8):
                self._draw_block(surface, top, bottom, left, right)
        return bool(bands)

    def _draw_block(self, surface: Surface, top: int, bottom: int, left: int, right: int) -> None:
        """Draw the dots within those bounds, blending a row of pixels that spans two lines."""
        start, stop = self._across.first.searchsorted([left - 1, right]).tolist()
        if not self.active or start == stop:
            return
        area, (first, share) = self.monitor.move_to(x=self.monitor.x + start, width=stop - start), self._down
        top = max(0, top - 1)  # a row that starts in the line above may reach into these
        lines = self._stretch(self._frame.dots[top : bottom + 1], slice(start, stop))
        source = pygame.image.frombuffer(lines.data, lines.shape[::-1], "BGRA")
        rows = np.arange(*first.searchsorted([top, bottom]))

        def copy(rows: NDArray[np.intp], below: int, alpha: int | None) -> None:
            source.set_alpha(alpha)
            for y, line in zip((rows + area.y).tolist(), (first[rows] + below - top).tolist(), strict=True):
                surface.blit(source, (area.x, y), (0, line, area.width, 1))

        if surface.get_bitsize() == 32 and surface.get_masks()[:3] == source.get_masks()[:3]:
            target = pygame.surfarray.pixels2d(surface).T[area.top :, area.left : area.right]
            step = _ROWS * self.monitor.width // area.width
            for band in (rows[at : at + step] for at in range(0, len(rows), step)):  # faster than blitting
                target[band] = lines[first[band] - top]
            del target  # which unlocks the surface
        else:
            copy(rows, 0, None)
        for step in set(share[rows].tolist()) - {0}:
            copy(rows[share[rows] == step], 1, 255 * step // _STEPS)
        if self._scan_lines:
            self._shade(surface, area, rows + area.y)

    def _stretch(self, dots: Pixels, part: slice) -> NDArray[np.uint32]:
        first, shares = self._across.first[part], self._across.share[part] << 8
        mixtures, step = _mixtures(self._frame.palette), _BAND * len(self._across.first) // len(first)
        pairs = dots << 4
        pairs[:, :-1] |= dots[:, 1:]
        lines = np.empty((len(dots), len(first)), np.uint32)
        for top in range(0, len(dots), step):
            band = slice(top, top + step)
            lines[band] = mixtures.take(pairs[band].take(first, axis=1) | shares)
        return lines

    def _shade(self, surface: Surface, area: Rect, rows: NDArray[np.intp]) -> None:
        """Darken between the lines. The light follows a cosine, which gives no moire from two pixels up."""
        pitch = self.active.height / self._frame.active[3]
        if pitch >= 2:
            light = 1 - SCAN_DEPTH * np.cos(np.pi * (rows + 1 - self.active.top) / pitch) ** 2
            for y, gain in zip(
                rows.tolist(), (255 * light ** (1 / _GAMMA)).astype(int).tolist(), strict=True
            ):
                surface.fill((gain, gain, gain), (area.x, y, area.width, 1), pygame.BLEND_RGB_MULT)


def _runs(changed: NDArray[np.bool_], gap: int) -> list[tuple[int, int]]:
    """Return the bounds of each run of changes. One goes on over a gap of up to that length."""
    runs = re.finditer(rb"\x01+(?:\x00{1,%d}\x01+)*" % max(1, gap), changed.tobytes())
    return [run.span() for run in runs]


def _active_length(pixels: int, coverage: float, dots: int) -> int:
    ideal = int(pixels * coverage)
    whole = round(ideal / dots) * dots
    return whole if abs(whole - ideal) <= ideal * SNAP else ideal


def _fill_between(surface: Surface, outer: Rect, inner: Rect, colour: tuple[int, int, int]) -> None:
    surface.fill(colour, (outer.x, outer.y, outer.width, inner.y - outer.y))
    surface.fill(colour, (outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom))
    surface.fill(colour, (outer.x, inner.y, inner.x - outer.x, inner.height))
    surface.fill(colour, (inner.right, inner.y, outer.right - inner.right, inner.height))


def _sampling(places: NDArray[np.intp], pixels: int, offset: int, dots: int, total: int) -> Sampling:
    """Sample at these places, where `pixels` from place 0 on show `dots` from `offset` on, of `total`."""
    pixels = max(1, pixels)
    first, into = np.divmod(places * dots, pixels)  # in units of which a pixel has `dots`, and a dot `pixels`
    first += offset
    overhang = (into + dots - pixels).clip(0, pixels) * (first >= 0) * (first < total - 1)
    share = (overhang * _STEPS / min(dots, 2 * pixels)).round().astype(np.uint16)
    return Sampling(first.clip(0, total - 1), share)


@cache
def _mixtures(palette: Palette) -> NDArray[np.uint32]:
    """Pixels as bytes B, G, R, A, by share << 8 | first colour << 4 | second colour."""
    light = np.array([(blue, green, red, 255) for red, green, blue in palette]) ** _GAMMA
    share = np.linspace(0, 1, _STEPS + 1)[:, None, None, None]
    mixed = (light[:, None] * (1 - share) + light * share) ** (1 / _GAMMA)
    table: NDArray[np.uint32] = mixed.round().astype(np.uint8).view(np.uint32).ravel()
    return table
