"""Compiles an opcode's handler: a trace of one instruction, whose address and operand are variables.

Handlers run translated code where no trace can: just before an event, and from a cold exit to the next trace.
"""

from dataclasses import replace

from emu.cpu.memory import Memory
from emu.cpu.translate.chips import MMU_SHORTCUTS
from emu.cpu.translate.instructions import BRANCHES, branch_target
from emu.cpu.translate.state import Step
from emu.cpu.translate.trace import Trace
from emu.cpu.translate.writer import Value, bare, formula, total


def operands(step: Step) -> tuple[int, int]:
    """Return `low` and `high` for its handler. A branch's are its target, and the cycles that it adds."""
    low, high = (step.code + bytes(2))[1:3]
    return branch_target(low, step.pc + 2) if step.opcode.mode == "rel" else (low, high)


def fixed_code(step: Step) -> bytes:
    """Return the bytes that its handler is made for: the opcode, and an operand that cannot be a variable."""
    is_shortcut = step.opcode.mode == "abs" and int.from_bytes(step.code[1:], "little") in MMU_SHORTCUTS
    return step.code if is_shortcut or step.opcode.mode == "ind" else step.code[:1]


class Handler(Trace):
    """Its PC counts from the instruction's address, `here`."""

    shared = f"{Trace.shared}, here, low, high"

    def __init__(self, memory: Memory, step: Step) -> None:
        step = replace(step, pc=0, code=fixed_code(step), status=0, page=0, room=-1)
        super().__init__(memory, [[step]], frozenset(), False, {})

    def _fetch(self) -> list[Value]:
        return [*self.step.code[1:]] or ["low", "high" if self.step.opcode.size == 3 else 0]

    def address(self, pc: int) -> Value:
        return "~here" if pc < 0 else total("here", pc)

    link = address

    def _branch(self, name: str, offset: Value, following: int) -> int:
        flag, taken_if_on = BRANCHES[name]
        is_taken = self._is_on(flag) if taken_if_on else formula("not {}", bare(self._is_on(flag)))
        self.out.emit(f"if {bare(is_taken)}: left -= high; {self.exit('low', 2)}")
        return following

    def _go_to(self, low: Value, high: Value, skip: int) -> int:
        self.exit_if(1, formula("{} * 256 + {}", high, total(low, skip)), self.step.opcode.cycles)
        return 0
