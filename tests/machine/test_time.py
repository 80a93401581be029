"""Loops that a CIA times take as long as in VICE's x128, to within 1%.

`python -m tests.machine.test_time` measures them in x128 again, and prints the table.
"""

import re
from functools import cache
from itertools import product
from random import Random

import pytest

from emu import C128, assemble
from emu.machine.clock import STANDARDS, BusUse, Clock
from tests.machine import x128
from tests.support import started

BODIES = {
    "nop": "nop",
    "stores": "inc $1400\n sta $1401\n jsr return",
    "read": "lda $d020",
    "read and nop": "lda $d020\n bit $fb",
    "write": "sta $d020\n sta $d800,x",
    "change": "inc $d020",
    "vdc": "bit $d600\n lda $1400,x\n sta $d600",
    "mmu": "lda $ff00\n sta $ff00\n lda $01",
    "multiplex": "lda $d012\n adc #24\n sta $d001\n sta $d005\n sta $d009\n sta $d00d",
}
# $D011, $D015, $D017, the distance between the sprites' Ys, and $D030.
SETTINGS = {
    "blank": (0x0B, 0, 0, 0, 0),
    "screen": (0x1B, 0, 0, 0, 0),
    "row of sprites": (0x1B, 0xFF, 0, 0, 0),
    "tall sprites": (0x18, 0xFF, 0x5A, 25, 0),
    "odd sprites": (0x0B, 0x55, 0, 3, 0),
    "2 MHz": (0x0B, 0, 0, 0, 1),
    "2 MHz, all on": (0x1B, 0xFF, 0, 25, 1),
}
CASES = list(product(SETTINGS, BODIES))
PROGRAM = """
.macro poke where, value
        lda #value
        sta where
.endmacro
        sei
        poke $d01a, 0
        poke $ff00, $3e
        jmp first
done:   sta $d7ff
top:    bit $d011
        bpl top
:       bit $d011
        bmi :-
return: rts
first:
{cases}
        poke $d030, 0
        jmp done
"""
CASE = """
        poke $d011, {0}
        poke $d015, {1}
        poke $d017, {2}
        .repeat 8, n
        poke $d001 + 2 * n, 4 + {3} * n
        .endrepeat
        poke $d030, {4}
        jsr top
        jsr top
        .repeat 4, n
        poke $dd04 + n, $ff
        .endrepeat
        poke $dd0f, $51
        poke $dd0e, $11
        ldx #0
        ldy #12
:       {body}
        dex
        bne :-
        dey
        bne :-
        poke $dd0e, 0
        .repeat 4, n
        lda $dd04 + n
        eor #$ff
        sta $1500 + {at} + n
        .endrepeat
"""
IN_X128 = {
    "ntsc": {
        "blank": [21560, 83000, 27704, 36920, 43064, 33848, 52280, 49208, 83000],
        "screen": [22850, 88370, 29564, 39242, 45937, 35982, 55587, 52431, 88370],
        "row of sprites": [23676, 90867, 30380, 40468, 47128, 37119, 57271, 53950, 90643],
        "tall sprites": [24641, 94605, 31865, 42225, 49162, 38279, 59740, 56084, 95748],
        "odd sprites": [22309, 84853, 28453, 38051, 44167, 34619, 53757, 50339, 83087],
        "2 MHz": [11210, 43160, 15875, 19351, 25383, 22190, 28555, 25586, 44783],
        "2 MHz, all on": [11210, 43160, 15875, 19351, 25383, 22190, 28555, 25586, 44783],
    },
    "pal": {
        "blank": [21560, 83000, 27704, 36920, 43064, 33848, 52280, 49208, 83000],
        "screen": [22635, 87785, 29349, 39070, 45438, 35992, 55496, 52216, 87809],
        "row of sprites": [23961, 91560, 30664, 41065, 47624, 37598, 57876, 54382, 91279],
        "tall sprites": [24657, 94735, 32118, 42119, 49443, 38477, 59709, 56375, 95485],
        "odd sprites": [22685, 86331, 28829, 38415, 44886, 34929, 54136, 51079, 83000],
        "2 MHz": [11225, 43215, 15891, 19381, 25409, 22017, 28698, 25619, 44723],
        "2 MHz, all on": [11225, 43215, 15891, 19381, 25409, 22017, 28698, 25619, 44723],
    },
}


def program():
    cases = (CASE.format(*SETTINGS[s], body=BODIES[b], at=4 * n) for n, (s, b) in enumerate(CASES))
    return assemble(PROGRAM.format(cases="".join(cases)))


def counts(data):
    return {case: int.from_bytes(data[4 * n : 4 * n + 4], "little") for n, case in enumerate(CASES)}


@cache
def ours(video):
    c = C128(video=video)
    c.start(program())
    c.run_until_exit(frames=2000)
    return counts(c.ram[0x1500:])


@pytest.mark.parametrize(("video", "setting"), [*product(STANDARDS, SETTINGS)])
def test_a_loop_takes_as_long_as_in_x128(video, setting):
    taken = [ours(video)[setting, body] for body in BODIES]
    assert taken == pytest.approx(IN_X128[video][setting], rel=0 if setting == "blank" else 0.01)


@pytest.mark.parametrize("video", STANDARDS)
def test_time_never_runs_back_and_a_deadline_is_the_first_cycle_at_its_time(video):
    random, clock, cycle, now = Random(video), Clock(STANDARDS[video]), 0, 0
    for _ in range(200):
        use = BusUse(False, random.choice([0, 0x10, 0x13, 0x17]), *random.randbytes(2), random.randbytes(8))
        clock.follow(random.choice([use, use, use, BusUse(fast=True)]), cycle)
        assert clock.time_at(cycle) == now
        for time in (now + random.randrange(1, span) for span in (3, 100, 20_000, 10**6)):
            due = clock.cpu_cycle_at(time)
            assert clock.time_at(due - 1) < time <= clock.time_at(due)
        cycle += random.choice([1, 4, 70, 3000, 50_000])
        assert clock.time_at(cycle) >= now
        now = clock.time_at(cycle)


@pytest.mark.parametrize("expanded", [0, 1])
def test_a_sprite_used_again_straight_below_takes_its_cycles_whenever_others_move(expanded):
    height, standard = 21 << expanded, STANDARDS["ntsc"]
    clock = Clock(standard)
    for line, ys in (1, [60, 0]), (65, [60 + height, 0]), (70, [60 + height, 1]):
        use = BusUse(False, 0, 1, expanded, bytes(ys + [0] * 6))
        clock.follow(use, clock.cpu_cycle_at(line * standard.line_cycles))
    assert 200 * standard.line_cycles - clock.cpu_cycle_at(200 * standard.line_cycles) == 2 * height * 5


MOVES_SPRITES = """
    sei
    lda #$1b
    sta $d011
    lda #$ff
    sta $d015
    lda #$44
    sta $d017
move: lda values,y
    and #14
    tax
    lda values+1,y
    sta $d001,x
    ldx values+2,y
wait: dex
    bne wait
    iny
    jmp move
values: .byte {}
"""


@pytest.mark.parametrize("video", STANDARDS)
def test_a_move_of_a_sprite_that_is_put_off_takes_the_same_time_as_one_made_at_once(monkeypatch, video):
    def times():
        c = C128(video=video)
        c.start(assemble(MOVES_SPRITES.format(",".join(map(str, Random(video).randbytes(258))))))
        machine = c._session.machine
        return [(c.run_cycles(1501), machine.now, machine.board.clock.since)[1:] for _ in range(600)]

    put_off = times()
    monkeypatch.setattr(Clock, "due", lambda clock, use, now: now)
    at_once = times()
    assert [now for now, _ in put_off] == [now for now, _ in at_once]
    assert put_off != at_once


def test_a_call_counts_executed_cycles_and_the_stopwatch_the_time_beside_them():
    c = started("sei\nrts\nwait: dex\n bne wait\n dey\n bne wait\n rts")
    c.step()
    c.poke(0xD011, 0x1B)
    c.monitor("sw reset")
    cycles = c.call("wait", y=100)
    shown, elapsed = map(int, re.findall(r"\d+", c.monitor("sw"))[:2])
    assert shown == cycles == 6 + 100 * (256 * 5 - 1 + 5) - 1 + 6
    assert elapsed == pytest.approx(cycles * 17_095 / (17_095 - 25 * 43), rel=0.005)


if __name__ == "__main__":
    measured = {video: counts(x128.memory_at_exit(program(), 0x1500, 0x100, video)) for video in STANDARDS}
    print({v: {s: [measured[v][s, body] for body in BODIES] for s in SETTINGS} for v in STANDARDS})
