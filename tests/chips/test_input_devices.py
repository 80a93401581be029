"""The keyboard, the joystick and the 1351 mouse, as the lines that they pull."""

import pytest

from emu.chips.joystick import Joystick
from emu.chips.keyboard import Keyboard
from emu.chips.mouse import Mouse
from emu.errors import EmuError
from emu.keys import MATRIX, OFF_MATRIX

NO_COLUMNS, NO_ROWS = 0x7FF, 0xFF


def holding(*names):
    keyboard = Keyboard()
    for name in names:
        keyboard.set_key(name, True)
    return keyboard


def test_each_key_passes_a_low_either_way_between_its_own_lines_only():
    for name, (column, row) in MATRIX.items():
        keyboard, both_low = holding(name), (NO_COLUMNS ^ 1 << column, NO_ROWS ^ 1 << row)
        assert keyboard.sense(both_low[0], NO_ROWS) == both_low
        assert keyboard.sense(NO_COLUMNS, both_low[1]) == both_low
        assert keyboard.sense(1 << column, NO_ROWS) == (1 << column, NO_ROWS)


def test_three_corners_of_a_rectangle_make_a_phantom_fourth():
    _, rows = holding("W", "A", "R").sense(NO_COLUMNS ^ 1 << MATRIX["D"][0], NO_ROWS)
    assert not rows & 1 << MATRIX["D"][1]


def test_a_released_key_connects_nothing():
    keyboard = holding("A")
    keyboard.set_key("A", False)
    assert keyboard.sense(0, NO_ROWS) == (0, NO_ROWS)


@pytest.mark.parametrize("name", OFF_MATRIX)
def test_a_key_with_its_own_wire_is_not_in_the_matrix(name):
    keyboard = holding(name)
    assert [other for other in (*MATRIX, *OFF_MATRIX) if keyboard.is_down(other)] == [name]
    assert keyboard.sense(0, NO_ROWS) == (0, NO_ROWS)


def test_a_joystick_pulls_the_lines_of_what_is_held_now():
    joystick = Joystick()
    joystick.hold(["UP", "fire"])
    assert joystick.lines == 0b11101110
    joystick.hold(["DOWN", "RIGHT"])
    assert joystick.lines == 0b11110101


def test_the_mouse_reports_its_position_modulo_64_with_y_counting_up():
    mouse = Mouse()
    for step in range(1, 200):
        mouse.move(1, 1)
        assert tuple(pot >> 1 & 63 for pot in mouse.pots()) == (step % 64, -step % 64)
        assert 64 <= mouse.pots()[0] < 192


def test_the_mouse_buttons_are_fire_and_up():
    mouse = Mouse()
    mouse.set_button("left", True)
    assert mouse.lines == 0b11101111
    mouse.set_button("right", True)
    mouse.set_button("left", False)
    assert mouse.lines == 0b11111110


def test_unknown_names_are_errors():
    with pytest.raises(EmuError, match="'JUMP'.*FIRE"):
        Joystick().hold(["JUMP"])
    with pytest.raises(EmuError, match="'middle'.*left"):
        Mouse().set_button("middle", True)
    with pytest.raises(EmuError, match="'F9'"):
        holding("F9")
