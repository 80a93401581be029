"""`--cpu auto` reaches exactly the state that `--cpu py65` does."""

import os
import re
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from emu import C128, EmuError, assemble
from emu.chips import NEVER
from emu.chips.vic import Vic
from emu.cpu.bus import Coupling
from emu.cpu.memory import Memory
from emu.cpu.translate.cache import TraceCache
from emu.cpu.translate.operands import OperandEmitter
from emu.cpu.translate.trace import Trace
from emu.machine.board import Board
from tests.cpu.generated import Generator
from tests.cpu.twins import Twins, assert_same, logging_machine, state
from tests.support import STOCK_ROMS

RTS = 0x60
FOCUSES = (
    None,
    "mode",
    "patch",
    "preset_bank",
    "timing",
    "chip",
    "indexed_chip",
    "low_store",
    "wait",
    "short_loop",
    "delay",
    "push",
    "late_flags",
)
FRAMES = int(os.environ.get("TRANSLATION_FRAMES", "25"))
SEEDS = int(os.environ.get("TRANSLATION_SEEDS", "13"))


@cache
def generated(seed, focus=None):
    return assemble(Generator(seed, focus).program())


def states(seed, focus, cpu):
    c, log = logging_machine(generated(seed, focus), cpu=cpu)
    random = Random(seed)
    for _ in range(8):
        c.run_cycles(random.choice((random.randrange(1, 300), random.randrange(5_000, 40_000))))
        yield state(c, log)


def run_generated(seed, focus=None):
    for fast, plain in zip(states(seed, focus, "auto"), states(seed, focus, "py65"), strict=True):
        assert_same(fast, plain)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_generated_program_runs_the_same(seed):
    run_generated(seed, FOCUSES[seed % len(FOCUSES)])


def rewriting(pattern, replacement):
    source = Trace.source
    return Trace, "source", lambda *args: re.sub(pattern, replacement, source(*args))


def without_lines(pattern):
    """Takes a guard out of every trace."""
    return rewriting(rf"(?m)^ {{3,}}if .*{pattern}.*: .*; (break|continue)\n", "")


def forgetting_nothing(self, *arguments, target=OperandEmitter._target):
    known = dict(self._loaded)
    result = target(self, *arguments)
    self._loaded = known
    return result


def reads_stay_local(self, address, writing, coupling=Board.coupling):
    return coupling(self, address, writing) if writing else Coupling.LOCAL


def carrying_everything(self, worth_carrying=Trace.worth_carrying):
    self.hazards.clear()
    return worth_carrying(self)


def sharing_traces(self, chosen, select=Memory.select):
    chosen.traces, chosen.links = (before := getattr(self, "map", chosen)).traces, before.links
    select(self, chosen)


@pytest.mark.parametrize(
    ("sabotage", "focus"),
    [
        pytest.param(without_lines("left <=(?!.*yield [-~])"), "access", id="the deadline within a trace"),
        pytest.param(rewriting(r" or (not )?d\b", ""), "mode", id="decimal mode"),
        pytest.param(without_lines("irq_waits"), "mode", id="unmasking a waiting IRQ"),
        pytest.param(without_lines(r"\) != \d+ or"), "call", id="the return address"),
        pytest.param(without_lines(r"(?<=if )_\d+ != \d+(?=:)"), "patch", id="a patched opcode"),
        pytest.param(
            (Board, "coupling", reads_stay_local),
            "wait",
            id="a read with an effect",
        ),
        pytest.param(rewriting(r"\bm = map", "_ = map"), "preset_bank", id="a bank switch"),
        pytest.param(without_lines(r"left <= _\d+"), "delay", id="an interrupt within a delay"),
        pytest.param((TraceCache, "forget_decoded", lambda *_: None), "patch", id="a handler's old operand"),
        pytest.param(rewriting("fast and now", "0 and now"), "timing", id="a stretched access"),
        pytest.param((Trace, "worth_carrying", carrying_everything), "short_loop", id="zero page in locals"),
        pytest.param((TraceCache, "_code_changed", lambda *_: None), "patch", id="a store into code"),
        pytest.param((Memory, "select", sharing_traces), "preset_bank", id="the memory map"),
        pytest.param((OperandEmitter, "_target", forgetting_nothing), "reread", id="a stale loaded value"),
        pytest.param((Vic, "steady_until", lambda *_: NEVER), "wait", id="the end of a wait"),
    ],
)
def test_generated_programs_notice_a_missing_guard(monkeypatch, sabotage, focus):
    for cpu in "auto", "py65":
        logging_machine(generated(0), cpu=cpu)  # so that the power-up which later starts reuse is a sound one
    monkeypatch.setattr(*sabotage)
    with pytest.raises((AssertionError, EmuError)):
        for seed in range(SEEDS):
            run_generated(seed, focus)


@pytest.mark.parametrize(("game", "keys"), [("quiltin", "22{RETURN}{RETURN}"), ("mosaic", "{UP} a")])
def test_a_whole_game_runs_the_same(game, keys):
    twins = Twins(game, seed=3)
    if "pause" in twins.machines[0].symbols:
        twins.both(lambda c: c.poke("pause", RTS))
    twins.both(lambda c: c.type(keys))
    fast = twins.machines[0]
    while "GAME OVER" not in fast.screen_text():
        assert fast.cycles < 400_000_000
        twins.both(lambda c: c.type("{RETURN}" * 6))


@pytest.mark.parametrize("program", ["basic/strings.bas", "split.s"])
def test_a_benchmark_runs_the_same(program):
    twins = Twins(Path(__file__).parents[1] / "benchmarks" / program, roms=STOCK_ROMS)
    twins.both(lambda c: c.run_frames(FRAMES))


def test_a_write_that_makes_an_event_overdue_ends_the_run_after_that_instruction():
    """Unmasking collisions does that, and moving a sprite then shows when they were checked."""
    sprite = "lda #1\nsta $d015\nlda #60\nsta $d001\n"
    loop = "inx\nstx $d003\nldy #20\n: dey\nbne :-\nlda #4\nsta $d01a\nstx $d005\nsty $d01a\njmp loop"
    twins = Twins(assemble(f"sei\n{sprite}loop: {loop}"))
    for _ in range(40):
        twins.both(lambda c: c.run_cycles(333))


def test_bit_sets_v_after_a_branch_on_the_v_that_another_trace_left():
    add = "lda #$c0\nadc #$c0\nldx #2\n: dex\nnop\nbne :-"
    test = "bvs loop\nbit $fb\nldy #2\n: dey\nnop\nbne :-"
    twins = Twins(assemble(f"sei\nloop: {add}\n{test}\nphp\npla\neor $fc\nsta $fc\ninc $fb\njmp loop"))
    for _ in range(10):
        twins.both(lambda c: c.run_cycles(5000))


def test_a_loop_that_begins_with_a_branch_sees_the_n_of_a_comparison_in_its_last_pass():
    twins = Twins(assemble("sei\nloop: bpl :+\ninc $fb\n: inx\ncpx #$60\njmp loop"))
    for _ in range(10):
        twins.both(lambda c: c.run_cycles(5000))


@pytest.mark.parametrize("stack", [0xFF, 1], ids=["a roomy stack", "a stack that wraps"])
def test_an_irq_that_meets_each_cycle_of_a_hot_loop_is_taken_at_the_same_one(stack):
    start = f"sei\nlda #$3e\nsta $ff00\nlda #0\nsta $d01a\nldx #{stack}\ntxs\n"
    start += "lda #<irq\nsta $fffe\nlda #>irq\nsta $ffff\n"
    timer = "lda #211\nsta $dc04\nlda #0\nsta $dc05\nlda #$81\nsta $dc0d\nlda #$11\nsta $dc0e\n"
    loop = "loop: cli\nclc\nbcc :+\n: inc $fb\nsei\nnop\ncli\nbit $fb\nphp\nsei\nplp\nbmi loop\n"
    loop += "lda #>loop\npha\nlda #<loop\npha\nlda #4\npha\nrti\n"  # which masks it at once
    twins = Twins(assemble(f"{start}{timer}{loop}irq: bit $dc0d\nrti"))
    for _ in range(10):
        twins.both(lambda c: [c.run_cycles(cycles) for cycles in range(250, 330)])


@pytest.mark.parametrize(
    ("body", "period", "map_has_traces"),
    [("inc $fb\nnop", 10, True), ("lda #$3e\nsta $ff00\ninc $fb\nlda #$3f\nsta $ff00", 20, False)],
    ids=["in the trace's own map", "in a map that it only passes through"],
)
def test_a_machine_runs_on_after_an_exception_has_ended_a_handler(body, period, map_has_traces):
    def time_out(frame, *_):
        is_handler = frame.f_code.co_filename == "<trace $0000>"
        if is_handler and bool(frame.f_back.f_locals["m"].traces) == map_has_traces:
            raise TimeoutError

    c = C128()
    c.start(assemble(f"sei\nloop: {body}\njmp loop"))
    c.run_cycles(5000)
    before = sys.gettrace()
    sys.settrace(time_out)
    with pytest.raises(TimeoutError):
        c.run_cycles(5000)
    sys.settrace(before)
    count = c.peek(0xFB)
    c.run_cycles(200 * period)
    assert (c.peek(0xFB) - count) & 0xFF == 200


def test_a_snapshot_holds_a_store_to_a_page_that_had_long_been_idle():
    fill = "ldy #0\nnext: ldx #$20\npage: stx $fc\nlda $fd\nsta ($fb),y\ninx\ncpx #$60\nbne page\njmp next"
    twins = Twins(assemble(f"sei\nlda #$3e\nsta $ff00\nlda #0\nsta $fb\n{fill}"))
    for value in 1, 1, 1, 2:
        twins.both(lambda c, value=value: (c.poke(0xFD, value), c.run_cycles(5000)))
    assert twins.machines[0].peek(0x5F00) == 2


def test_a_poke_into_hot_code_takes_effect():
    twins = Twins(assemble("sei\nloop: lda #1\nsta $fb\ninx\njmp loop"))
    for value in range(2, 8):
        twins.both(lambda c, value=value: (c.run_cycles(3000), c.poke(0x1C0F, value), c.run_cycles(300)))
        assert twins.machines[0].peek(0xFB) == value


def test_a_new_stop_or_watchpoint_in_hot_code_is_heeded_at_once():
    twins = Twins(assemble("sei\nloop: inx\nhere: stx $2000\njsr sub\njmp loop\nsub: lda $2100,x\nrts"))
    for command in "break here", "watch store 2000", "watch load 2180", "watch store 100 1ff":
        twins.both(lambda c: c.run_cycles(10_000))
        before = twins.machines[0].cycles
        twins.both(lambda c, command=command: (c.monitor(command), c.monitor("x"), c.monitor("del")))
        assert twins.machines[0].cycles - before < 7000
