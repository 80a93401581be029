"""The 6581 SID as a program can read it: the paddle inputs, and voice 3's oscillator and envelope.

Documented (6581 data sheet): the registers, the waveforms and the envelope's shape.
Measured by others, for reSID: the noise register's taps, and the envelope's periods and slowing points.
Guessed: mixed waveforms are ANDed; a write-only register reads as the last byte written to the chip.
Not modelled: sync and ring modulation, the envelope's delay bug, and the noise register being changed by
reset, the test bit or a mixed waveform. Sound is made elsewhere, from `changes`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from emu.chips import NEVER

FREQUENCY, PULSE_WIDTH, CONTROL, ATTACK_DECAY, SUSTAIN_RELEASE = 0x0E, 0x10, 0x12, 0x13, 0x14  # of voice 3
POT_X, POT_Y, OSC3, ENV3 = 0x19, 0x1A, 0x1B, 0x1C
GATE, TEST, TRIANGLE, SAWTOOTH, PULSE, NOISE = 0x01, 0x08, 0x10, 0x20, 0x40, 0x80  # bits of CONTROL

_NOISE_MASK = _NOISE_PERIOD = (1 << 23) - 1
_NOISE_OUTPUTS = (0, 2, 5, 9, 11, 14, 18, 20)  # the noise register's bits that make bits 0-7 of the wave
_STEP_CYCLES = (9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251)
_SLOWING = ((93, 1), (54, 2), (26, 4), (14, 8), (6, 16), (0, 30))  # down to this level, this much slower
OPEN_POTS = 0xFF, 0xFF  # what the paddle inputs read with nothing connected


@dataclass(slots=True)
class Sid:
    noise: int  # this and the next four are as they stood at `since`
    phase: int = 0  # 24 bits
    level: int = 0
    attacking: bool = False
    step_progress: int = 0  # cycles spent towards the envelope's next step
    since: int = 0
    registers: bytearray = field(default_factory=lambda: bytearray(0x20))
    last_written: int = 0
    pots: Callable[[], tuple[int, int]] = field(default=lambda: OPEN_POTS, compare=False)  # the board's
    # Not state. While a listener has put a list here, it gets (time, register, value) of each change.
    changes: list[tuple[int, int, int]] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self.noise = (self.noise - 1) % _NOISE_MASK + 1  # all zeros would never change

    def reset(self, now: int) -> None:
        self._catch_up(now)
        self.registers[:] = bytes(0x20)
        self.phase = self.level = self.step_progress = self.last_written = 0
        self.attacking = False

    def peek(self, reg: int, now: int) -> int:
        if reg in (POT_X, POT_Y):
            return self.pots()[reg - POT_X]
        if reg == OSC3:
            return self._wave(now)
        return self._envelope(now)[0] if reg == ENV3 else self.last_written

    read = peek

    def write(self, reg: int, value: int, now: int) -> None:
        if FREQUENCY <= reg <= SUSTAIN_RELEASE and value != self.registers[reg]:
            self._catch_up(now)
            if reg == CONTROL and value & TEST:
                self.phase = 0
            if reg == CONTROL and (value ^ self.registers[reg]) & GATE:
                self.attacking, self.step_progress = bool(value & GATE), 0
            elif reg >= ATTACK_DECAY:
                self.step_progress = 0
        if self.changes is not None and value != self.registers[reg]:
            self.changes.append((now, reg, value))
        self.registers[reg] = self.last_written = value

    def steady_until(self, reg: int, now: int) -> int:
        if reg == OSC3 and self._frequency():
            return now + 1
        if reg == ENV3 and self._envelope(now) != self._envelope(NEVER):
            return now + 1
        return NEVER

    def _catch_up(self, now: int) -> None:
        self.noise, self.phase = self._noise(now), self._phase(now) & 0xFFFFFF
        self.level, self.attacking, self.step_progress = self._envelope(now)
        self.since = now

    def _word(self, reg: int) -> int:
        return self.registers[reg] | self.registers[reg + 1] << 8

    def _frequency(self) -> int:
        return 0 if self.registers[CONTROL] & TEST else self._word(FREQUENCY)

    def _phase(self, now: int) -> int:
        """The oscillator's phase, without wrapping."""
        return self.phase + self._frequency() * (now - self.since)

    def _noise(self, now: int) -> int:
        """The noise register, which shifts each time bit 19 of the phase rises."""
        return _shifted(self.noise, (self._phase(now) + 0x80000 >> 20) - (self.phase + 0x80000 >> 20))

    def _wave(self, now: int) -> int:
        control, phase = self.registers[CONTROL], self._phase(now) & 0xFFFFFF
        wave = 0xFF if control & (TRIANGLE | SAWTOOTH | PULSE | NOISE) else 0
        if control & TRIANGLE:
            wave &= (~phase if phase & 0x800000 else phase) >> 15
        if control & SAWTOOTH:
            wave &= phase >> 16
        if control & PULSE and not control & TEST and phase >> 12 < self._word(PULSE_WIDTH) & 0xFFF:
            wave = 0
        if control & NOISE:
            noise = self._noise(now)
            wave &= sum((noise >> tap & 1) << bit for bit, tap in enumerate(_NOISE_OUTPUTS))
        return wave

    def _envelope(self, now: int) -> tuple[int, bool, int]:
        """`level`, `attacking` and `step_progress` as they stand at `now`."""
        attack, decay = divmod(self.registers[ATTACK_DECAY], 16)
        sustain, release = divmod(self.registers[SUSTAIN_RELEASE], 16)
        level, cycles = self.level, self.step_progress + now - self.since
        if self.attacking:
            steps, progress = divmod(cycles, _STEP_CYCLES[attack])
            if level + steps < 0xFF:
                return level + steps, True, progress
            level, cycles = 0xFF, cycles - (0xFF - level) * _STEP_CYCLES[attack]
        gate = self.registers[CONTROL] & GATE
        rest = sustain * 0x11 if gate and level >= sustain * 0x11 else 0  # only meeting it stops the decay
        for bottom, slowing in _SLOWING:
            period = _STEP_CYCLES[decay if gate else release] * slowing
            drop = max(0, level - max(bottom, rest))
            if cycles < drop * period:
                return level - cycles // period, False, cycles % period
            level, cycles = level - drop, cycles - drop * period
        return level, False, 0


def _shifted(noise: int, shifts: int) -> int:
    """The noise register after any number of shifts, in at most 46 steps.

    One shift, x, feeds in bit 22 XOR bit 17, so x^23 = x^5 + 1 over GF(2). Reduce x^shifts by that rule to
    a sum of powers below 23, and add up those few shifts of the register.
    """
    powers = 1
    for digit in f"{shifts % _NOISE_PERIOD:b}":
        powers = int(f"{powers:b}", 4) << int(digit)  # squaring spreads the bits apart
        while high := powers >> 23:
            powers = powers & _NOISE_MASK ^ high ^ high << 5
    total = 0
    while powers:
        if powers & 1:
            total ^= noise
        noise = noise << 1 & _NOISE_MASK | (noise >> 22 ^ noise >> 17) & 1
        powers >>= 1
    return total
