"""Play in a window: each pass of its loop takes input, runs the machine and draws."""

import time

import pygame

from emu.debug.monitor import Monitor
from emu.host import saved_states
from emu.host.desktop_window import DesktopWindow
from emu.host.player import Player, PlayOptions
from emu.host.window_input import WindowInput
from emu.host.window_screen import WindowScreen

KEY_REPEAT = 400, 35  # milliseconds, in the menu and at the monitor's prompt
PADS_START = 30  # updates after which to look for game pads, which can take SDL a while
AFTER_INPUT, AFTER_DRAWING = 60, 3  # updates before the window counts as idle
IDLE_FRAMES = 3  # in each update from then on
OFFER_SECONDS = 15  # for which the offer to resume stays, if the command named a program


def play(monitor: Monitor, options: PlayOptions) -> None:
    player = Player(monitor, options)
    try:
        window = Window(player, options.fullscreen, resumes=not (options.is_scripted or options.rebuilder))
        try:
            while not player.finished:
                window.update()
                window.wait()
        finally:
            window.close()
    finally:
        player.close()
        pygame.display.quit()


class Window:
    def __init__(self, player: Player, fullscreen: bool = False, resumes: bool = False) -> None:
        """One that `resumes` offers the state in which the last was closed, and keeps its own."""
        self.player, chosen = player, player.preferences
        self.screen = WindowScreen(
            player, DesktopWindow(chosen.window_size, fullscreen or chosen.full_screen)
        )
        self._input, self._updates = WindowInput(player, self.screen), 0
        self._idle_from = AFTER_INPUT
        self._resumes, self._offer_ends = resumes, time.perf_counter() + OFFER_SECONDS
        player.tell_of_other_disks()
        if not player.debugger.running:
            self._input.enter_debugger(player.stop())
        elif resumes and not player.has_played and (closed := saved_states.closing_paths()):
            when = saved_states.saved_at(closed[0])
            self.screen.strip.offer = f"Resume where you left off ({when}): click here, or press Alt+Z"

    def update(self) -> None:
        player, screen = self.player, self.screen
        for event in pygame.event.get():
            was_running, self._idle_from = player.debugger.running, self._updates + AFTER_INPUT
            self._input.handle(event)
            if screen.shows_panel and event.type != pygame.MOUSEMOTION:
                self._after_input(was_running)
        if player.source_changed() and player.rebuild():
            self._input.keys.release_all()
            if not player.debugger.running:
                self._input.enter_debugger(player.stop())
        self._input.poll_pads()
        if player.has_played or (player.session.program and time.perf_counter() > self._offer_ends):
            screen.strip.offer = ""
        self._advance()
        if not player.is_booting and screen.draw():
            self._idle_from = max(self._idle_from, self._updates + AFTER_DRAWING)
        if not screen.shows_panel:
            screen.desktop.note_size()
        self._updates += 1
        if self._updates == PADS_START:
            self._input.pads.start()

    def wait(self) -> None:
        """Sleep until the next update. If idle, run ahead first: waking costs more than a frame."""
        frames = IDLE_FRAMES if self._updates > self._idle_from and not self.player.plays_a_note else 1
        for _ in range(frames - 1):
            self._advance()
        self.player.wait_for_frame(frames)

    def close(self) -> None:
        player = self.player
        self.screen.desktop.close()
        if self._resumes:
            player.remember_program()
            # A window that was only looked at must not take the place of the one that it offered.
            if player.has_played or (player.session.program and not self.screen.strip.offer):
                saved_states.save_on_closing(player)

    def _advance(self) -> None:
        if stop := self.player.advance():
            self._input.enter_debugger(stop)
        repeats = self.player.is_in_menu or not self.player.debugger.running
        pygame.key.set_repeat(*(KEY_REPEAT if repeats else (0,)))

    def _after_input(self, was_running: bool) -> None:
        if not (was_running and self.player.debugger.running):
            self.screen.panel.invalidate()
        if self.player.debugger.running and not was_running:
            self._advance()  # so that a step is over before the next command's keys arrive
