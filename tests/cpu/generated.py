"""Seeded 6502 programs that do whatever makes translation hard, in loops that run long enough to grow hot.

They patch themselves, switch banks, move pages 0 and 1, use decimal mode, reach chips through pointers,
change speed, move sprites and take both interrupts. Code is in common RAM below $4000, but for one routine
that differs between the banks; pointers lead anywhere that does no lasting harm.
"""

from random import Random

from emu.isa.opcodes import COMBINED, OPCODES

READERS = {"LDA", "LDX", "LDY", "LAX", "ADC", "SBC", "AND", "ORA", "EOR", "CMP", "CPX", "CPY", "BIT"}
WRITERS = {"STA", "STX", "STY", "SAX", "ASL", "LSR", "ROL", "ROR", "INC", "DEC", *COMBINED}
IMPLIED = "inx iny dex dey tax tay txa tya tsx clc sec clv sed cld cld sei cli cli nop asl lsr rol ror"
BRANCHES = "bpl bmi bvc bvs bcc bcs beq bne"
CHIP_READS = (
    "$d012 $d011 $d019 $dc04 $dc0d $dd04 $dd0d $dc01 $d600 $d601 $d41b $ff00 $ff01 $d500 $01 $d01e $d015"
)
CHIP_WRITES = "$d600 $d601 $d020 $d019 $dc00 $d030 $d800 $d40e $d011 $d012 $d015 $d017 $d001 $d01a $07f8"

FRAME = """
.setcpu "6502X"
banked = $9000
.macro point_at_data
        ldx #15
:       lda pointers,x
        sta $20,x
        dex
        bpl :-
.endmacro
        sei
        lda #$3e
        sta $ff00
        lda #$0f                ; 16K of common RAM at each end
        sta $d506
        ldx #5
:       lda vectors,x
        sta $fffa,x
        dex
        bpl :-
        .repeat 2, bank
        lda #$3e + bank * $40
        sta $d501 + bank
        sta $ff00
        lda #$c8 + bank * $20   ; INY or INX
        sta banked
        lda #$60
        sta banked+1
        .endrepeat
{timers}
        point_at_data
        cli
forever:
{loops}
        jmp forever
{subroutines}
irq:    pha
        lda $dc0d
        inc $d019
        lda #$0f
        sta $d019
        inc $3f
        pla
        rti
nmi:    bit $dd0d
        inc $5080
        rti
vectors: .addr nmi, 0, irq
pointers: .addr $5000, $50f8, $5180, near, $0040, $0120, $d6f0, $5000
near:   .res 256                ; shares a page with code
rounds: .byte 0
"""


class Generator:
    def __init__(self, seed, focus=None):
        """`focus` names a kind of statement to have many of."""
        self.focus = [getattr(self, focus)] * 12 if focus else []
        self.random = Random(seed)
        self.labels = 0
        self.subroutines = []

    def program(self):
        timers = "\n".join(
            f"lda #{value}\nsta {cia}+{reg}"
            for cia in ("$dc00", "$dd00")
            for reg, value in ((4, self.byte()), (5, self.random.randrange(3, 20)), (13, 0x81), (14, 0x11))
        )
        loops = "\n".join(self.loop() for _ in range(4))
        return FRAME.format(timers=timers, loops=loops, subroutines="\n".join(self.subroutines))

    def byte(self):
        return self.random.choice((0, 1, 0x7F, 0x80, 0xFF, self.random.randrange(256)))

    def pick(self, words):
        return self.random.choice(words.split())

    def label(self):
        self.labels += 1
        return f"l{self.labels}"

    def loop(self):
        top = self.label()
        body = self.block(self.random.randrange(3, 14), depth=0)
        between = self.random.choice((self.switch_bank, self.move_zero_page, self.move_stack))()
        return f"lda #60\nsta rounds\n{top}:\n{body}\ndec rounds\nbeq *+5\njmp {top}\n{between}"

    def block(self, length, depth):
        kinds = (
            [self.access] * 12
            + [self.implied] * 5
            + [self.chip, self.indexed_chip, self.low_store, self.preset_bank]
            + [self.chip, self.patch, self.reread, self.wait, self.mode]
        )
        kinds += [self.short_loop, self.late_flags, self.timing, self.delay]
        kinds += self.focus * (depth < 2)
        kinds += [self.branch, self.branch, self.push, self.call, self.far] * (depth < 2)
        return "\n".join(self.random.choice(kinds)(depth + 1) for _ in range(length))

    def implied(self, depth):
        return self.pick(IMPLIED)

    def access(self, depth):
        opcode = self.random.choice([o for o in OPCODES if o.mnemonic in READERS | WRITERS and o.size > 1])
        writes = opcode.mnemonic in WRITERS
        if opcode.mode in ("zpx", "zpy", "inx") and writes:  # these would wreck the pointers, unless held in
            index = "y" if opcode.mode == "zpy" else "x"
            setup = f"t{index}a\nand #{2 if opcode.mode == 'inx' else 7}\nta{index}\n"
        else:
            setup = "tya\nand #7\ntay\n" * (opcode.mode == "iny" and writes)
        zero_page = self.random.randrange(0x40, 0x44)
        absolute = self.pick("$5000 $5001 $50fe $5180 near $0040 $8000")
        operand = {
            "imm": f"#{self.byte()}",
            "zpg": zero_page,
            "zpx": f"{zero_page},x",
            "zpy": f"{zero_page},y",
            "abs": f"a:{absolute}",
            "abx": f"a:{absolute.replace('$0040', '$5040') if writes else absolute},x",
            "aby": f"a:{absolute.replace('$0040', '$5040') if writes else absolute},y",
            "inx": "($20,x)",
            "iny": f"({self.random.randrange(0x20, 0x30, 2)}),y",
        }[opcode.mode]
        return f"{setup}{opcode.mnemonic} {operand}"

    def reread(self, depth):
        """A value in hand goes stale through another way to the same byte."""
        fixed, store = self.random.choice(
            [("$5000", "sta ($20),y"), ("$40", "sta ($28),y"), ("$40", "sta $40,x"), ("$5000", "inc $5000,x")]
        )
        return f"ldx $5001\nldy $5001\nlda {fixed}\neor #$55\nldx #0\nldy #0\n{store}\nadc {fixed}\nsta $43"

    def chip(self, depth):
        change = f"{self.pick('inc asl ror dcp')} {self.pick('$d019 $d020 $d011 $d012 $d001 $d01e $d030')}"
        port = f"lda $01\n{self.pick('ora eor')} #{self.pick('0 2 $80')}\nsta {self.pick('$01 $01 $00')}"
        plain = f"lda {self.pick(CHIP_READS)}\nsta $41", f"sta {self.pick(CHIP_WRITES)}"
        return self.random.choice((*plain, *plain, change, port))

    def delay(self, depth):
        top, register = self.label(), self.pick("x y")
        count = self.pick("#1 #9 #0 rounds $40")
        return f"ld{register} {count}\n{top}: de{register}\nbne {top}"

    def indexed_chip(self, depth):
        base = self.pick("$d000 $d010 $d018 $d400 $d8fe $dc0c $cffe $dffe")
        return f"ldx rounds\ntxa\nand #3\ntax\n{'lda' if base == '$dc0c' else self.pick('lda sta')} {base},x"

    def low_store(self, depth):
        """An indexed store reaches a byte of zero page or the stack whose value the trace knows."""
        return self.random.choice(
            (
                "ldy $44\nlda rounds\nand #1\ntay\nsta $0044,y\nadc $44\nsta $43",
                "pha\ntsx\nlda rounds\nsta $0101,x\npla\nsta $43",
                "lda rounds\nand #3\ntay\nsta $00fe,y\nlda $0100\nsta $43",
            )
        )

    def short_loop(self, depth):
        """Its registers and zero page stay in locals, unless a line could see them another way."""
        top, skip = self.label(), self.label()
        lines = (
            *(
                "ror $40",
                "rol $41",
                "adc $42",
                "sta $42",
                "lda $41",
                "sta $40",
                "inc $43",
                "cmp $40",
                "sbc #7",
            ),
            *("tay", "tya", "ldy $42", "sty $41", "eor ($28),y", "lda $3f,x", "eor $0040,y", "sta $5000,x"),
        )
        first, second = ("\n".join(self.random.choices(lines, k=count)) for count in (4, 2))
        count = self.random.choice(("ldx #5", "lda #5\ntax"))  # the first may be unrolled
        return f"{count}\n{top}: {first}\n{self.pick(BRANCHES)} {skip}\n{second}\n{skip}: dex\nbne {top}"

    def late_flags(self, depth):
        """A loop begins by looking at the flags that its last pass left."""
        top, skip, end = self.label(), self.label(), self.label()
        look = self.random.choice((f"{self.pick(BRANCHES)} {skip}\ninc $42", "php\npla\neor $42\nsta $42"))
        change = self.random.choice(("cmp #$60", "cmp $42", "bit $43", "adc $43", "ora #4\npha\nplp\ncli"))
        count = f"dex\nbeq {end}\nlda $43\nadc #$35\nsta $43"
        return f"ldx #9\n{top}: {look}\n{skip}: {count}\n{change}\njmp {top}\n{end}:"

    def timing(self, depth):
        """Changes the cycles that the VIC takes, or the speed, and then looks at the time."""
        change = self.random.choice(
            (
                "lda rounds\nlsr\nlsr\nand #1\nsta $d030",
                "lda #1\nsta $d030",
                "lda #$ff\nsta $d015\nlda $d012\nadc #2\nsta $d003",
                "lda rounds\nand #7\nora #$18\nsta $d011",
            )
        )
        return f"{change}\nlda {self.pick('$dc04 $d012 $dd04 $d020')}\nsta $41"

    def preset_bank(self, depth):
        swap = "lda rounds\nand #8\nasl\nasl\nasl\nora #$3e\nsta $d502\n" * (self.random.random() < 0.3)
        return f"{swap}sta {self.pick('$ff01 $ff02')}\njsr banked\ninc $5001"

    def wait(self, depth):
        top, end = self.label(), self.label()
        until_ready = f"{top}: bit $d600\nbpl {top}"
        acknowledged = f"sei\n{top}: lda $dc0d\nlsr\nbcc {top}\ncli"
        return self.random.choice((until_ready, acknowledged, f"lda $d012\n{end}: cmp $d012\nbeq {end}"))

    def mode(self, depth):
        """The same code meets both settings of D, and of the IRQ line while it is masked."""
        site = self.label()
        decimal = f"cld\nlda rounds\nand #2\nbeq {site}\nsed\n{site}: inc $d019\nadc $43\nsta $43"
        masked = f"sei\nldx #30\n{site}: dex\nbne {site}\n"
        masked += self.random.choice(("cli\nlda $dc0d\nsta $41", "lda $dc0d\nsta $41\ncli"))
        return self.random.choice((decimal, masked))

    def patch(self, depth):
        site = self.label()
        return self.random.choice(
            [
                f"inc {site}+1\n{site}: lda #0\nsta $42",
                f"{site}: adc $5000\ninc {site}+1",
                f"lda {site}\neor #$20\nsta {site}\n{site}: inx\nstx $42",  # INX and INY in turn
                f"ldx rounds\ncpx #8\nbne {site}\ninc {site}-7,x\n{site}: lda #0\nsta $42",  # seldom
            ]
        )

    def branch(self, depth):
        end = self.label()
        return f"{self.pick(BRANCHES)} {end}\n{self.block(1, 2)}\n{self.access(depth)}\n{end}:"

    def push(self, depth):
        return f"{self.pick('pha php')}\n{self.block(2, depth)}\n{self.pick('pla plp')}"

    def call(self, depth):
        name = self.label()
        if self.subroutines and self.random.random() < 0.5:
            return f"jsr {self.random.choice(self.subroutines).partition(':')[0]}"
        self.subroutines.append(f"{name}:\n{self.block(3, depth)}\nrts")
        return f"jsr {name}"

    def far(self, depth):
        return f"pha\nlda $ff00\neor #$40\nsta $ff00\npla\n{self.block(1, depth)}"

    def switch_bank(self):
        return f"lda #{self.pick('$3e $7e')}\nsta $ff00"

    def move_zero_page(self):
        return f"sei\nlda #{self.pick('$00 $60 $61')}\nsta $d507\npoint_at_data\ncli"

    def move_stack(self):
        return f"lda #{self.pick('$01 $62')}\nsta $d509"
