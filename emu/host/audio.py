"""Capture the SID's register writes in each frame, and send them to the sound process."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from emu.chips.sid import GATE
from emu.machine.machine import Machine

Step = tuple[int, int, int]  # as speaker.py takes them: cycles to wait, a register, its value
NO_REGISTER = -1
REGISTERS = 0x19  # that can be written
CONTROLS = 0x04, 0x0B, 0x12  # of the three voices; sustain and release are two registers on
RESTART_CYCLES = 40_000  # for an envelope to reach zero, even if its delay bug strikes
MAX_WAITING = 30  # frames that the sound process may leave unread
START_PATIENCE = 4  # seconds from the start of play, within which a first note waits for the sound process
# A tenth of a second of a triangle wave at 440 Hz, with a short decay:
BEEP = [(0, 0x18, 15), (0, 0x00, 0x32), (0, 0x01, 0x1C), (0, 0x05, 0x05), (0, 0x06, 0), (0, 0x04, 0x11)]
BEEP += [(100_000, 0x04, 0x10)]
_RELEASE = [(0, control + offset, 0) for control in CONTROLS for offset in (2, 0)]
_RELEASE += [(RESTART_CYCLES, NO_REGISTER, 0)]


class Speaker:
    """The pipe to the sound process. A thread does the blocking I/O."""

    def __init__(self) -> None:
        self.problem = ""
        self.gain = 1.0
        self._is_open = False
        self._lines: SimpleQueue[str] = SimpleQueue()
        self._process: subprocess.Popen[str] | None = None

    @property
    def is_starting(self) -> bool:
        return bool(self._process) and not (self._is_open or self.problem)

    def start(self) -> None:
        if self._process or self.problem:
            return
        if not find_spec("pyresidfp"):
            self.problem = "it needs pyresidfp, which `pip install --only-binary :all: pyresidfp` adds"
            return
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", Path(__file__).with_name("speaker.py")],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # ALSA prints a page for a missing device
                text=True,
                bufsize=1,
                start_new_session=True,  # Ctrl+C at the monitor's prompt is not for it
            )
        except OSError as error:
            self.problem = f"its process cannot be started: {error.strerror}"
        else:
            Thread(target=self._serve, args=[self._process], daemon=True).start()

    def send(self, clock_hz: int, steps: list[Step]) -> bool:
        """Queue the steps. Returns False if they were dropped."""
        if is_taken := (self._is_open or self.is_starting) and self._lines.qsize() < MAX_WAITING:
            self._lines.put(json.dumps([clock_hz, steps, self.gain]) + "\n")
        return is_taken

    def close(self) -> None:
        if self._process:
            self._lines.put("")
            self._process.kill()
            self._process.wait()

    def _serve(self, process: subprocess.Popen[str]) -> None:
        answer = ""
        with suppress(OSError), process:
            assert process.stdin and process.stdout
            answer = process.stdout.readline()
            self._is_open = answer == "\n"
            while self._is_open and (line := self._lines.get()):
                process.stdin.write(line)
        self._is_open, self.problem = False, answer.strip() or "its process has failed"


def has_note(machine: Machine) -> bool:
    return any(machine.board.sid.registers[control] & GATE for control in CONTROLS)


class Audio:
    def __init__(self, speaker: Speaker, warn: Callable[[str], None]) -> None:
        self._speaker, self._warn = speaker, warn
        self._has_warned = self._is_playing = False
        self._played_until: tuple[Machine, int] | None = None
        self._registers = b""  # as they were then
        self._has_first_note, self._patience_ends = False, time.perf_counter() + START_PATIENCE

    @property
    def is_late(self) -> bool:
        """Whether a note has begun that the sound process is not ready for, and is worth waiting with."""
        return (
            self._has_first_note and self._speaker.is_starting and time.perf_counter() < self._patience_ends
        )

    def set_volume(self, per_cent: int) -> None:
        self._speaker.gain = (per_cent / 100) ** 2  # which the ear takes for even steps

    def beep(self, machine: Machine) -> None:
        """Play a short note of our own, to judge the volume by."""
        self._speaker.start()
        self._speaker.send(machine.standard.clock_hz, [*_RELEASE, *BEEP])
        self._played_until = None

    @contextmanager
    def capturing(self, machine: Machine) -> Iterator[None]:
        """Record the SID's writes during the `with` block, then play them."""
        sid, began, was_playing, self._is_playing = machine.board.sid, machine.now, self._is_playing, True
        steps = self._resync_steps(machine)
        changes = sid.changes = []
        try:
            yield
        finally:
            sid.changes = None
        last = began
        for now, register, value in *changes, (machine.now, NO_REGISTER, 0):
            steps.append((now - last, register, value))
            last = now
        is_gated = has_note(machine)
        if was_playing or is_gated:  # not before a frame has been shown, if it can wait
            self._speaker.start()
        is_wanted = not self._speaker.is_starting or (is_gated and not self._has_first_note)
        self._has_first_note |= is_gated
        is_whole = 2 * (machine.now - began) > machine.standard.frame_cycles  # a debugger's step is silent
        is_played = is_whole and is_wanted and self._speaker.send(machine.standard.clock_hz, steps)
        self._played_until = (machine, machine.now) if is_played else None
        self._registers = bytes(sid.registers)
        if self._speaker.problem and is_gated and not self._has_warned:
            self._has_warned = True
            self._warn(f"No sound: {self._speaker.problem}")

    def silence(self, machine: Machine) -> None:
        if self._is_playing:
            self._is_playing = False
            self._speaker.send(machine.standard.clock_hz, [])

    def close(self) -> None:
        self._speaker.close()

    def _resync_steps(self, machine: Machine) -> list[Step]:
        """Steps that bring the synthesizer to the SID's state after a poke, a reset or a restore."""
        registers = machine.board.sid.registers[:REGISTERS]
        if self._played_until == (machine, machine.now):
            return [(0, at, value) for at, value in enumerate(registers) if value != self._registers[at]]
        for control in CONTROLS:
            if registers[control + 2] < 0x10:  # with no sustain, the note may have died away long ago
                registers[control] &= ~GATE
        gates_last = sorted(range(REGISTERS), key=CONTROLS.__contains__)
        return [*_RELEASE, *((0, at, registers[at]) for at in gates_last)]
