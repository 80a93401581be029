"""Speed in 6502 cycles per second of processor time, taken in short turns so that rivals share noise."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from itertools import count, takewhile
from typing import NamedTuple

from py65.devices.mpu6502 import MPU

from emu.cpu.translate.cache import _compile

PLAIN_STEPS = 3000  # in a turn
X128_COMMAND = "x128 -default +logcolorize -sounddev dummy -ntsc -80col -VDC64KB -warp -autostartprgmode 1"
X128_CYCLES = 6_000_000, 42_000_000
X128_TURN = 0.015  # seconds
WARM_UP = 10  # turns of 60 frames


class Meter:
    def __init__(self):
        self.cycles = self.seconds = 0

    def add(self, cpu, work):
        """Do the work, and return the seconds that it took."""
        cycles, began = cpu.processorCycles, time.process_time()
        work()
        self.seconds += (seconds := time.process_time() - began)
        self.cycles += cpu.processorCycles - cycles
        return seconds

    @property
    def speed(self):
        return self.cycles / self.seconds


class Plain(Meter):
    """The unmodified library on a flat list, carrying on from where one of our CPUs stands."""

    def follow(self, cpu):
        plain = MPU([cpu.memory.peek(address) for address in range(0x10000)], cpu.pc)
        plain.a, plain.x, plain.y, plain.sp, plain.p = cpu.a, cpu.x, cpu.y, cpu.sp, cpu.p

        def work(step=plain.step):
            for _ in range(PLAIN_STEPS):
                step()

        self.add(plain, work)


def cpu_of(c):
    return c._session.machine.cpu


class Race(NamedTuple):
    speed: float  # ours, translating included
    warm_speed: float
    x128_speed: float | None

    def times_x128(self, warm=False):
        return self.x128_speed and (self.warm_speed if warm else self.speed) / self.x128_speed


class X128:
    """VICE in warp on its stock ROMs, which runs only during its turns."""

    def __init__(self, program, cycles):
        command = *f"{X128_COMMAND} -limitcycles {cycles}".split(), program
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._process.send_signal(signal.SIGSTOP)
        self.seconds = None  # of processor time, once it has finished

    def turn(self, seconds=X128_TURN):
        if self.seconds is None:
            os.kill(self._process.pid, signal.SIGCONT)
            time.sleep(seconds)
            os.kill(self._process.pid, signal.SIGSTOP)
            _, status, usage = os.wait4(self._process.pid, os.WUNTRACED)
            if not os.WIFSTOPPED(status):
                self._process.returncode, self.seconds = status, usage.ru_utime + usage.ru_stime


class Rival:
    """Times x128 from its start-up on. Two start in turns, and the time of the short run is taken away."""

    def __init__(self, program):
        self._runs = [X128(program, cycles) for cycles in X128_CYCLES if shutil.which("x128")]
        while self._runs and self._runs[0].seconds is None:
            for each in self._runs:
                each.turn()

    def turn(self, seconds):
        for each in self._runs:
            each.turn(seconds)

    def speed(self):
        """Let it finish. Without x128, return None."""
        if not self._runs:
            return None
        short, long = self._runs
        while long.seconds is None:
            long.turn()
        assert long.seconds > 1.5 * short.seconds, "x128 did not run"
        return (X128_CYCLES[1] - X128_CYCLES[0]) / (long.seconds - short.seconds)


@contextmanager
def on_one_core():
    """Where the system can, keep this process and its children on one core, so that they share its noise."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@on_one_core()
def race(c, program, turns=None, between_turns=lambda: None):
    """Run a program in turns with x128: for so many, or until it reports success by writing 0 to $D7FF."""
    _compile.cache_clear()  # or it would find the traces of the programs before it compiled
    c.start(program)
    session, rival, meters = c._session, Rival(program), (Meter(), Meter())
    cart = session.machine.board.debug_cart
    try:
        for turn in range(turns) if turns else takewhile(lambda _: not cart.is_pending, count()):
            rival.turn(meters[turn >= WARM_UP].add(cpu_of(c), lambda: session.run(time=session.after(60))))
            between_turns()
    finally:
        x128_speed = rival.speed()
    assert turns or cart.exit_code == 0, f"{program.name} got a wrong result"
    speed = sum(each.cycles for each in meters) / sum(each.seconds for each in meters)
    return Race(speed, meters[1].speed, x128_speed)


def compare(first, second, work, turns):
    """How many times as fast as the second machine the first is, at the same work."""
    meters = Meter(), Meter()
    for _ in range(turns):
        for meter, c in zip(meters, (first, second), strict=True):
            meter.add(cpu_of(c), lambda c=c: work(c))
    return meters[0].speed / meters[1].speed
