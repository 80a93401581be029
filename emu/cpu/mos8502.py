"""The 8502's core: py65's 6502, corrected, with interrupt lines and the cycle of each access.

While an instruction runs, `processorCycles` stands at the end of the cycle that is using the bus.
Not modelled: dummy reads outside the indexed modes. The port at $00/$01 is on the bus.
"""

from collections.abc import Callable, Set

from emu.chips import NEVER
from emu.cpu.instructions import INSTRUCTIONS, Core
from emu.cpu.memory import Memory
from emu.cpu.observer import Observer, StopReason
from emu.isa.flags import BREAK, INTERRUPT, UNUSED
from emu.isa.opcodes import BRK, INTERRUPT_CYCLES, INTERRUPT_FRAME, OPCODES, RTI, RTS

CYCLES = [opcode.cycles for opcode in OPCODES]
PENALTIES = [opcode.page_penalty for opcode in OPCODES]


class Mos8502(Core):
    def __init__(self, memory: Memory) -> None:
        self.irq_at = NEVER  # the cycle from which the IRQ line is low
        self.nmi_at = NEVER  # the cycle of the next edge on the NMI line
        self.deadline = 0  # the cycle at which `run` ends
        self.stops: Set[int] = frozenset()  # addresses at which `run` ends too
        self.stop_reason = StopReason.DEADLINE  # the highest that has been requested
        self.observers: tuple[Observer, ...] = ()
        self.began = 0  # the cycle before the first of the instruction that py65 is running
        self.acknowledged_at = 0  # when a read last let go of the IRQ line
        self.in_interrupt_entry = False  # pushing its frame: no instruction makes those accesses
        super().__init__(memory)

    def request_stop(self, reason: StopReason = StopReason.DEADLINE) -> None:
        """End `run` after this instruction. With no other reason, the machine only sets a new deadline."""
        self.deadline = min(self.deadline, self.processorCycles)
        self.stop_reason = max(self.stop_reason, reason)

    def reset(self) -> None:
        """Reset as an interrupt whose three pushes write nothing. The other registers survive."""
        self.sp = (self.sp - 3) & 0xFF
        self.p |= INTERRUPT
        self.pc = self.WordAt(self.RESET)
        self.nmi_at = NEVER

    def run(self) -> None:
        """Step at least once, and on to the deadline or to one of the stops."""
        self.step()
        while self.processorCycles < self.deadline and self.pc not in self.stops:
            self.step()

    def step(self, trap: Callable[[], None] | None = None) -> None:
        """Run the instruction at PC, or else a trap and an RTS, and enter any interrupt then due."""
        if observers := self.observers:
            for observer in observers:
                observer.before_step(trap is not None)
        self.last_pc, self.began = self.pc, self.processorCycles
        if trap:
            trap()
        code = RTS if trap else self.memory[self.pc]
        self.pc = (self.pc + 1) & 0xFFFF
        # The lines are polled before the last cycle, so what that does to them, or to I, comes too late.
        status, irq_at = self.p, self.irq_at
        self.excycles = 0
        self.addcycles = PENALTIES[code]
        self.processorCycles += CYCLES[code]
        INSTRUCTIONS[code](self)
        self.pc &= 0xFFFF
        self.processorCycles += self.excycles
        if self.processorCycles > irq_at or self.processorCycles > self.nmi_at:
            self._poll_interrupts(code, self.p if code == RTI else status, irq_at)
        if observers:
            for observer in observers:
                observer.after_step()

    def _poll_interrupts(self, code: int, status: int, irq_at: int) -> None:
        is_short_branch = self.excycles == 1 and OPCODES[code].mode == "rel"  # it polls a cycle sooner
        polled_at = self.processorCycles - 1 - is_short_branch
        if self.began < self.acknowledged_at < polled_at:
            irq_at = self.irq_at
        if code == BRK:
            self._let_nmi_take_over()
        elif self.nmi_at <= polled_at:
            self._acknowledge_nmi()
            self._enter_interrupt(self.NMI)
        elif irq_at <= polled_at and not status & INTERRUPT:
            self._enter_interrupt(self.IRQ)
            self._let_nmi_take_over()

    def _let_nmi_take_over(self) -> None:
        """An NMI in the first four cycles of a BRK or an IRQ's entry puts its own vector in their place."""
        if self.nmi_at <= self.processorCycles - 3:
            self._acknowledge_nmi()
            self.calls[(self.sp + INTERRUPT_FRAME) & 0xFF] ^= (self.IRQ ^ self.NMI) << 16
            self.in_interrupt_entry = True
            self.pc = self.WordAt(self.NMI)
            self.in_interrupt_entry = False

    def _acknowledge_nmi(self) -> None:
        self.nmi_at = NEVER
        self.request_stop()  # so that the line's next edge is scheduled

    def _enter_interrupt(self, vector: int) -> None:
        self.in_interrupt_entry = True
        self.processorCycles += INTERRUPT_CYCLES
        self.calls[self.sp] = vector << 16 | self.pc
        for byte in self.pc >> 8, self.pc & 0xFF, self.p & ~BREAK | UNUSED:
            self.memory[0x100 + self.sp] = byte
            self.sp = (self.sp - 1) & 0xFF
        self.p |= INTERRUPT
        self.pc = self.WordAt(vector)
        self.in_interrupt_entry = False
        if self.guard:
            self.guard.interrupted(vector)
