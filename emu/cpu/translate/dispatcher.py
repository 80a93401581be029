"""Runs one trace after another, and owns the variables in which they keep the CPU's registers.

Those are the cells of one closure, which every trace shares. So going from one trace to the next costs only
the resuming of a generator, and no register is passed.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from types import CellType
from typing import Any, NamedTuple

from emu.addresses import IRQ_VECTOR
from emu.cpu.bus import Chip, Coupling
from emu.cpu.memory import MemoryMap
from emu.cpu.mos8502 import Mos8502
from emu.cpu.translate.tables import SIGN
from emu.isa.flags import BREAK, CARRY, DECIMAL, INTERRUPT, OVERFLOW, UNUSED, ZERO
from emu.isa.opcodes import INTERRUPT_CYCLES, INTERRUPT_FRAME, OPCODES, RTI

# `f` is the last result, whose low byte gives N and Z; it is 256 if both are set. `c` is 0 or 1.
# V is bit 6 of `v`, and `d` and `i` are their bits of the status byte.
REGISTERS = "axysfcvdi"
# Reading these does nothing, and nor does writing what they hold, as BASIC's interrupt does 20 times a frame.
PLAIN_REGISTERS = frozenset({*range(0xD000, 0xD040), *range(0xD800, 0xDC00)}) - {0xD019, 0xD01E, 0xD01F}
SHORT_WAIT, BACK_OFF = 7, 30  # passes
LAST_STRETCH = 70  # cycles before an event, which are left to handlers
LONGEST_INSTRUCTION = 8  # cycles
CLEAR_RUN = 20  # cycles after an IRQ with no other event, in which its entry ends
SHORT_JUMP = 256  # bytes back, which may close a loop
HORIZON = 1 << 29  # keeps `left` a one-digit integer


class Dispatcher(NamedTuple):
    run: Callable[[Callable[[int], bool]], int]
    cells: dict[str, CellType]
    helpers: dict[str, Any]  # what else a trace may name


def next_event(cpu: Mos8502) -> int:
    """Return the cycle that traces must stop before. They test for a masked, pending IRQ themselves."""
    limit = cpu.nmi_at if cpu.nmi_at < cpu.deadline else cpu.deadline  # `min` takes eight times as long
    if limit > cpu.processorCycles + HORIZON:
        limit = cpu.processorCycles + HORIZON
    if cpu.irq_at >= limit or (cpu.irq_at <= cpu.processorCycles and cpu.p & INTERRUPT):
        return limit
    return cpu.irq_at


def make_dispatcher(cpu: Mos8502) -> Dispatcher:
    memory, pages, adder = cpu.memory, cpu.memory.pages, cpu.alu
    bus: Any = memory.bus
    clock = memory.bus.clock
    a = x = y = s = f = c = v = d = i = 0
    here = low = high = 0  # a handler's instruction
    limit = left = 0  # the next event's cycle, and how many there are until then
    timed_for = 0  # the clock's offset when the CPU's events were last worked out
    m = memory.map  # a trace's bank switches reach the MMU only when something else could see them
    irq_waits = fast = False  # an IRQ is pending but masked; the CPU runs at 2 MHz
    time_at: Callable[[int], int] = clock.time_at
    now = time_at  # the time of an I/O access in a cycle; `stretched` at 2 MHz
    is_stale = False  # a write has changed the map or the taps that the running trace was made for
    is_wired = cache(lambda address: bus.coupling(address, writing=True) is Coupling.WIRED)
    idle_passes: dict[int, tuple[int, int]] = {}  # the cycle and offset at their ends, by place in the line

    def run(grows_hot: Callable[[int], bool]) -> int:
        """Run traces and handlers until neither can, or PC has grown hot. Return the cycles taken."""
        nonlocal a, x, y, s, f, c, v, d, i, m, limit, left, timed_for, irq_waits, is_stale, fast
        nonlocal now, here, low, high
        pc, a, x = cpu.pc, cpu.a, cpu.x
        y, s, v = cpu.y, cpu.sp, cpu.p
        c, d, i = v & CARRY, v & DECIMAL, v & INTERRUPT
        f = v >> 7 << 8 if v & ZERO else v | 1
        m, is_stale, fast = memory.map, False, clock.fast
        now = stretched if fast else time_at
        began, limit, timed_for = cpu.processorCycles, next_event(cpu), clock.offset
        left, irq_waits = limit - began, cpu.irq_at < limit
        while True:
            while pc in m.traces:
                link: Any = m.traces[pc]
                try:  # an exit yields the next trace, or else an address, which `next` refuses
                    while True:
                        link = next(link)
                except TypeError:
                    if not isinstance(link, int):
                        raise
                pc = link
            if has_declined := pc < 0:  # then the next instruction may begin a trace
                pc = ~pc
            elif left > LAST_STRETCH and pc in m.decoded and grows_hot(pc):
                break
            while instruction := m.decoded.get(here := pc):
                handler, low, high = instruction
                pc = next(handler)
                if left <= LAST_STRETCH or pc < 0:
                    continue
                if pc in m.traces or has_declined or 0 <= here - pc < SHORT_JUMP:
                    break
            else:
                if pc >= 0 or (pc := enter_irq(~pc)) < 0:
                    break
        write_back(pc & 0xFFFF if pc >= 0 else ~pc)
        if clock.offset != timed_for:
            bus.retime()
        return limit - left - began

    def enter_irq(pc: int) -> int:
        """Run handlers until a due IRQ is taken, and enter it. Return PC, or ~PC where py65 has to go on.

        This is the plain case of `Mos8502.step`: no other event is near, and a handler reaches no chip.
        """
        nonlocal s, i, left, here, low, high
        if left > LONGEST_INSTRUCTION or limit != cpu.irq_at or is_stale or clock.offset != timed_for:
            return ~pc
        end = (limit if left > 0 else limit - left) + CLEAR_RUN
        if cpu.deadline < end or cpu.nmi_at < end:
            return ~pc
        while True:
            if i or pc not in m.decoded or (code := pages[m.read_pages[pc >> 8]][pc & 0xFF]) == RTI:
                return ~pc
            handler, low, high = m.decoded[here := pc]
            before, left = left, CLEAR_RUN  # or the handler would decline to run past the IRQ
            pc = next(handler)
            cycles = CLEAR_RUN - left
            left = before - cycles
            if pc < 0:
                return pc
            is_short_branch = cycles == 3 and OPCODES[code].mode == "rel"  # it polls a cycle sooner
            if left < -is_short_branch:
                break
        stack, vectors = pages[m.write_pages[1]], pages[m.read_pages[0xFF]]
        pc &= 0xFFFF
        cpu.calls[s] = IRQ_VECTOR << 16 | pc
        stack[s], stack[s - 1], stack[s - 2] = pc >> 8, pc & 0xFF, status() - BREAK
        s, i, left = s - INTERRUPT_FRAME & 0xFF, INTERRUPT, left - INTERRUPT_CYCLES
        write_back(vectors[0xFF] * 0x100 + vectors[0xFE])
        follow_events(0)
        if cpu.guard:
            cpu.guard.interrupted(IRQ_VECTOR)
        return cpu.pc

    def write_back(pc: int) -> None:
        if m is not memory.map and not is_stale:
            select(m)
        cpu.pc, cpu.a, cpu.x = pc, a, x
        cpu.y, cpu.sp, cpu.p = y, s, status()
        cpu.processorCycles = limit - left

    def status() -> int:
        return SIGN[f] + (v & OVERFLOW) + (BREAK + UNUSED) + d + i + (0 if f & 0xFF else ZERO) + c

    def select(mapping: MemoryMap) -> None:
        """Bring the MMU up to date with the traces' bank switches."""
        bus.mmu.registers[0], memory.map = mapping.configurations[0], mapping

    def stretched(cycle: int) -> int:
        """Return the time of an I/O access at 2 MHz. A stretch brings events nearer."""
        nonlocal limit, left
        offset = clock.offset
        time = clock.access(cycle)
        if clock.offset != offset:
            limit, left = limit - 1, left - 1
        return time

    def read_if_steady(chip: Chip, reg: int, cycles: int, is_io: bool) -> int | None:
        """Read a chip directly, unless that would have an effect."""
        time = clock.time_at(cycle := limit - left + cycles)
        if chip.steady_until(reg, time) <= time:
            return None
        return chip.read(reg, stretched(cycle) if fast and is_io else time)

    @lru_cache(maxsize=1024)
    def switch(mapping: MemoryMap, configuration: int) -> MemoryMap:
        """Return the map that a write to $FF00 selects."""
        select(mapping)
        bus.write(0xFF00, configuration)
        return memory.map

    def bus_read(
        base: int, index: int | None, _: None, cycles: int, masked: int, mapping: MemoryMap, pc: int
    ) -> int:
        """Make a load from the I/O area, perhaps indexed, as py65 would. Then find the next event again."""
        cpu.processorCycles, cpu.p, cpu.last_pc = limit - left + cycles, masked, pc
        select(mapping)
        cpu.addcycles = True
        value: int = bus.read(base if index is None else cpu.indexed(base, index))
        follow_events(cycles)
        return value

    def bus_write(
        base: int, index: int | None, value: int, cycles: int, masked: int, mapping: MemoryMap, pc: int
    ) -> None:
        """Do the same for a store."""
        nonlocal is_stale
        address = base + index if index else base
        if index is not None and address in PLAIN_REGISTERS and base >> 8 == address >> 8:
            if fast:
                stretched(limit - left + cycles - 1)  # the read before an indexed store
            if not is_wired(address):
                chip, reg = bus.decode(address)
                chip.write(reg, value, now(limit - left + cycles))
                return
            index = None
        cpu.processorCycles, cpu.p, cpu.last_pc = limit - left + cycles, masked, pc
        select(mapping)
        tapped = memory.tapped
        if index is not None:
            cpu.addcycles = False
            cpu.indexed(base, index)
        bus.write(address, value)
        is_stale = memory.map is not mapping or memory.tapped is not tapped
        follow_events(cycles)

    def follow_events(cycles: int) -> None:
        """Set the limit again after an access through the bus. If the trace is stale, it is now."""
        nonlocal limit, left, timed_for, irq_waits, fast, now
        fast, now = clock.fast, stretched if clock.fast else time_at
        if clock.offset != timed_for:
            timed_for = clock.offset
            bus.retime()
        limit = cpu.processorCycles if is_stale else next_event(cpu)
        left, irq_waits = limit - cpu.processorCycles + cycles, cpu.irq_at < limit

    def skip(period: int, devices: tuple[int, ...], uses_io: bool, is_first: bool) -> int:
        """Skip whole passes of an idle loop, until a chip could read otherwise than in the last one.

        Return how many idle passes should go by before the next try: a short wait is not worth skipping.
        """
        nonlocal limit, left
        cycle, until, stretches = limit - left, limit, 0
        for address in devices:
            chip, reg = bus.decode(address)
            until = min(until, clock.cpu_cycle_at(chip.steady_until(reg, clock.time_at(cycle - period))))
        if uses_io and fast:
            if is_first and until < min(limit, cycle + period * SHORT_WAIT):
                return BACK_OFF
            if is_first:
                idle_passes.clear()
            period, stretches, until = find_period(cycle, period, until)
        passes = max(0, until - cycle - 1) // period
        clock.offset += passes * stretches
        limit, left = limit - passes * stretches, left - passes * period
        return 0

    def find_period(cycle: int, period: int, until: int) -> tuple[int, int, int]:
        """At 2 MHz, return a length after which an idle loop repeats, its stretches, and for how long.

        That is from a pass that ended at the same place in a line, or else one pass, up to the next refresh.
        """
        place, offset = clock.since_refresh(cycle), clock.offset
        same_place, last = idle_passes.get(place), idle_passes.get(place - period)
        idle_passes[place] = cycle, offset
        if same_place and (length := cycle + offset - sum(same_place)) < until - cycle:
            return length, offset - same_place[1], until
        if last and sum(last) == cycle + offset - period and place >= period and period % 2 == 0:
            return period, offset - last[1], min(until, cycle + clock.until_refresh(cycle))
        return period, 0, cycle

    def decimal(mnemonic: str, first: int, second: int, carry: int) -> tuple[int, int]:
        """Return A and P after ADC or SBC in decimal mode, which is rare enough to leave to py65."""
        adder.a, adder.p, adder.memory[0] = first, DECIMAL | carry, second
        getattr(adder, f"op{mnemonic}")(lambda: 0)
        return adder.a, adder.p

    cells = dict(zip(run.__code__.co_freevars, run.__closure__ or (), strict=True))
    helpers = read_if_steady, switch, bus_read, bus_write, skip, decimal
    return Dispatcher(run, cells, {each.__name__: each for each in helpers})
