"""What the window and the terminal share: pacing, input, notices, and when play ends."""

import time
from contextlib import nullcontext
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from textwrap import wrap

from emu.chips import NEVER
from emu.debug.debugger import Stop
from emu.debug.monitor import Monitor
from emu.debug.rebuilder import Rebuilder
from emu.errors import EmuError
from emu.host.audio import Audio, Speaker, has_note
from emu.host.hotkeys import BY_LETTER, MENU_KEY, Hotkey
from emu.host.rewind import Rewind
from emu.host.screen_choice import ScreenChoice, Screens
from emu.keys import Chord, chord_for_char
from emu.machine import pacer
from emu.machine.machine import Machine
from emu.runner import launch
from emu.runner.programs import find_program
from emu.storage.preferences import Preferences, add_recent, read_preferences
from emu.video import vic_memory
from emu.video.screens import Screen, VdcScreen, VicScreen

WARP_SLICE = 1 / 30  # seconds that the machine may run between polls for input
MAX_LAG = 0.02  # seconds; time lost beyond this is given up, not made up in a burst
NOTICE_SECONDS, ERROR_SECONDS = 4, 12
BOOT_TIME = 400_000  # cycles after power-on that are worth neither waiting for nor drawing
CAPTURE_LINES = 48, 96, 144, 192  # at which the VIC's memory is copied for the lines that follow


@dataclass(frozen=True)
class PlayOptions:
    """What the command line asks of the window or the terminal."""

    warp: bool = False
    fullscreen: bool = False
    end_time: int = NEVER  # the machine's time at which play ends
    debugcart: bool = False  # play ends when the program writes to $D7FF
    mute: bool = False
    rebuilder: Rebuilder | None = None  # under --watch
    screens: Screens = ()  # by their columns; by default, the one that the program is using

    @property
    def is_scripted(self) -> bool:
        return self.debugcart or self.end_time != NEVER


class Player:
    def __init__(self, monitor: Monitor, options: PlayOptions) -> None:
        self.monitor, self.debugger, self.session = monitor, monitor.debugger, monitor.debugger.session
        self._options, self._rebuilder = options, options.rebuilder
        self._began = self.machine.now
        monitor.warp |= options.warp
        self.choice = ScreenChoice(options.screens)
        self._captures: list[vic_memory.Capture] = []
        self.paused = self.shows_overlay = self.has_quit = self._has_told_of_both = False
        self.is_in_menu = False
        self.has_played = self.machine.pacer.typing  # whether the program has had a key, click or joystick
        self._rewind: Rewind | None = None
        self._rewind_ends = 0.0
        self._notice, self._notice_ends = "", 0.0
        self._due = time.perf_counter()
        self._host_pointer: tuple[int, int, int] | None = None
        self._buttons_down: set[str] = set()
        self.machine.pacer.wait_for_program()
        self.session.warning_listeners.append(self._show_warning)
        self._switches: dict[str, set[str]] = {}  # the joystick's, by what holds them
        self.preferences = self._read_preferences()
        self.joystick, self.muted = self.preferences.joystick_keys, options.mute or self.preferences.mute
        if self.joystick:
            self.notify("The arrows and Space are the joystick: Alt+J makes them keys again")
        self._audio = Audio(Speaker(), self.session.warn)
        self.volume = self.preferences.volume
        self._audio.set_volume(self.volume)

    def close(self) -> None:
        self._audio.close()
        self.session.warning_listeners.remove(self._show_warning)

    @property
    def machine(self) -> Machine:
        return self.session.machine

    @property
    def running(self) -> bool:
        has_no_build = self._rebuilder and self._rebuilder.is_waiting
        return self.debugger.running and not (self.paused or self.is_in_menu or self._rewind or has_no_build)

    @property
    def is_booting(self) -> bool:
        return self.running and self.machine.now < BOOT_TIME and not self.session.program

    @property
    def plays_a_note(self) -> bool:
        return self._is_audible and has_note(self.machine)

    @property
    def finished(self) -> bool:
        out_of_time = self.machine.now >= self._options.end_time
        return self.has_quit or self.monitor.has_quit or out_of_time or self._has_exit_code

    @property
    def notice(self) -> str:
        """What the user should be told just now, if anything."""
        if self._rewind:
            return "This is as far back as it goes" if self._rewind.is_at_start else "Going back"
        if self._notice and time.perf_counter() < self._notice_ends:
            return self._notice
        return "Paused: Alt+P goes on" if self.paused else ""

    @property
    def error(self) -> list[str]:
        """The error of the last build under --watch, as lines."""
        return self._rebuilder.error.splitlines() if self._rebuilder else []

    @property
    def screens(self) -> list[Screen]:
        machine, captures = self.machine, self._captures if self.running else ()
        shown = self.choice.shown(machine, self.running)
        return [VicScreen(machine, captures) if columns == 40 else VdcScreen(machine) for columns in shown]

    def advance(self) -> Stop | None:
        """Run for a frame, or in warp for a moment. Returns the stop, if the debugger came to one."""
        stop, slice_ends = None, time.perf_counter() + WARP_SLICE
        self._go_back()
        while self.running and not (self.finished or self._waits_for_sound):
            stop = self._run_frame()
            if stop or not self._warping or time.perf_counter() >= slice_ends:
                break
        if self.choice.hides_graphics and not self._has_told_of_both:
            self._has_told_of_both = True
            self.notify("The 40-column screen is in use too: Alt+X shows it, and again both")
        if not self._is_audible:
            self._audio.silence(self.machine)
        return stop

    def wait_for_frame(self, frames: int = 1) -> None:
        """Sleep until the next frame is due, after so many have been run."""
        standard, now = self.machine.standard, time.perf_counter()
        period = 0 if self.running and self._warping else standard.frame_cycles / standard.clock_hz
        self._due = max(self._due + frames * period, now - MAX_LAG)
        if self._due > now:
            time.sleep(self._due - now)

    def notify(self, notice: str, seconds: float = NOTICE_SECONDS) -> None:
        self._notice, self._notice_ends = notice, time.perf_counter() + seconds

    def intercept_key(self, key: str, alt: bool) -> Hotkey | bool:
        """Offer a key, by SDL's name: False if it is for the machine, True if it is used up, or a hotkey."""
        was_shown = self.shows_overlay
        if hotkey := (alt or was_shown) and BY_LETTER.get(key):
            self.shows_overlay = False
            return hotkey
        self.shows_overlay = key == MENU_KEY and not was_shown
        return was_shown or self.shows_overlay

    def report(self, error: EmuError) -> None:
        self.notify(str(error).partition("\n")[0], ERROR_SECONDS)

    def start(self, name: str) -> bool:
        """Run another program. If it cannot be started, return False: the one that is running goes on."""
        try:
            launch.start(self.session, find_program(name))
        except EmuError as error:
            self.report(error)
            return False
        self.machine.pacer.wait_for_program()
        self.resume()
        self.has_played = True
        self.remember_program()
        self.notify(f"Running {Path(name).name}")
        return True

    def tell_of_other_disks(self) -> None:
        if len(self.session.drive_host.disk_in(8).companions) > 1:
            self.notify("The zip has more disks: F12, and then Disks, changes them")

    def remember_program(self) -> None:
        if self.session.program and self.session.program.path:
            add_recent("recent_programs", self.session.program.path)

    def set_volume(self, per_cent: int) -> None:
        self.volume = per_cent
        self._audio.set_volume(per_cent)
        self._audio.beep(self.machine)

    def rewind(self, seconds: float) -> None:
        """Run the picture back from now until that many seconds have passed. Play goes on from there."""
        self._rewind_ends = time.perf_counter() + seconds
        if seconds and not self.debugger.running:
            self.notify("The debugger has its own ways back")
        elif seconds and not self._rewind:
            self._rewind = Rewind(self.machine)

    def source_changed(self) -> bool:
        return bool(self._rebuilder and self._rebuilder.watcher.has_news())

    def rebuild(self) -> bool:
        """Rebuild if a source has changed. Returns whether the program has restarted."""
        if not (self._rebuilder and self._rebuilder.watcher.is_stale() and self._rebuilder.rebuild()):
            return False
        self.machine.pacer.wait_for_program()
        if (end := self._options.end_time) != NEVER:
            self._options = replace(self._options, end_time=end - self._began + self.machine.now)
        self.paused, self._began = False, self.machine.now
        self.notify(self._rebuilder.news)
        return True

    def resume(self) -> None:
        self.paused = False
        self.debugger.resume()

    def stop(self) -> Stop:
        self.paused = False
        return self.debugger.pause()

    def tap(self, chord: Chord) -> None:
        if self.running:
            self.has_played = True
            self.machine.pacer.type([chord])
            self.machine.pacer.forget_position()

    def type(self, text: str) -> None:
        missing = []
        for char in text.replace("\r\n", "\n"):
            if chord := chord_for_char(char):
                self.tap(chord)
            else:
                missing.append(char)
        if missing:
            first = f"{missing[0]!r} (U+{ord(missing[0]):04X})"
            self.notify(f"The C-128 has no key for {first}: {len(missing)} skipped")

    def hold_joystick(self, holder: str, switches: set[str]) -> None:
        """Set the switches that `holder` (the keys or the pads) closes. The joystick gets their union."""
        if switches != self._switches.get(holder, set()):  # any input ends a replay
            self._switches[holder], self.has_played = switches, True
            self.machine.hold_joystick(sorted(set().union(*self._switches.values())))

    def point(self, across: Fraction, down: Fraction, columns: int) -> None:
        """Move the program's pointer this far across and down a screen, if the host's has moved."""
        place = int(across * 8 * columns), int(down * pacer.HEIGHT), 8 * columns
        if self.debugger.running and not self._rewind and place != self._host_pointer:
            if self._host_pointer and self._host_pointer[2] != place[2]:
                self.machine.pacer.forget_position()
            self._host_pointer = place
            self.machine.pacer.point_at(*place)

    def set_button(self, button: str, down: bool) -> None:
        if down and self.shows_overlay:
            self.shows_overlay = False
        elif self.running if down else button in self._buttons_down:
            (self._buttons_down.add if down else self._buttons_down.remove)(button)
            self.machine.pacer.set_button(button, down)
            self.has_played = True

    @property
    def _warping(self) -> bool:
        """Whether to run unpaced. Warp pauses while a key is held, or the shortest press would repeat."""
        return (self.monitor.warp or self.is_booting) and not self.machine.pacer.holding

    @property
    def _is_audible(self) -> bool:
        return self.running and not (self.muted or self.monitor.warp or self._warping)

    @property
    def _waits_for_sound(self) -> bool:
        """A tune at the very start waits for the sound process, unless somebody is typing."""
        return self._audio.is_late and self._is_audible and not self.machine.pacer.typing

    @property
    def _has_exit_code(self) -> bool:
        return self._options.debugcart and self.machine.board.debug_cart.exit_code is not None

    def _go_back(self) -> None:
        if not self._rewind or self._rewind.machine is not self.machine:
            self._rewind = None
        elif time.perf_counter() < self._rewind_ends and self.debugger.running:
            self._rewind.step()
        else:
            self._rewind.finish()
            self._rewind, self._host_pointer, self._switches = None, None, {}

    def _run_frame(self) -> Stop | None:
        with self._audio.capturing(self.machine) if self._is_audible else nullcontext():
            stop = self._run_slices()
        if self.machine.drives.current.is_loading:
            self.machine.pacer.wait_for_program()
        if self._has_exit_code:
            return None
        if stop and stop.fault and self._options.is_scripted:
            raise stop.fault
        return stop

    def _run_slices(self) -> Stop | None:
        """Run a frame; to its end if the VIC is shown. If it splits or scrolls, copy memory on the way.

        Such a program changes a row as soon as the beam has passed it, so the end of the frame is too late.
        """
        machine, self._captures = self.machine, []
        vic, frame_cycles = machine.board.vic, machine.standard.frame_cycles
        if 40 not in self.choice.shown(machine):
            return self.debugger.run(min(self.session.after(1), self._options.end_time))
        start = machine.now - machine.now % frame_cycles
        is_busy = len(vic.display_bands(start // vic.line_cycles - vic.lines, start // vic.line_cycles)) > 1
        for line in *(CAPTURE_LINES if is_busy and not self._warping else ()), vic.lines:
            if stop := self.debugger.run(min(start + line * vic.line_cycles, self._options.end_time)):
                return stop
            if line < vic.lines:
                self._captures.append(vic_memory.capture(vic, machine.now))
        return None

    def _show_warning(self, text: str) -> None:
        self.notify(f"Warning: {text}", ERROR_SECONDS)

    def _read_preferences(self) -> Preferences:
        try:
            return read_preferences()
        except EmuError as error:
            self.session.warn(f"{error}. It is left as it is, and no setting is remembered")
            return Preferences()


def fold_error(error: list[str], columns: int, rows: int) -> list[str]:
    """Wrap an error to `columns`, and cut it to `rows`."""
    lines = [part for line in error for part in wrap(line, columns, subsequent_indent="  ")]
    return lines if len(lines) <= rows else [*lines[: max(1, rows - 1)], "..."]
