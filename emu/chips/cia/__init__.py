"""The CIA of the C-128DCR, an 8521: two ports, two timers, the time of day, the serial register, interrupts.

Documented: 6526 data sheet. Measured, by the test programs that VICE collects: every delay, the races with a
read of the ICR, and that writing hour 12 flips AM and PM.
Not modelled: input on CNT, SP and FLAG (they stay high), and the PC pin.
"""

from dataclasses import dataclass, field

from emu.chips import NEVER
from emu.chips.cia.serial import SerialOutput
from emu.chips.cia.time_of_day import PM, TimeOfDay
from emu.chips.cia.timer import ONE_SHOT, PB_ON, START, TOGGLE, Forecast, Timer, count_passed, forecast

PRA, PRB, DDRA, DDRB, TA_LO, TA_HI, TB_LO, TB_HI = range(8)
TENTHS, SECONDS, MINUTES, HOURS, SDR, ICR, CRA, CRB = range(8, 16)

SERIAL_OUT, MAINS_50_HZ = 0x40, 0x80  # CRA
SET_ALARM = 0x80  # CRB
TIMER_A, TIMER_B, ALARM, SERIAL, IRQ, SET = 0x01, 0x02, 0x04, 0x08, 0x80, 0x80  # ICR; SET is for writing

_TIME_BITS = (0x0F, 0x7F, 0x7F, 0x9F)


@dataclass(slots=True)
class Cia:
    clock_hz: int = field(compare=False)
    mains_hz: int = field(compare=False)
    ports: bytearray = field(default_factory=lambda: bytearray(4))  # PRA, PRB, DDRA, DDRB
    a: Timer = Timer()
    b: Timer = Timer()
    serial: int = 0
    output: SerialOutput = SerialOutput()
    since: int = 0  # the last write, as of which the timers and the serial register are given
    day: TimeOfDay = field(default_factory=TimeOfDay)
    mask: int = 0
    flags: int = 0
    flags_since: int = 0  # the last write, or read of the ICR
    irq_at: int = NEVER  # when one of `flags` pulled the line
    read_at: int = -NEVER  # the ICR's last read, which takes a cycle to clear it
    read_value: int = 0
    _due: dict[int, int] | None = field(default=None, compare=False)  # kept by `_flag_times`
    _quiet_until: int = field(default=0, compare=False)  # before then, the ICR reads as 0 with no effect

    @property
    def port_a(self) -> int:
        """The levels that the chip drives. Inputs float high."""
        return self.ports[PRA] | self.ports[DDRA] ^ 0xFF

    @property
    def port_b(self) -> int:
        """As `port_a`. The timers' outputs on bits 6 and 7 show only when PRB is read."""
        return self.ports[PRB] | self.ports[DDRB] ^ 0xFF

    def derive(self) -> None:
        """Forget what was worked out from the fields. Call it when they change."""
        self._due, self._quiet_until = None, 0

    def reset(self, now: int) -> None:
        self.ports[:] = bytes(4)
        self.a, self.b, self.day, self.output, self.irq_at = (
            Timer(),
            Timer(),
            TimeOfDay(),
            SerialOutput(),
            NEVER,
        )
        self.serial = self.flags = self.mask = self.since = self.flags_since = 0
        self.derive()

    def peek(self, reg: int, now: int) -> int:
        if reg == PRA:
            return self.port_a
        if reg == PRB:
            return self._port_b_with_timers(now) if (self.a.control | self.b.control) & PB_ON else self.port_b
        if reg <= DDRB:
            return self.ports[reg]
        if reg == ICR:
            flags = self._flags(now)
            if now == self.read_at + 1:  # that read has delayed the line, but not this bit
                flags |= self.read_value | IRQ * bool(flags & self.mask)
            return flags | IRQ * (self.next_interrupt(now) <= now)
        if reg == SDR:
            return self.serial
        if TENTHS <= reg <= HOURS:
            return (self.day.latched or self.day.after(self._tenths_passed(now)))[reg - TENTHS]
        timer = self._forecast(reg).at(now - self.since)
        return timer.control if reg >= CRA else timer.counter >> 8 * (reg & 1) & 0xFF

    def read(self, reg: int, now: int) -> int:
        if reg == ICR and now < self._quiet_until:
            return 0
        value = self.peek(reg, now)
        if reg == ICR and (value or self._flags(now + 1)):
            self._advance_day(now)
            self.flags, self.flags_since, self.irq_at, self.read_at, self.read_value = (
                0,
                now,
                NEVER,
                now,
                value,
            )
            self.derive()
        elif reg == HOURS and not self.day.latched:
            self.day.latched = self.day.after(self._tenths_passed(now))
        elif reg == TENTHS:
            self.day.latched = []
        return value

    def write(self, reg: int, value: int, now: int) -> None:
        if reg <= DDRB:
            self.ports[reg] = value
            return
        self._catch_up(now)
        if reg == CRA and (value ^ self.a.control) & SERIAL_OUT:
            self.output = self.output.turned(bool(value & SERIAL_OUT), now)
        if reg == CRA and value & MAINS_50_HZ and self._pulse(now) - self.day.pulse == 5:
            self.day.pulse += 6  # the divider has passed its new limit, and must go round
        if reg in (TA_LO, TA_HI, CRA):
            self.a = self.a.with_control(value) if reg == CRA else self.a.with_latch(reg == TA_HI, value)
        elif reg in (TB_LO, TB_HI, CRB):
            self.b = self.b.with_control(value) if reg == CRB else self.b.with_latch(reg == TB_HI, value)
        elif reg == SDR:
            self.serial = value
            if self.a.control & SERIAL_OUT:
                self.output = self.output.with_byte(now)
        elif reg == ICR:
            self.mask = (self.mask | value if value & SET else self.mask & ~value) & 0x1F
        else:
            self._write_time(reg, value & _TIME_BITS[reg - TENTHS], now)
        if self.flags & self.mask:
            self.irq_at = min(self.irq_at, now + 1)
        self.derive()

    def steady_until(self, reg: int, now: int) -> int:
        if reg == PRB:
            return now + 1 if (self.a.control | self.b.control) & PB_ON else NEVER
        if reg <= DDRB or reg == SDR:
            return NEVER
        if reg == ICR:
            if now >= self._quiet_until and not self.flags and now > self.read_at + 1:
                self._quiet_until = min(self._flag_times().values()) - 1
            return self._quiet_until if now < self._quiet_until else now
        if TENTHS <= reg <= HOURS:
            if reg == (TENTHS if self.day.latched else HOURS):
                return now
            return NEVER if self.day.latched else self._cycle_of_tenth(self._tenths_passed(now) + 1)
        future, cycle = self._forecast(reg), now - self.since
        timer = future.at(cycle)
        if cycle < len(future.first) or (
            timer.control & START and reg < CRA and (timer.pulse or timer.decrement)
        ):
            return now + max(1, timer.counter & 0xFF if reg in (TA_HI, TB_HI) and cycle > 3 else 0)
        if reg >= CRA:
            return self.since + future.underflow_after(cycle) if timer.control & ONE_SHOT else NEVER
        inputs = future.inputs[count_passed(future.inputs, cycle) :]
        return self.since + inputs.start if inputs and timer.control & START else NEVER

    def next_interrupt(self, now: int) -> int:
        if self.irq_at != NEVER or not self.mask:
            return self.irq_at
        due = min((cycle for flag, cycle in self._flag_times().items() if flag & self.mask), default=NEVER)
        return due + (due == self.read_at + 1)

    def _forecast(self, reg: int) -> Forecast:
        return forecast(self.a, self.b)[reg in (TB_LO, TB_HI, CRB)]

    def _port_b_with_timers(self, now: int) -> int:
        value = self.port_b
        for future, pin in zip(forecast(self.a, self.b), (0x40, 0x80), strict=True):
            timer = future.at(now - self.since)
            if timer.control & PB_ON:
                is_high = timer.toggle if timer.control & TOGGLE else timer.underflow
                value = value | pin if is_high else value & ~pin
        return value

    def _flag_times(self) -> dict[int, int]:
        """Return when each flag is first set after `flags_since`."""
        if self._due:
            return self._due
        (a, b), cycle = forecast(self.a, self.b), self.flags_since - self.since
        self._due = times = {
            TIMER_A: min(NEVER, self.since + a.underflow_after(cycle)),
            TIMER_B: min(NEVER, self.since + b.underflow_after(cycle)),
        }
        if self.output.edges_left or self.output.flags:
            sent = self.output.at(NEVER, a, self.since).flags
            times[SERIAL] = min((cycle for cycle in sent if cycle > self.flags_since), default=NEVER)
        if self.day.pulse != NEVER:
            times[ALARM] = self._cycle_of_tenth(self.day.tenths_to_alarm())
        return times

    def _flags(self, now: int) -> int:
        flags = self.flags
        for flag, cycle in self._flag_times().items():
            flags |= flag * (cycle <= now)
        return flags

    def _catch_up(self, now: int) -> None:
        due, flags = self.next_interrupt(now), self._flags(now)
        self.flags, self.irq_at = flags, due if flags & self.mask else self.irq_at
        (a, b), cycle = forecast(self.a, self.b), now - self.since
        output = self.output.at(now, a, self.since)
        self.output = output._replace(flags=tuple(cycle for cycle in output.flags if cycle > now))
        self.a, self.b, self.since, self.flags_since = a.at(cycle), b.at(cycle), now, now
        self._advance_day(now)

    def _advance_day(self, now: int) -> None:
        if tenths := self._tenths_passed(now):
            self.day.time = self.day.after(tenths)
            self.day.pulse += tenths * self._pulses_per_tenth()

    def _pulses_per_tenth(self) -> int:
        return 5 if self.a.control & MAINS_50_HZ else 6

    def _pulse(self, now: int) -> int:
        return now * self.mains_hz // self.clock_hz

    def _tenths_passed(self, now: int) -> int:
        return max(0, self._pulse(now) - self.day.pulse) // self._pulses_per_tenth()

    def _cycle_of_tenth(self, tenths: int) -> int:
        pulse = self.day.pulse + tenths * self._pulses_per_tenth()
        return min(NEVER, -(-pulse * self.clock_hz // self.mains_hz))

    def _write_time(self, reg: int, value: int, now: int) -> None:
        day = self.day
        matched = day.time == day.alarm
        if self.b.control & SET_ALARM:
            day.alarm[reg - TENTHS] = value
        elif reg == HOURS:
            day.time[3], day.pulse = value ^ PM if value & ~PM == 0x12 else value, NEVER
        else:
            day.time[reg - TENTHS] = value
            if reg == TENTHS and day.pulse == NEVER:
                day.pulse = self._pulse(now)
        if day.time == day.alarm and not matched:
            self.flags |= ALARM
