"""The state of the VIC, the SID, the MMU, the VDC and the CIAs, in words."""

from itertools import groupby
from struct import unpack_from

from emu.chips import cia, mmu, sid, vdc
from emu.chips.cia.time_of_day import PM
from emu.chips.cia.timer import CASCADE, ONE_SHOT, START
from emu.chips.vic import Vic
from emu.chips.vic import registers as vic
from emu.chips.vic.sequencer import Mode
from emu.machine.board import Board

Facts = dict[str, str]

AREAS = {mmu.Area.SYSTEM_ROM: "system ROM", mmu.Area.FUNCTION_ROM: "function ROM", mmu.Area.IO: "I/O"}
VDC_STATES = {vdc.READY: "ready", vdc.VERTICAL_BLANK: "vertical blank"}
CURSOR_MODES = ("solid", "off", "blinking fast", "blinking slowly")
CIA_SOURCES = {cia.TIMER_A: "timer A", cia.TIMER_B: "timer B", cia.ALARM: "alarm", cia.SERIAL: "serial"}
VIC_MODES = "text", "multicolour text", "bitmap", "multicolour bitmap", "extended-colour text"
VIC_SOURCES = {
    vic.RASTER_FLAG: "raster",
    vic.FOREGROUND_FLAG: "sprite-foreground",
    vic.SPRITE_FLAG: "sprite-sprite",
}
SPRITE_TRAITS = {
    vic.SPRITE_MULTICOLOUR: "multicolour",
    vic.EXPAND_X: "wide",
    vic.EXPAND_Y: "tall",
    vic.BEHIND: "behind",
}
SID_CONTROLS = {sid.TRIANGLE: "triangle", sid.SAWTOOTH: "sawtooth", sid.PULSE: "pulse", sid.NOISE: "noise"}
SID_CONTROLS |= {sid.GATE: "gate", 0x02: "sync", 0x04: "ring", sid.TEST: "test"}
SID_FILTERS = {0x10: "low-pass", 0x20: "band-pass", 0x40: "high-pass", 0x80: "voice 3 off"}
SID_INPUTS = {0x01: "voice 1", 0x02: "voice 2", 0x04: "voice 3", 0x08: "external"}


def devices(board: Board) -> dict[tuple[str, int], Facts]:
    """Describe each chip, keyed by its name and base address."""
    return {
        ("VIC", 0xD000): _vic(board.vic, board.now),
        ("SID", 0xD400): _sid(board.sid, board.now),
        ("MMU", 0xD500): _mmu(board.mmu),
        ("VDC", 0xD600): _vdc(board.vdc, board.now),
        ("CIA1", 0xDC00): _cia(board.cia1, board.now),
        ("CIA2", 0xDD00): _cia(board.cia2, board.now),
    }


def _vic(chip: Vic, now: int) -> Facts:
    state = chip.state()
    mode, base = Mode.of(state), (chip.bank & 3) << 14
    kind = mode.control >> 4 & 6 | mode.control_2 >> 4 & 1
    size = f"{40 if mode.control_2 & vic.COLUMNS_40 else 38} by {25 if mode.control & vic.ROWS_25 else 24}"
    has_rom = chip.bank & vic.CHARACTER_ROM

    def place(address: int) -> str:
        return f"${base + address:04x}" + " (character ROM)" * bool(has_rom and address >> 12 == 1)

    def colours(first: int, count: int) -> str:
        return " ".join(str(value & 0x0F) for value in state[first : first + count])

    facts = {
        "raster": f"line {chip.line(now)}, cycle {now % chip.line_cycles}; compare {chip.compare_line}",
        "display": f"{VIC_MODES[kind] if kind < len(VIC_MODES) else 'invalid mode'}, {size}"
        + ", blanked" * (not mode.control & vic.DISPLAY_ON),
        "scroll": f"x {mode.control_2 & vic.SCROLL}, y {mode.control & vic.SCROLL}",
        "bank": f"${base:04x} in RAM bank {int(bool(chip.bank & vic.RAM_1))}, colour RAM {chip.bank >> 4}",
        "screen": place(mode.matrix),
        "bitmap" if mode.control & vic.BITMAP else "glyphs": place(mode.graphics),
        "colours": f"border {colours(vic.BORDER, 1)}, backgrounds {colours(vic.BACKGROUND, 4)}",
        "sprite multicolours": colours(vic.SHARED_COLOUR_0, 2),
        "speed": "2 MHz" if chip.fast else "1 MHz",
        "interrupts enabled": _named(state[vic.MASK], VIC_SOURCES),
        "interrupts pending": _named(chip.peek(vic.FLAGS, now), VIC_SOURCES),
        "collisions": f"with sprites %{chip.peek(vic.HIT_SPRITE, now):08b}, "
        f"with the foreground %{chip.peek(vic.HIT_FOREGROUND, now):08b}",
    }
    for number in range(8):
        x, y = state[2 * number] | (state[vic.X_HIGH] >> number & 1) << 8, state[2 * number + 1]
        traits = "".join(f", {name}" for at, name in SPRITE_TRAITS.items() if state[at] >> number & 1)
        colour, data = colours(vic.SPRITE_COLOUR + number, 1), place(64 * state[vic.POINTERS + number])
        switch = "on" if state[vic.ENABLE] >> number & 1 else "off"
        facts[f"sprite {number}"] = f"{switch}, at {x},{y}, colour {colour}, data {data}{traits}"
    return facts


def _sid(chip: sid.Sid, now: int) -> Facts:
    registers, facts = chip.registers, {}
    for voice in range(3):
        frequency, width, control, attack_decay, sustain_release = unpack_from("<HHBBB", registers, 7 * voice)
        facts[f"voice {voice + 1}"] = (
            f"frequency ${frequency:04x}, pulse width ${width & 0xFFF:03x}, "
            f"ADSR ${attack_decay:02x}{sustain_release:02x}, {_named(control, SID_CONTROLS, 'no waveform')}"
        )
    cutoff_low, cutoff_high, routing, volume = registers[0x15 : sid.POT_X]
    return facts | {
        "filter": f"cutoff ${cutoff_high << 3 | cutoff_low & 7:03x}, resonance {routing >> 4}, "
        + _named(volume, SID_FILTERS, "off"),
        "filtered": _named(routing, SID_INPUTS),
        "volume": str(volume & 0x0F),
        "oscillator 3": f"${chip.peek(sid.OSC3, now):02x}",
        "envelope 3": f"${chip.peek(sid.ENV3, now):02x}",
        "paddles": "${:02x}, ${:02x}".format(*chip.pots()),
    }


def _mmu(chip: mmu.Mmu) -> Facts:
    def answers(page: int) -> str:
        area = chip.area(page)
        return AREAS[area] if area else f"RAM bank {chip.ram_page(page) >> 8}"

    def moved(page: int) -> str:
        return f"${(chip.ram_page(page) & 0xFF) << 8:04x} in bank {chip.ram_page(page) >> 8}"

    facts = {
        "configuration": f"${chip.registers[mmu.CR]:02x}",
        "preconfigurations": " ".join(f"${value:02x}" for value in chip.registers[mmu.CR + 1 : mmu.MCR]),
    }
    for name, run in groupby(range(0x100), answers):
        pages = list(run)
        facts[f"${pages[0]:02x}00-${pages[-1]:02x}ff"] = name
    common = chip.registers[mmu.RCR]
    ends = _named(common, {mmu.COMMON_BOTTOM: "at the bottom", mmu.COMMON_TOP: "at the top"})
    facts["common RAM"] = ends if ends == "none" else f"{mmu.COMMON_PAGES[common & 3] // 4}K {ends}"
    return facts | {"zero page": moved(0), "stack": moved(1)}


def _vdc(chip: vdc.Vdc, now: int) -> Facts:
    registers, mode = chip.registers, chip.registers[vdc.MODE]
    kind = "bitmap" if mode & vdc.BITMAP else "text"
    cell = f"{chip.cell_width} by {chip.cell_height}"
    return {
        "status": _named(chip.peek(0, now), VDC_STATES, "busy"),
        "selected register": str(chip.selected),
        "display": f"{kind}, {registers[vdc.COLUMNS]} by {registers[vdc.ROWS]} cells of {cell}",
        "screen": f"${chip.word(vdc.SCREEN):04x}",
        "attributes": f"${chip.word(vdc.ATTRIBUTES):04x}" if mode & vdc.USE_ATTRIBUTES else "off",
        "glyphs": f"${chip.font_address:04x}",
        "colours": f"{registers[vdc.COLOURS] >> 4} on {registers[vdc.COLOURS] & 0x0F}",
        "cursor": f"${chip.word(vdc.CURSOR):04x}, {CURSOR_MODES[registers[vdc.CURSOR_START] >> 5 & 3]}",
        "update address": f"${chip.word(vdc.ADDRESS):04x}",
        "block": f"copy from ${chip.word(vdc.SOURCE):04x}" if registers[vdc.VERTICAL] & vdc.COPY else "fill",
        "RAM": f"{len(chip.ram) >> 10}K, addressed as {64 if registers[vdc.GLYPHS] & vdc.BIG_CHIPS else 16}K",
    }


def _cia(chip: cia.Cia, now: int) -> Facts:
    read = [chip.peek(reg, now) for reg in range(16)]
    facts = {}
    for name, port, timer in ("A", 0, chip.a), ("B", 1, chip.b):
        low, control = cia.TA_LO + 2 * port, read[cia.CRA + port]
        state = "running" if control & START else "stopped"
        state += ", one-shot" * bool(control & ONE_SHOT)
        state += ", counting timer A" * bool(port and control & CASCADE)
        facts[f"port {name}"] = f"${read[port]:02x}, outputs %{read[cia.DDRA + port]:08b}"
        facts[f"timer {name}"] = f"${read[low + 1]:02x}{read[low]:02x} of ${timer.latch:04x}, {state}"
    tenths, seconds, minutes, hours = read[cia.TENTHS : cia.SDR]
    half = "pm" if hours & PM else "am"
    return dict(sorted(facts.items())) | {
        "time of day": f"{hours & ~PM:x}:{minutes:02x}:{seconds:02x}.{tenths:x} {half}",
        "interrupts enabled": _named(chip.mask, CIA_SOURCES),
        "interrupts pending": _named(read[cia.ICR], CIA_SOURCES),
    }


def _named(bits: int, names: dict[int, str], otherwise: str = "none") -> str:
    return ", ".join(name for bit, name in names.items() if bits & bit) or otherwise
