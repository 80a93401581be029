"""A machine is its state and nothing else: no event from outside changes what it goes on to do."""

import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from random import Random

import pytest

from emu import C128, EmuError, assemble
from emu.cpu.observer import Observer
from tests.debug.bench import Bench

# Adds in decimal mode, polls the serial lines and the mouse, and saves each key that it gets as a file.
BUSY = """
loop:   sed
        clc
        lda sum
        adc #$37
        sta sum
        lda sum+1
        adc $d419
        sta sum+1
        cld
        lda $dc01
        and #$10
        bne no_click
        inc clicks
no_click:
        lda $dd00
        sta $dd00
        lda $dd00
        jsr $ffe4
        beq loop
        sta name+2
        lda #3
        ldx #<name
        ldy #>name
        jsr $ffbd
        ldx #8
        jsr $ffba
        lda #<sum
        sta $fb
        lda #>sum
        sta $fc
        lda #$fb
        ldx #<name
        ldy #>name
        jsr $ffd8
        jmp loop
sum:    .word 0
clicks: .byte 0
name:   .byte "@:?"
"""


def started(seed):
    c = C128(seed=seed)
    c.start(assemble(BUSY))
    return c


def use(c, seed):
    """Type, click and save, and return the state that results."""
    random = Random(seed)
    c.type("".join(random.sample("abcdef", 2)))
    c.mouse_move(random.randrange(60), random.randrange(60))
    c.run_cycles(random.randrange(20_000))
    c.mouse_click()
    assert c.peek("clicks") and sum(len(name) == len("a.prg") for name in files(c)) >= 2
    return c._session.machine.snapshots.take()


def files(c):
    return c._session.machine.drive.medium.files


class CtrlC(Observer):
    """Raises the signal in the middle of an instruction: at the store to `sum`."""

    def __init__(self, c):
        self.stores = frozenset({c.symbols["sum"]})

    def accessed(self, address, value, is_store):
        signal.raise_signal(signal.SIGINT)


def saved_and_loaded(c, end, tmp_path):
    c.run_cycles(end - c.cycles)
    c.save_state(tmp_path / "a.state")
    other = C128(cpu="py65")
    other.load_state(tmp_path / "a.state")
    return other


def copied(c, end, tmp_path):
    c.run_cycles(end - c.cycles)
    copy, before = deepcopy(c), c._session.machine.snapshots.take()
    use(deepcopy(c), 99)
    assert c._session.machine.snapshots.take() == before
    use(c, 98)
    return copy


def run_in_pieces(c, end, tmp_path):
    random = Random(end)
    while c.cycles < end:
        c.run_cycles(min(end - c.cycles, random.choice([1, 7, 5000, 17_095])))
    return c


def interrupted(c, end, tmp_path):
    if threading.current_thread() is not threading.main_thread():
        pytest.skip("only the main thread gets signals")
    with c._session.machine.observed_by(CtrlC(c)), pytest.raises(KeyboardInterrupt):
        c.run_frames(1000)
    assert c.cycles < end
    c.run_cycles(end - c.cycles)
    return c


def rewound(c, end, tmp_path):
    c.run_cycles(end - c.cycles)
    use(c, 97)
    assert "start of history" in c.monitor("rcontinue")
    c.run_cycles(end - c.cycles - 20)
    c.cpu.a = c.cpu.a  # starts a new future
    c.run_cycles(end - c.cycles)
    return c


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("event", [saved_and_loaded, copied, run_in_pieces, interrupted, rewound])
def test_a_machine_goes_on_after_an_event_as_one_that_was_left_alone(event, seed, tmp_path):
    plain, other = started(seed), started(seed)
    for c in plain, other:
        c.type("z")
    plain.run_cycles(Random(seed).randrange(30_000, 90_000))
    assert use(event(other, plain.cycles, tmp_path), seed) == use(plain, seed)


def test_machines_in_threads_do_not_disturb_each_other():
    expected, interval = [use(started(seed), seed) for seed in range(2)], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor() as pool:
            assert list(pool.map(lambda seed: use(started(seed), seed), range(2))) == expected
    finally:
        sys.setswitchinterval(interval)


def test_a_game_that_is_saved_within_a_frame_takes_a_key_at_the_same_cycle(tmp_path):
    first, second = C128(), C128()
    first.start("mosaic")
    first.run_frames(30)
    first.run_cycles(5000)
    first.save_state(tmp_path / "a.state")
    second.load_state(tmp_path / "a.state")
    for c in first, second:
        c.type(" ")
    assert (first.cycles, first.ram) == (second.cycles, second.ram)


def test_a_copy_reads_the_hosts_disk_and_keeps_its_own_saves_in_memory(tmp_path):
    c = C128(disk=tmp_path)
    c.start(assemble(BUSY))
    c.type("a")
    copy = deepcopy(c)
    with pytest.warns(UserWarning, match="will not be kept"):
        copy.type("b")
    assert sorted(files(copy)) == [b"a.prg", b"b.prg"]
    assert [path.name for path in tmp_path.iterdir()] == ["a.prg"]


@pytest.mark.parametrize("frames", [0, 2])
def test_a_jam_that_was_mended_is_not_raised_again_in_a_replay(frames):
    bench = Bench("nop\njam: .byte 2\nloop: inc $2000\n jmp loop")
    with pytest.raises(EmuError, match="JAM"):
        bench.run_frames(1)
    bench.poke("jam", 0xEA)
    bench.run_frames(frames)
    end, before = bench.cycles, bench.ram
    bench("rcontinue")
    bench.run_cycles(end - bench.cycles)
    assert (bench.cycles, bench.ram) == (end, before)


def test_a_jam_that_was_never_mended_is_raised_again():
    bench = Bench("nop\n .byte 2")
    assert "JAM" in bench("x") and "JAM" in bench("rcontinue", "x")
