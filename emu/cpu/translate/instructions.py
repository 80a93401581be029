"""Emits the code for each instruction, in any addressing mode. One that is not here is left to py65."""

import re
from abc import abstractmethod
from functools import partial

from emu.cpu.translate.operands import OperandEmitter
from emu.cpu.translate.state import Untranslatable
from emu.cpu.translate.writer import Value, bare, formula, total
from emu.isa.flags import BREAK, DECIMAL, INTERRUPT, OVERFLOW, UNUSED
from emu.isa.opcodes import COMBINED

LOADS = {"LDA": "a", "LDX": "x", "LDY": "y", "LAX": "ax"}
STORES = {"STA": "a", "STX": "x", "STY": "y"}
TRANSFERS = {"TAX": "ax", "TAY": "ay", "TXA": "xa", "TYA": "ya", "TSX": "sx"}
LOGIC = {"ORA": "{} | {}", "AND": "{} & {}", "EOR": "{} ^ {}"}
COMPARES = {"CMP": "a", "CPX": "x", "CPY": "y"}
SETS = {
    "CLC": {"c": 0},
    "SEC": {"c": 1},
    "CLV": {"v": 0},
    "CLD": {"d": 0},
    "SED": {"d": DECIMAL},
    "CLI": {"i": 0},
    "SEI": {"i": INTERRUPT},
    "NOP": {},
}
STEPS = {"INX": ("INC", "x"), "INY": ("INC", "y"), "DEX": ("DEC", "x"), "DEY": ("DEC", "y")}
CHANGES = {  # the tables that give the result and the new carry
    "ASL": ("LEFT", "HIGH"),
    "ROL": ("LEFT", "HIGH"),
    "LSR": ("RIGHT", "ODD"),
    "ROR": ("RIGHT", "ODD"),
    "INC": ("NEXT", None),
    "DEC": ("PREVIOUS", None),
}
BRANCHES = {  # the flag, and whether it takes the branch by being "on". Z is "on" when it is clear
    "BPL": ("n", False),
    "BMI": ("n", True),
    "BVC": ("v", False),
    "BVS": ("v", True),
    "BCC": ("c", False),
    "BCS": ("c", True),
    "BEQ": ("z", False),
    "BNE": ("z", True),
}
DELAY_LOOPS = {b"\xca\xd0\xfd": "x", b"\x88\xd0\xfd": "y"}  # DEX or DEY, and a BNE back to it
LOOK_UP = re.compile(r"\((ODD|HIGH|CARRY)\[(\w+)\]\)")  # what a shift or an addition leaves in `c`
AT_LEAST = re.compile(r"\(1 if (\w+ >= \w+) else 0\)")  # what a comparison leaves in `c`
DIFFERENCE = re.compile(r"\((\w+) - (\w+)\)")  # what a comparison leaves in `f`
APART = re.compile(r"\((\w+) \| 1 if (.+) else \w+ >> 7 << 8\)")  # what BIT and PLP leave there


def branch_target(offset: int, following: int) -> tuple[int, int]:
    """Return where a branch leads, and the cycles that taking it adds."""
    to = (following + (offset ^ 0x80) - 0x80) & 0xFFFF
    return to, 1 + (to >> 8 != following >> 8)


def _result(sign: Value, is_not_zero: Value) -> Value:
    """Return a value for `f` that takes N from a byte and Z from a condition."""
    return formula("{0} | 1 if {1} else {0} >> 7 << 8", sign, bare(is_not_zero))


class InstructionEmitter(OperandEmitter):
    _previous_code = b""

    def translate(self, low: Value, high: Value) -> None:
        """Emit the present instruction, given the bytes of its operand."""
        opcode, state = self.step.opcode, self.state
        name = opcode.mnemonic
        first, then = COMBINED.get(name, (name, None))
        following = (self.pc + opcode.size) & 0xFFFF
        if (then or name) in ("ADC", "SBC") and isinstance(state["d"], str):
            self.exit_if(f"not {state['d']}" if self.step.status & DECIMAL else state["d"])
            self.assume(d=self.step.status & DECIMAL)

        if name in LOADS and opcode.code != 0xAB:  # LAX #imm is another instruction
            self._set(LOADS[name], self.read(low, high))
        elif name in STORES:
            self.write(low, high, state[STORES[name]])
        elif name in BRANCHES:
            following = self._branch(name, low, following)
        elif name in LOGIC or name in COMPARES or name in ("ADC", "SBC", "BIT"):
            self._use(name, self.read(low, high))
        elif name in TRANSFERS:
            self._set(TRANSFERS[name][1], state[TRANSFERS[name][0]])
        elif name in STEPS or opcode.mode == "acc":
            change, register = STEPS.get(name, (name, "a"))
            state[register] = self._change(change, state[register])
        elif first in CHANGES:
            value = self.modify(low, high, partial(self._change, first))
            if then:
                self._use(then, value)
        elif name in SETS and opcode.mode == "imp":
            self.exit_if(name == "CLI" and "irq_waits")
            state.update(SETS[name])
        elif name in ("JMP", "JSR", "RTS", "RTI"):
            following = self._jump(low, high)
        elif name in ("PHA", "PHP"):
            self.push(state["a"] if name == "PHA" else self._status())
        elif name == "PLA":
            self._set("a", self.pull())
        elif name == "PLP":
            self._pull_status()
        else:
            raise Untranslatable
        self.pc, self._previous_code = following, self.step.code
        self.cycles += opcode.cycles

    def _set(self, registers: str, value: Value) -> None:
        value = self.out.name(value)
        for name in registers + "f":
            self.state[name] = value

    def _change(self, name: str, value: Value) -> Value:
        table, carry_table = CHANGES[name]
        carry = self.state["c"] if name in ("ROL", "ROR") else 0
        if isinstance(carry, int):
            self._set("", formula(table + "1" * carry + "[{}]", value))
        elif found := LOOK_UP.fullmatch(carry):
            self._set("", f"({table}_{found[1]}[{found[2]}][{value}])")
        else:
            self._set("", f"({table}_ODD[{carry}][{value}])")
        if carry_table:
            self.state["c"] = formula(carry_table + "[{}]", value)
        return self.state["f"]

    def _use(self, name: str, value: Value) -> None:
        state, a = self.state, self.state["a"]
        if name in LOGIC:
            self._set("a", formula(LOGIC[name], a, value))
        elif name in COMPARES:
            register = state[COMPARES[name]]
            state["f"] = formula("{} - {}", register, value) if value else register
            state["c"] = formula("1 if {} >= {} else 0", register, value) if value else 1
        elif name == "BIT":
            state.update(f=_result(value, formula("{} & {}", a, value)), v=value)
        elif state["d"]:
            both = self.out.fetch(f"decimal({name!r}, {a}, {value}, {state['c']})")
            state["a"] = self.out.fetch(f"{both}[0]")
            self._set_flags(self.out.fetch(f"{both}[1]"))
        else:
            addend = value if name == "ADC" else self.out.name(formula("NOT[{}]", value))
            result = self.out.name(total(a, addend, state["c"]))
            self._set("a", formula("BYTE[{}]", result))
            table = f"OVERFLOW{addend >> 7}" if isinstance(addend, int) else f"OVERFLOW[{addend}]"
            overflow = formula(table + "[{}][{}]", a, result)
            state.update(c=formula("CARRY[{}]", result), v=overflow)

    def _is_on(self, flag: str) -> Value:
        """Return the condition that a flag's variable is "on", in the form that Python tests fastest."""
        if flag == "v":
            return formula("{} & 64", self.state["v"])
        value = self.state["c" if flag == "c" else "f"]
        if flag == "c":
            if (found := LOOK_UP.fullmatch(str(value))) and found[1] != "ODD":
                return f"({found[2]} > {127 if found[1] == 'HIGH' else 255})"
            return f"({found[1]})" if (found := AT_LEAST.fullmatch(str(value))) else value
        if isinstance(value, int) or value == self.entry["f"]:
            return formula("SIGN[{}]" if flag == "n" else "BYTE[{}]", value)
        if found := DIFFERENCE.fullmatch(value):
            return f"({value} & 128)" if flag == "n" else f"({found[1]} != {found[2]})"
        if found := APART.fullmatch(value):
            return f"({found[1]} > 127)" if flag == "n" else f"({found[2]})"
        return f"({value} > 127)" if flag == "n" else value

    def _branch(self, name: str, offset: Value, following: int) -> int:
        flag, taken_if_on = BRANCHES[name]
        to, penalty = branch_target(int(offset), following)
        taken = self.step.next_pc != following
        if not taken and (register := DELAY_LOOPS.get(self._previous_code + self.step.code)):
            self._finish_delay(register, 4 + penalty)
        self._previous_code = b""
        on, is_on = taken == taken_if_on, self._is_on(flag)
        other_pc, other_cycles = (following, 2) if taken else (to, 2 + penalty)
        goes_other_way = formula("not {}", bare(is_on)) if on else is_on
        self.take_other_way(goes_other_way, other_pc, other_cycles, **self._implied(flag, not on))
        self.assume(**self._implied(flag, on))
        self.cycles += penalty * taken
        return to if taken else following

    def _finish_delay(self, register: str, period: int) -> None:
        """Take the cycles of all the passes that a delay loop has left, and none of their steps."""
        cycles = self.out.name(formula("{} * {}", self.state[register], period))
        self.exit_if(f"left <= {bare(total(cycles, self.cycles + period))}")
        self.out.emit(f"left -= {cycles}")
        self.state |= dict.fromkeys((register, "f"), 0)
        self.must_check = True

    def _implied(self, flag: str, on: bool) -> dict[str, int]:
        """Return the variables that are known once a flag is."""
        if flag in "cv":
            return {flag: on * (OVERFLOW if flag == "v" else 1)}
        value = self.state["f"]
        if flag == "n" or on or value in (self.entry["f"], 256) or APART.fullmatch(str(value)):
            return {}
        return {name: 0 for name in "axyf" if self.state[name] == value}

    @abstractmethod
    def take_other_way(self, condition: Value, pc: int, cycles: int, **known: int) -> None:
        """Emit the way that a branch did not go when it was recorded."""

    def _jump(self, low: Value, high: Value) -> int:
        opcode = self.step.opcode
        if opcode.mnemonic == "JSR":
            self.out.emit(f"calls[{self.state['s']}] = {self.address(self.pc)}")
            last = self.address((self.pc + 2) & 0xFFFF)
            for byte in divmod(last, 0x100) if isinstance(last, int) else (f"{last} >> 8", f"{last} & 255"):
                self.push(byte)
        elif opcode.mode == "ind":  # the pointer's high byte comes from the same page
            low, high = (self.load(int(high) << 8 | at & 0xFF) for at in (int(low), int(low) + 1))
        elif opcode.mode == "imp":
            if opcode.mnemonic == "RTI":
                self._pull_status()
            low, high = self.pull(is_used_once=True), self.pull(is_used_once=True)
        return self._go_to(low, high, int(opcode.mnemonic == "RTS"))

    def _go_to(self, low: Value, high: Value, skip: int) -> int:
        """Go on so many bytes past an address, with a guard that it is the one that was recorded."""
        if isinstance(low, int) and isinstance(high, int):
            return (high << 8 | low) + skip & 0xFFFF
        usual_high, usual_low = divmod((self.step.next_pc - skip) & 0xFFFF, 0x100)
        elsewhere = int(self.is_last) or formula("{} != {} or {} != {}", low, usual_low, high, usual_high)
        links = self._of_map("links", self.map.links)
        self.exit_if(elsewhere, f"{links}[{bare(high)}][{bare(total(low, skip))}]", self.step.opcode.cycles)
        if self.step.opcode.mode == "imp":
            self.assume_pulled(usual_low, usual_high)
        return self.step.next_pc

    def _status(self) -> Value:
        n, v = formula("128 if {} else 0", self._is_on("n")), formula("64 if {} else 0", self._is_on("v"))
        z = formula("0 if {} else 2", self._is_on("z"))
        status = self.out.name(total(n, v, z, *(self.state[flag] for flag in "cdi"), BREAK | UNUSED))
        self.flags_in[status] = {flag: self.state[flag] for flag in "fcvdi"}
        return status

    def _set_flags(self, p: Value) -> None:
        self.state.update(f=_result(p, formula("~{} & 2", p)), c=formula("ODD[{}]", p), v=p)

    def _pull_status(self) -> None:
        flags = self.flags_in.get(p := self.top_of_stack(), {})
        if flags.get("i") != self.state["i"]:
            self.exit_if(f"irq_waits and not {p} & {INTERRUPT}")
        self._set_flags(self.pull())
        self.state |= flags or {"d": formula("{} & {}", p, DECIMAL), "i": formula("{} & {}", p, INTERRUPT)}
