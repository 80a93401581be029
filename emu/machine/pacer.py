"""Feeding queued keys and mouse movements to the machine, at a pace at which a program loses none.

The mouse reports only movement. To put a program's pointer in a given place, the two keep a convention:
a count is a pixel, and the program clamps its pointer to the screen, so a long push ends in a corner.
"""

from collections.abc import Sequence
from dataclasses import replace

from emu.addresses import KEY_BUFFER_SIZE, KEY_COUNT
from emu.chips import NO_LINES
from emu.keys import Chord
from emu.machine import banks
from emu.machine.board import Board
from emu.machine.history import History, logged
from emu.machine.ports import KeyChange, MouseStep

SCANS = 2  # each change of keys stands until the keyboard has been read in this many frames
SCAN_TIMEOUT = 120  # frames, for a program that does not read it
BUFFER_TIMEOUT = 600  # frames, for a program that never empties the KERNAL's buffer
BACKLOG = 8  # changes; with more than these waiting, someone is typing ahead and not playing
WIDTH, HEIGHT = 640, 200
MAX_COUNTS = 31  # a frame: the position has six bits, so more would read as a move the other way
START_FRAMES = 20  # that a program gets to place its pointer and begin reading the mouse
PAUSE = MouseStep()


class InputPacer:
    """Makes one change of the keys, and one of the mouse, at the start of each frame."""

    def __init__(self, board: Board, history: History) -> None:
        self._board, self._queue, self.history = board, board.input_queue, history

    @property
    def busy(self) -> bool:
        return self._queue.is_busy

    @property
    def typing(self) -> bool:
        return bool(self._queue.keys or self._queue.scans_owed)

    @property
    def holding(self) -> bool:
        """Whether keys are down, with nothing queued that would release them."""
        return bool(self._queue.held and not self._queue.keys)

    @logged
    def type(self, chords: Sequence[Chord]) -> None:
        """Press and release each chord in turn."""
        for chord in chords:
            self._queue.keys += KeyChange(chord, waits_for_room=True), KeyChange(())

    @logged
    def hold(self, chord: Chord) -> None:
        """Have just these keys down, once the program has seen every earlier change."""
        queue = self._queue
        queue.keys.append(KeyChange(chord, bool(chord) and len(queue.keys) - queue.next_key > BACKLOG))

    @logged
    def wait_for_scan(self) -> None:
        """Change no key until the keyboard is being read."""
        self._queue.scans_owed, self._queue.unread_frames = SCANS, 0
        self._board.keyboard.was_read = False

    @logged
    def release_keys(self) -> None:
        """Release the keys that it holds, and drop whatever was still to be typed."""
        self._queue.keys, self._queue.next_key = [], 0
        self._set_keys(())

    @logged
    def move(self, dx: int, dy: int) -> None:
        self._queue.mouse += MouseStep(dx, dy), PAUSE, PAUSE  # the program gets a whole frame to read it
        self._queue.position = None

    @logged
    def point_at(self, x: int, y: int, width: int = WIDTH) -> None:
        """Move the program's pointer to that pixel of a screen."""
        queue, x, y = self._queue, min(max(x, 0), width - 1), min(max(y, 0), HEIGHT - 1)
        if queue.position is None:
            right, low = x >= width // 2, y >= HEIGHT // 2  # from the nearest corner the way back is short
            queue.mouse.append(MouseStep(width if right else -width, HEIGHT if low else -HEIGHT))
            queue.position = right * (width - 1), low * (HEIGHT - 1)
        last = queue.mouse.pop() if queue.mouse and queue.mouse[-1].can_merge else PAUSE
        dx, dy = last.dx + x - queue.position[0], last.dy + y - queue.position[1]
        queue.mouse.append(MouseStep(dx, dy, can_merge=True))
        queue.position = x, y

    @logged
    def set_button(self, button: str, down: bool) -> None:
        self._queue.mouse += MouseStep(button=button, down=down), PAUSE

    def forget_position(self) -> None:
        """Note that the program may have moved its pointer by itself, as it does for a key."""
        if self._queue.position:
            self._forget_position()

    @logged
    def _forget_position(self) -> None:
        self._queue.position = None

    def wait_for_program(self) -> None:
        """Drop what the mouse had for the last program, and give the next one time to start."""
        if not self.history.replaying:  # there it has been done already, and would start a new future
            self._pause_mouse()

    @logged
    def _pause_mouse(self) -> None:
        self._queue.mouse, self._queue.position = [PAUSE] * START_FRAMES, None
        self._board.mouse.lines = NO_LINES

    def tick(self) -> None:
        """Make the changes that are due. Call it between instructions."""
        now, frame = self._board.now, self._board.standard.frame_cycles
        if now >= self._queue.deadline:
            self._tick_keys()
            self._tick_mouse()
            self._queue.next_tick = (now // frame + 1) * frame

    def _tick_keys(self) -> None:
        queue, keyboard = self._queue, self._board.keyboard
        was_read, keyboard.was_read = keyboard.was_read, False
        if queue.scans_owed:
            queue.unread_frames = 0 if was_read else queue.unread_frames + 1
            queue.scans_owed -= was_read or queue.unread_frames > SCAN_TIMEOUT
        if queue.scans_owed or not queue.keys:
            return
        change = queue.keys[queue.next_key]
        if change.waits_for_room and self._buffer_is_full():
            return
        # Keys go up before others go down, or a scan under way would give a new key the old SHIFT.
        kept = tuple(name for name in queue.held if name in change.chord)
        if kept != queue.held and len(kept) < len(change.chord):
            self._set_keys(kept)
            queue.scans_owed = 1
            return
        self._set_keys(change.chord)
        queue.scans_owed, queue.next_key = SCANS, (queue.next_key + 1) % len(queue.keys)
        if not queue.next_key:
            queue.keys = []

    def _buffer_is_full(self) -> bool:
        count, size = (banks.peek(self._board, address, "ram00") for address in (KEY_COUNT, KEY_BUFFER_SIZE))
        self._queue.full_frames = self._queue.full_frames + 1 if count == size else 0
        return 0 < self._queue.full_frames < BUFFER_TIMEOUT

    def _set_keys(self, chord: Chord) -> None:
        for name in sorted({*self._queue.held} ^ {*chord}):
            self._board.set_key(name, name in chord)
        self._queue.held = chord

    def _tick_mouse(self) -> None:
        steps = self._queue.mouse
        step = steps.pop(0) if steps else PAUSE
        if step.button:
            self._board.mouse.set_button(step.button, step.down)
        dx, dy = (min(max(rest, -MAX_COUNTS), MAX_COUNTS) for rest in (step.dx, step.dy))
        self._board.mouse.move(dx, dy)
        if (dx, dy) != (step.dx, step.dy):
            steps.insert(0, replace(step, dx=step.dx - dx, dy=step.dy - dy))
