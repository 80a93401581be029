import numpy as np
import pygame
import pytest

from emu.host import picture
from emu.host.font import PAPER, TEXT, draw_text
from emu.video.frame import RGBI, Frame

WHITE = 15


def framed(dots, border=0):
    return Frame(
        np.pad(dots.astype(np.uint8), 1, constant_values=border),
        (1, 1, *dots.shape[::-1]),
        RGBI,
        (0.92, 0.92),
    )


def painted(size, dots, border=0, scan_lines=False):
    surface = pygame.Surface(size, depth=32)
    active = picture.Picture(surface, surface.get_rect(), framed(dots, border), scan_lines=scan_lines).active
    return pygame.surfarray.array3d(surface).transpose(1, 0, 2), active


def test_at_a_whole_scale_every_dot_is_a_block_of_its_rgbi_colour():
    dots = np.random.default_rng(1).integers(16, size=(200, 640))
    image, active = painted((1400, 1050), dots)
    assert active == (60, 25, 1280, 1000)
    assert np.array_equal(image[25:1025, 60:1340], np.array(RGBI)[dots].repeat(5, 0).repeat(2, 1))


@pytest.mark.parametrize("size", [(1366, 768), (500, 900)])
def test_the_picture_is_4_by_3_in_a_window_of_any_shape(size):
    image, _ = painted(size, np.full((200, 640), WHITE), border=WHITE)
    lit = image[:, :, 0] > 0
    assert lit.any(0).sum() / lit.any(1).sum() == pytest.approx(4 / 3, abs=0.005)


def test_at_any_other_scale_all_strokes_weigh_the_same():
    dots = np.zeros((200, 640))
    dots[:, 1::4] = WHITE
    image, active = painted((1000, 750), dots)
    light = (image[active.centery, active.left : active.right, 0] / 255) ** 2.2
    assert light.sum() == pytest.approx(active.width / 4, rel=0.01)
    strokes = [run.sum() for run in np.split(light, np.flatnonzero(light == 0)) if run.any()]
    assert strokes == pytest.approx([active.width / 640] * 160, abs=0.07)

    image, active = painted((1000, 750), dots.T[:200, :1].repeat(640, 1))
    column = image[:, active.centerx, 0] / 255
    strokes = [run.sum() for run in np.split(column, np.flatnonzero(column == 0)) if run.any()]
    assert strokes == pytest.approx([active.height / 200] * 50, abs=0.08)


@pytest.mark.parametrize("size", [(1400, 1050), (1000, 750), (333, 190), (2, 2)])
@pytest.mark.parametrize(("lines", "scan_lines"), [(200, False), (197, False), (197, True)])
def test_a_partial_redraw_gives_the_same_pixels_as_a_whole_one(size, lines, scan_lines):
    random = np.random.default_rng(2)
    dots, surface = random.integers(16, size=(lines, 640), dtype=np.uint8), pygame.Surface(size, depth=32)
    shown = picture.Picture(surface, surface.get_rect(), framed(dots), scan_lines=scan_lines)
    for changed in [0, lines - 1], [7, 40, 63, 64], random.integers(lines, size=9), []:
        dots[changed] ^= 5
        assert shown.update(surface, framed(dots)) == bool(len(changed))
    for top, left in [(0, 0), (lines - 1, 639), *random.integers((lines, 640), size=(20, 2))]:
        dots[top : top + 3, left : left + 5] ^= 3
        dots[top, (left + 300) % 640] ^= 6
        assert shown.update(surface, framed(dots))
    whole, _ = painted(size, dots, scan_lines=scan_lines)
    assert np.array_equal(pygame.surfarray.array3d(surface).transpose(1, 0, 2), whole)


@pytest.mark.parametrize("size", [(1400, 1050), (1000, 750), (700, 525)])
def test_scan_lines_cross_the_border_too_and_make_no_moire(size):
    image, active = painted(size, np.full((200, 640), WHITE), WHITE, scan_lines=True)
    assert np.array_equal(image[:, 0], image[:, active.centerx])
    strengths = abs(np.fft.rfft((image[active.top : active.bottom, 0, 0] / 255) ** 2.2))
    assert strengths[200] > strengths[0] / 4 and max(strengths[1:200]) < strengths[200] / 30


def test_every_ascii_character_has_a_glyph_of_its_own():
    def drawn(char):
        surface = pygame.Surface((8, 18))
        surface.fill(PAPER)
        draw_text(surface, char, (0, 0), TEXT, 1)
        return pygame.image.tobytes(surface, "RGB")

    assert len({drawn(chr(code)) for code in [*range(32, 127), 0x4E2D]}) == 96
