"""The 1351 mouse in proportional mode.

Documented (1351 user's manual): bits 1-6 of each paddle value are the position modulo 64; the left button
is the joystick's FIRE line and the right its UP line. Guessed: the values stay within 64-191.
Not modelled: joystick mode, the noise in bit 0, and the 512 cycles that the SID takes to measure.
"""

from dataclasses import dataclass

from emu.chips import PORT_LINES
from emu.errors import EmuError

BUTTONS = {"left": PORT_LINES["FIRE"], "right": PORT_LINES["UP"]}
_PADDLE_VALUES = [position << 1 | (0x80 if position < 32 else 0) for position in range(64)]


@dataclass(slots=True)
class Mouse:
    x: int = 0
    y: int = 0  # counts up as the mouse moves up the screen
    lines: int = 0xFF  # active low

    def move(self, dx: int, dy: int) -> None:
        """Move right by `dx` counts and down the screen by `dy`."""
        self.x = (self.x + dx) % 64
        self.y = (self.y - dy) % 64

    def set_button(self, button: str, down: bool) -> None:
        line = BUTTONS.get(button.lower())
        if line is None:
            raise EmuError(f"the mouse has no {button!r} button: choose from {', '.join(BUTTONS)}")
        self.lines = self.lines & ~line if down else self.lines | line

    def pots(self) -> tuple[int, int]:
        """Return the paddle values, X and Y."""
        return _PADDLE_VALUES[self.x], _PADDLE_VALUES[self.y]
