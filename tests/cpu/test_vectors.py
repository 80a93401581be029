"""Thomas Harte's ProcessorTests: every opcode's final state and cycle count."""

import gzip
import json
from collections import Counter
from contextlib import suppress
from itertools import repeat

import pytest

from emu.cpu.translate.state import Step
from emu.cpu.translate.translator import Translator
from emu.errors import MachineFault
from emu.isa.opcodes import OPCODES
from tests.cpu.flat import flat_cpu
from tests.support import SHARED

VECTORS = SHARED / "cpu-vectors"
pytestmark = pytest.mark.skipif(not VECTORS.is_dir(), reason="needs the CPU vectors beside the checkout")


def cases(name):
    for code, listed in json.loads(gzip.decompress((VECTORS / name).read_bytes())).items():
        for case in listed:
            yield OPCODES[int(code, 16)], case


def set_up(cpu, state):
    cpu.pc, cpu.sp, cpu.a, cpu.x, cpu.y = (state[name] for name in ("pc", "s", "a", "x", "y"))
    cpu.p, cpu.processorCycles = state["p"] | 0x30, 0
    for address, value in state["ram"]:
        cpu.memory.store(address, value)


def assert_final(cpu, opcode, case):
    ram = [[address, cpu.memory.peek(address)] for address, _ in case["final"]["ram"]]
    state = {"pc": cpu.pc, "s": cpu.sp, "a": cpu.a, "x": cpu.x, "y": cpu.y, "p": cpu.p | 0x30, "ram": ram}
    assert state == case["final"] | {"p": case["final"]["p"] | 0x30}, case["name"]
    assert opcode.mnemonic == "JAM" or cpu.processorCycles == len(case["cycles"]), case["name"]


@pytest.mark.parametrize("name", ["sample.json.gz", "rare.json.gz"])
def test_every_case_ends_in_the_right_state_after_the_right_cycles(name):
    cpu = flat_cpu()
    for opcode, case in cases(name):
        set_up(cpu, case["initial"])
        with suppress(MachineFault):
            cpu.step()
        assert_final(cpu, opcode, case)


@pytest.mark.parametrize("name", ["sample.json.gz", "rare.json.gz"])
@pytest.mark.parametrize("way", ["trace", "handler"])
def test_every_case_ends_the_same_when_forced_through_translation(name, way):
    cpu = flat_cpu()
    translator = Translator(cpu)
    ran = Counter()
    for number, (opcode, case) in enumerate(cases(name)):
        first = case["initial"]
        set_up(cpu, first)
        code = bytes(cpu.memory.peek((cpu.pc + offset) & 0xFFFF) for offset in range(opcode.size))
        went_to = (
            case["final"]["pc"] if number % 4 else (cpu.pc + 2) & 0xFFFF
        )  # a wrong guess must do no harm
        mapping = cpu.memory.map
        translator.cache.add([Step(mapping, cpu.pc, opcode, code, cpu.p, 0, -1, mapping, went_to)])
        if way == "trace":
            mapping.decoded.clear()
        elif cpu.pc in mapping.traces:
            mapping.traces[cpu.pc] = repeat(~cpu.pc)  # it declines
        cpu.deadline = opcode.cycles + 2 * opcode.page_penalty + 1  # room for this instruction, and no other
        translator.run_traces()
        translator.drop_all()
        if cpu.processorCycles:
            assert_final(cpu, opcode, case)
            ran[opcode] += 1
    if name == "sample.json.gz":
        left_to_py65 = {opcode.mnemonic for opcode in OPCODES if opcode.documented and ran[opcode] < 90}
        only_binary = {"ADC", "SBC"} if way == "handler" else set()  # half of their cases are decimal
        assert left_to_py65 == {"BRK", "TXS"} | only_binary
        assert all(
            ran[opcode] > 25 for opcode in OPCODES if opcode.documented and opcode.mnemonic in only_binary
        )
