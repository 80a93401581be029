"""The one opcode table: py65's, corrected and completed with the 105 undocumented opcodes."""

from dataclasses import dataclass, field, replace

from py65.devices.mpu6502 import MPU

OPERAND_BYTES = {"imp": 0, "acc": 0, "abs": 2, "abx": 2, "aby": 2, "ind": 2} | dict.fromkeys(
    ("imm", "zpg", "zpx", "zpy", "inx", "iny", "rel"), 1
)


@dataclass(frozen=True, slots=True)
class Opcode:
    code: int
    mnemonic: str
    mode: str
    cycles: int
    page_penalty: bool  # a cycle more when indexing, or a branch, crosses a page
    documented: bool
    size: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", 1 + OPERAND_BYTES[self.mode])


# Each of these does two documented instructions in one, the first in memory and the second in A.
COMBINED = {
    "SLO": ("ASL", "ORA"),
    "RLA": ("ROL", "AND"),
    "SRE": ("LSR", "EOR"),
    "RRA": ("ROR", "ADC"),
    "DCP": ("DEC", "CMP"),
    "ISC": ("INC", "SBC"),
}

# The names are ca65's. An opcode's low five bits select its mode, so the gaps fill by column.
_UNDOCUMENTED = {
    "JAM": "02 12 22 32 42 52 62 72 92 b2 d2 f2",
    "NOP": "1a 3a 5a 7a da fa 80 82 89 c2 e2 04 44 64 14 34 54 74 d4 f4 0c 1c 3c 5c 7c dc fc",
    "SLO": "03 07 0f 13 17 1b 1f",
    "RLA": "23 27 2f 33 37 3b 3f",
    "SRE": "43 47 4f 53 57 5b 5f",
    "RRA": "63 67 6f 73 77 7b 7f",
    "DCP": "c3 c7 cf d3 d7 db df",
    "ISC": "e3 e7 ef f3 f7 fb ff",
    "SAX": "83 87 8f 97",
    "LAX": "a3 a7 ab af b3 b7 bf",
    "ANC": "0b 2b",
    "SHA": "93 9f",
    "ALR": "4b",
    "ARR": "6b",
    "ANE": "8b",
    "AXS": "cb",
    "SBC": "eb",
    "TAS": "9b",
    "LAS": "bb",
    "SHY": "9c",
    "SHX": "9e",
}
_COLUMN_MODES = (
    *("imm", "inx", "imm", "inx", "zpg", "zpg", "zpg", "zpg", "imp", "imm", "imp", "imm", *["abs"] * 4),
    *("rel", "iny", "imp", "iny", "zpx", "zpx", "zpx", "zpx", "imp", "aby", "imp", "aby", *["abx"] * 4),
)
_READ_CYCLES = {"imp": 2, "imm": 2, "zpg": 3, "inx": 6, "iny": 5}  # 4 in the other modes


def _undocumented(code: int, mnemonic: str) -> Opcode:
    mode = "imp" if mnemonic == "JAM" else _COLUMN_MODES[code & 0x1F]
    if code & 0xC2 == 0x82:  # the rows of STX and LDX index by Y
        mode = {"zpx": "zpy", "abx": "aby"}.get(mode, mode)
    may_cross = mode in ("abx", "aby", "iny")
    writes = mnemonic in COMBINED or code >> 5 == 4
    cycles = _READ_CYCLES.get(mode, 4) + (may_cross and writes) + 2 * (mnemonic in COMBINED)
    return Opcode(code, mnemonic, mode, cycles, may_cross and not writes, documented=False)


def _table() -> tuple[Opcode, ...]:
    table = [
        Opcode(code, mnemonic, mode, MPU.cycletime[code], bool(MPU.extracycles[code]), documented=True)
        for code, (mnemonic, mode) in enumerate(MPU.disassemble)
    ]
    table[0xCE] = replace(table[0xCE], cycles=6)  # py65 gives DEC abs 3
    for mnemonic, codes in _UNDOCUMENTED.items():
        for code in bytes.fromhex(codes):
            table[code] = _undocumented(code, mnemonic)
    return tuple(table)


OPCODES = _table()
ANY_MNEMONIC = "|".join(sorted({opcode.mnemonic for opcode in OPCODES}))  # for a regular expression

BRK, JAM, JSR, RTI, JMP, RTS, JMP_INDIRECT = 0x00, 0x02, 0x20, 0x40, 0x4C, 0x60, 0x6C
JSR_CYCLES, INTERRUPT_CYCLES = 6, 7
CALL_FRAME, INTERRUPT_FRAME = 2, 3  # bytes on the stack
