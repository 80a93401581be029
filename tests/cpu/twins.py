"""Two machines, one translating and one not, that must never differ."""

from types import SimpleNamespace

from emu import C128


class Twins:
    def __init__(self, program, **settings):
        self._pairs = [logging_machine(program, cpu=cpu, **settings) for cpu in ("auto", "py65")]
        self.machines = [c for c, _ in self._pairs]

    def both(self, action):
        for c in self.machines:
            action(c)
        assert_same(*(state(c, log) for c, log in self._pairs))


def logging_machine(program, **settings):
    """A started machine, and a list of the time of each interrupt and each write to the SID."""
    c, log = C128(**settings), []
    c.start(program)
    cpu = c._session.machine.cpu
    guard = cpu.guard

    def logged(vector):
        log.append((cpu.calls[cpu.sp + 3 & 0xFF], cpu.pc, cpu.p, cpu.processorCycles))
        if guard:
            guard.interrupted(vector)

    cpu.guard = SimpleNamespace(jumped=guard.jumped if guard else lambda _: None, interrupted=logged)
    c._session.machine.board.sid.changes = log
    return c, log


def state(c, log):
    snapshot = c._session.machine.snapshots.take()
    assert snapshot.ram == [bytes(page) for page in c._session.machine.memory.pages[: len(snapshot.ram)]]
    chips = {name: getattr(snapshot.chips, name) for name in snapshot.chips.__slots__}
    return chips | {"cpu": snapshot.cpu, "calls": snapshot.calls, "ram": snapshot.ram, "log": log.copy()}


def assert_same(fast, plain):
    assert [name for name in fast if fast[name] != plain[name]] == [], plain["cpu"]
