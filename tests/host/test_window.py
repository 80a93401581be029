"""The window's hotkeys, console, mouse and drawing, on SDL's dummy driver."""

import sys

import pygame
import pytest

from emu.chips import vdc
from emu.host import picture
from emu.video import vdc_grid, vdc_pixels
from emu.video.text import screen_text
from tests.host.rig import Desk, assembled


def spy(monkeypatch, module, name):
    calls, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: calls.append(args) or original(*args))
    return calls


def test_a_still_screen_is_not_even_rendered_and_a_key_redraws_one_row(desk, monkeypatch):
    rendered, stretched = (
        spy(monkeypatch, vdc_pixels, "render"),
        spy(monkeypatch, picture.Picture, "_stretch"),
    )
    desk.frames(40)
    assert not rendered and not stretched
    desk.tap("a", "a")
    desk.settle()
    assert max(len(dots) for _, dots, _ in stretched) <= 10  # a row, with the lines either side


@pytest.mark.parametrize("blinker", ["cursor", "attribute"])
def test_what_blinks_is_rendered_only_when_it_turns_on_or_off(desk, monkeypatch, blinker):
    chip = desk.machine.vdc
    if blinker == "cursor":
        chip.registers[vdc.CURSOR_START] = 0x60
    else:
        chip.registers[vdc.VERTICAL] |= vdc.SLOW_FLASH
        chip.poke_ram(chip.word(vdc.ATTRIBUTES), vdc_grid.FLASH | 15)
    desk.frames()
    rendered, seen = spy(monkeypatch, vdc_pixels, "render"), set()
    for _ in range(4):
        desk.frames(8)
        seen.add(desk.shown())
    assert len(rendered) == len(seen) == 2


def test_f12_shows_the_menu_and_takes_it_away(desk):
    before = desk.shown()
    for hidden in False, True:
        desk.tap("f12")
        desk.frames()
        assert (desk.shown() == before) is hidden


def test_pause_stops_time(desk):
    desk.hotkey("p")
    then = desk.machine.now
    desk.frames(3)
    assert desk.machine.now == then
    desk.hotkey("p")
    assert desk.machine.now > then


def test_a_screenshot_takes_a_free_name_and_says_which(desk, tmp_path):
    (tmp_path / "c128-001.png").write_text("mine")
    desk.hotkey("s")
    assert (tmp_path / "c128-001.png").read_text() == "mine"
    assert str(tmp_path / "c128-002.png") in desk.player.notice
    assert pygame.image.load(tmp_path / "c128-002.png").size == (1400, 1050)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot remove the current folder")
def test_a_screenshot_that_cannot_be_written_is_a_notice(desk, tmp_path):
    tmp_path.rmdir()
    desk.hotkey("s")
    assert "No screenshot" in desk.player.notice


def test_full_screen_the_debugger_and_any_size_leave_the_window_as_it_was(desk):
    frame, before = desk.window.screen.desktop.native, desk.shown()
    size = frame.size
    for letter in "dh" * 10:
        desk.hotkey(letter)
        assert frame.size[0] <= 1366 and frame.size[1] <= 768
    desk.hotkey("h")
    desk.hotkey("w")  # for its notice
    desk.tap("f12")
    for frame.size in (1, 1), (3, 700), (700, 3), (40, 30):
        desk.frames()
    desk.tap("f12")
    for letter in "whpp":  # a pause takes the notice away
        desk.hotkey(letter)
    frame.size = size
    desk.frames()
    desk.post(pygame.WINDOWLEAVE)  # for the menu's button
    desk.frames()
    assert desk.shown() == before


def test_odd_vdc_settings_keep_the_window_and_a_reset_recovers(desk):
    size, chip = desk.window.screen.desktop.native.size, desk.machine.vdc
    for register, value in (vdc.ROWS, 255), (vdc.CELL_HEIGHT, 31), (vdc.INTERLACE, 3), (vdc.COLUMNS, 0):
        chip.write(0, register, desk.machine.now)
        chip.write(1, value, desk.machine.now)
        desk.frames()
        assert desk.window.screen.desktop.native.size == size
    desk.hotkey("r")
    desk.session.poll("the menu", lambda: "Mosaic" in screen_text(chip), 200)


def test_the_console_runs_commands_edits_them_and_remembers_them(desk):
    desk.hotkey("h")
    desk.command("> 4000 41")
    for key in "up", "backspace", "left", "left", "backspace":
        desk.tap(key)
    desk.command("1")
    assert [desk.machine.peek(address, "ram00") for address in (0x4000, 0x4001)] == [0x41, 0x04]
    desk.command("x")
    desk.tap("a", "a")
    assert desk.typed() == b"A"


def test_steps_that_are_typed_ahead_all_go_to_the_console(desk):
    desk.hotkey("h")
    for _ in range(3):
        desk.tap("z", "z")
        desk.tap("return")
    desk.command("")
    assert desk.console_text().count(") z") == 4
    assert not desk.machine.pacer.typing


def test_the_console_scrolls_back_and_returns(desk):
    desk.hotkey("h")
    desk.command("m 0 fff")
    end = desk.shown()
    for key, at_end in ("page up", False), ("page down", True):
        desk.tap(key)
        desk.frames()
        assert (desk.shown() == end) is at_end


def test_a_jam_opens_the_console_and_a_reset_goes_on(unseen_display):
    desk = Desk(assembled(".byte 2"))
    assert "JAM" in desk.console_text()
    assert not desk.player.running
    desk.hotkey("r")
    assert desk.player.running


def test_a_state_is_kept_and_got_back(desk, tmp_path):
    desk.hotkey("g")
    assert "no saved state" in desk.player.notice
    desk.tap("a", "a")
    desk.settle()
    desk.hotkey("k")
    assert "Alt+G" in desk.player.notice and (tmp_path / "data" / "quick.state").exists()
    desk.tap("b", "b")
    assert desk.typed() == b"AB"
    desk.hotkey("g")
    assert "Loaded" in desk.player.notice
    desk.tap("c", "c")
    assert desk.typed() == b"AC"


def test_a_state_that_cannot_be_saved_or_loaded_is_a_notice(desk, tmp_path):
    (tmp_path / "data").write_text("a file")
    desk.hotkey("k")
    assert "not saved" in desk.player.notice
    (tmp_path / "data").unlink()
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "quick.state").write_text("rubbish")
    machine = desk.machine
    desk.hotkey("g")
    assert "not loaded" in desk.player.notice and "quick.state" in desk.player.notice
    assert desk.machine is machine and desk.player.running


class Hand:
    """On the mouse, in Mosaic."""

    def __init__(self):
        self.desk = Desk("mosaic")
        self.address = self.desk.session.assembly.symbols

    def over(self, x, y):
        area = self.desk.window.screen.views[0].picture.active
        return area.x - (-x * area.width // 640), area.y - (-y * area.height // 200)

    def move(self, x, y):
        self.desk.post(pygame.MOUSEMOTION, pos=self.over(x, y))

    def pointer(self):
        self.desk.settle()
        self.desk.frames(2)
        x, y, peek = self.address["pointer_x"], self.address["pointer_y"], self.desk.machine.peek
        return peek(x) | peek(x + 1) << 8, peek(y)


@pytest.fixture
def hand(unseen_display):
    return Hand()


def test_the_programs_pointer_follows_the_hosts_from_the_start_with_no_drift(hand):
    for place in (100, 50), (639, 199), (0, 3):
        hand.move(*place)
        assert hand.pointer() == place
    for step in range(30):
        hand.move(step * 211 % 700 - 30, step * 37 % 200)
        hand.desk.frames(step % 2)
    hand.move(123, 45)
    assert hand.pointer() == (123, 45)


def test_a_click_on_a_still_mouse_leaves_the_pointer_where_a_key_put_it(hand):
    hand.move(100, 50)
    hand.pointer()
    hand.desk.tap("right")
    hand.desk.frames(10)
    moved = hand.pointer()
    assert moved != (100, 50)
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        hand.desk.post(kind, pos=hand.over(100, 50), button=pygame.BUTTON_LEFT)
    assert hand.pointer() == moved
    hand.desk.session.poll("a tile", lambda: " 80 " in screen_text(hand.desk.machine.vdc), 30)
    hand.move(101, 50)
    assert hand.pointer() == (101, 50)
