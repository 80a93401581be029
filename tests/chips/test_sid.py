"""The SID's readable registers. Source: the 6581 data sheet."""

import pytest

from emu.chips.sid import Sid

FREQUENCY_HI, WIDTH_HI, CONTROL, ATTACK_DECAY, SUSTAIN_RELEASE, OSC3, ENV3 = 15, 17, 18, 19, 20, 27, 28


def sid_with(*writes, noise=0x2A5F31):
    sid = Sid(noise)
    for reg, value in writes:
        sid.write(reg, value, 0)
    return sid


def test_the_paddle_registers_show_their_inputs():
    sid = Sid(1, pots=lambda: (70, 180))
    assert (sid.read(25, 0), sid.read(26, 0)) == (70, 180)


@pytest.mark.parametrize(
    ("control", "wave"),
    [
        (0x10, [0x00, 0x40, 0x80, 0xC0, 0xFF, 0xBF, 0x7F, 0x3F, 0x00]),
        (0x20, [0x00, 0x20, 0x40, 0x60, 0x80, 0xA0, 0xC0, 0xE0, 0x00]),
        (0x40, [0x00, 0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x00]),
        (0x28, [0x00] * 9),  # the test bit holds the oscillator
    ],
)
def test_osc3_follows_the_waveform(control, wave):
    sid = sid_with((FREQUENCY_HI, 0x10), (WIDTH_HI, 4), (CONTROL, control))
    assert [sid.read(OSC3, 512 * eighth) for eighth in range(9)] == wave


def test_noise_worked_out_from_time_equals_a_register_shifted_bit_by_bit():
    sid = sid_with((FREQUENCY_HI, 0x80), (CONTROL, 0x80))
    bits = [0x2A5F31 >> place & 1 for place in reversed(range(23))]
    for shifts in range(3000):
        wave = "".join(str(bits[-1 - tap]) for tap in (20, 18, 14, 11, 9, 5, 2, 0))
        assert sid.read(OSC3, 32 * shifts) == int(wave, 2)
        bits.append(bits[-23] ^ bits[-18])


@pytest.mark.parametrize("noise", [0, -1, 1 << 23, (1 << 23) - 1, 10**30])
def test_noise_runs_from_any_power_on_value(noise):
    sid = sid_with((FREQUENCY_HI, 0xFF), (CONTROL, 0x80), noise=noise)
    assert len({sid.read(OSC3, 10**12 + 200 * step) for step in range(100)}) > 50


@pytest.mark.parametrize(("rate", "milliseconds"), [(1, 8), (8, 100), (12, 1000), (15, 8000)])
def test_attack_takes_its_documented_time_and_decay_three_times_that(rate, milliseconds):
    sid = sid_with((ATTACK_DECAY, rate * 0x11), (CONTROL, 1))
    half, peak, nearly_over, over = (sid.read(ENV3, int(milliseconds * t)) for t in (500, 1005, 3800, 4100))
    assert (half, peak) == (pytest.approx(128, abs=3), pytest.approx(255, abs=4))
    assert nearly_over > over == 0


def test_the_envelope_holds_at_the_sustain_level_until_the_gate_opens():
    sid = sid_with((SUSTAIN_RELEASE, 0xA8), (CONTROL, 1))
    assert sid.read(ENV3, 10**9) == 0xAA
    sid.write(CONTROL, 0, 10**9)
    assert [sid.read(ENV3, 10**9 + wait) for wait in (3920, 300_000)] == [0xA0, 0]
