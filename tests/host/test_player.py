"""Pacing and the end of play, against a clock that the test moves."""

import os
import subprocess
import sys

import pygame
import pytest

from emu.errors import MachineFault
from emu.host import player as player_module
from emu.host import window
from emu.host.player import Player, PlayOptions
from tests.host.rig import assembled, running_monitor


class Clock:
    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(player_module, "time", clock := Clock())
    return clock


def machine_seconds(player, frames):
    began = player.machine.now
    for _ in range(frames):
        player.advance()
        player.wait_for_frame()
    return (player.machine.now - began) / player.machine.standard.clock_hz


def test_the_machine_keeps_to_the_clock_and_does_not_make_up_for_a_stall(clock):
    player = Player(running_monitor(), PlayOptions(mute=True))
    assert machine_seconds(player, 10) == pytest.approx(clock.now, rel=0.001)
    clock.now = 60
    assert machine_seconds(player, 10) == pytest.approx(clock.now - 60, abs=0.04)


def test_an_idle_window_wakes_for_every_third_frame_in_true_time_until_an_event_comes(clock, desk):
    def frames_in_a_wait():
        machine, then = desk.window.player.machine, clock.now
        began = machine.now
        desk.window.update()
        desk.window.wait()
        assert clock.now - then == pytest.approx((machine.now - began) / machine.standard.clock_hz, rel=0.01)
        return round((machine.now - began) / machine.standard.frame_cycles)

    desk.window.wait()
    waits = [frames_in_a_wait() for _ in range(100)]
    assert set(waits[:30]) == {1} and set(waits[-20:]) == {3}
    pygame.event.post(pygame.event.Event(pygame.USEREVENT))
    assert {frames_in_a_wait() for _ in range(50)} == {1}


def test_warp_does_not_wait_except_while_a_key_is_held(clock):
    monitor = running_monitor()
    end = monitor.debugger.session.after(10)
    player = Player(monitor, PlayOptions(warp=True, end_time=end))
    player.machine.pacer.hold(("A",))
    player.session.run(time=player.session.after(2))
    assert machine_seconds(player, 2) == pytest.approx(clock.now, rel=0.001)
    player.machine.pacer.hold(())
    then = clock.now
    player.advance()
    assert player.finished and clock.now == then


def test_play_ends_at_the_end_time(unseen_display):
    monitor = running_monitor()
    end = monitor.debugger.session.after(3) + 100
    window.play(monitor, PlayOptions(end_time=end))
    assert 0 <= monitor.machine.now - end < 10


def test_play_ends_when_the_program_writes_its_exit_code(unseen_display):
    monitor = running_monitor(assembled("lda #7\nsta $D7FF\n.byte 2"))
    window.play(monitor, PlayOptions(debugcart=True))
    assert monitor.machine.board.debug_cart.exit_code == 7


@pytest.mark.parametrize("options", [PlayOptions(debugcart=True), PlayOptions(end_time=10**9)])
def test_a_fault_is_raised_when_play_is_scripted(unseen_display, options):
    with pytest.raises(MachineFault, match="JAM"):
        window.play(running_monitor(assembled(".byte 2")), options)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("settings", "answer"),
    [({}, "False"), ({"WAYLAND_DISPLAY": "absent"}, "False"), ({"SDL_VIDEODRIVER": "offscreen"}, "True")],
)
def test_only_a_display_that_works_or_was_chosen_counts_and_asking_is_silent(settings, answer):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR", "PYGAME_HIDE_SUPPORT_PROMPT"
    env = {name: value for name, value in os.environ.items() if name not in hidden} | settings
    code = "from emu.host.display import has_display; print(has_display())"
    result = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True)
    assert (result.stdout.strip(), result.stderr) == (answer, "")
