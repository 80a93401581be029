"""All of a machine's state as plain data. Memory maps, traces and the IRQ's deadline are rebuilt from it."""

from dataclasses import dataclass
from itertools import compress
from operator import is_not, ne

from emu.chips.cia import Cia
from emu.chips.joystick import Joystick
from emu.chips.keyboard import Keyboard
from emu.chips.latches import ColourRam, DebugCart
from emu.chips.mmu import Mmu
from emu.chips.mouse import Mouse
from emu.chips.port import CpuPort
from emu.chips.sid import Sid
from emu.chips.vdc import Vdc
from emu.chips.vic import Vic
from emu.cpu.memory import Page
from emu.drive.drive import Drive, Drives
from emu.machine.board import Board
from emu.machine.clock import Clock
from emu.machine.memory_map import RAM_PAGES
from emu.machine.ports import InputQueue, SerialPolls
from emu.machine.structures import OBJECT_SIZE, REFERENCE_SIZE, assign, clone, size_of, state_fields

MAX_IDLE_PAGES = 24  # that are compared in vain at each snapshot; forgetting them costs misses in the TLBs


@dataclass(slots=True)
class Chips:
    """The board's parts that have state, under the names that it has for them."""

    clock: Clock
    port: CpuPort
    mmu: Mmu
    vic: Vic
    cia1: Cia
    cia2: Cia
    sid: Sid
    vdc: Vdc
    colour_ram: ColourRam
    debug_cart: DebugCart
    keyboard: Keyboard
    mouse: Mouse
    joystick: Joystick
    input_queue: InputQueue
    serial_polls: SerialPolls


@dataclass(slots=True)
class Processor:
    a: int
    x: int
    y: int
    sp: int
    p: int
    pc: int
    processorCycles: int
    nmi_at: int


@dataclass(slots=True)
class Snapshot:
    """Never changed once it is taken, so snapshots share whatever is the same in them."""

    cpu: Processor
    calls: list[int]
    ram: list[bytes]  # by page
    chips: Chips
    drive: Drive
    drive9: Drive


class Snapshots:
    """Takes and restores the snapshots of one machine."""

    def __init__(self, board: Board, drives: Drives) -> None:
        self._board, self._drives = board, drives
        self._chips = Chips(*(getattr(board, name) for name in state_fields(Chips)))
        self._last: Snapshot | None = None
        # RAM as it was last seen, twice: lists compare fastest with the machine's pages, bytes are smallest.
        self._seen: list[Page] = [[]] * RAM_PAGES
        self._ram = [bytes(page) for page in board.memory.pages[:RAM_PAGES]]

    def take(self) -> Snapshot:
        cpu, last = self._board.cpu, self._last
        self._copy_changed_pages()
        self._last = Snapshot(
            Processor(*(getattr(cpu, name) for name in state_fields(Processor))),
            last.calls if last and last.calls == cpu.calls else cpu.calls.copy(),
            self._ram.copy(),
            clone(self._chips, last and last.chips),
            clone(self._drives[8], last and last.drive),
            clone(self._drives[9], last and last.drive9),
        )
        return self._last

    def restore(self, snapshot: Snapshot) -> None:
        """Restore in place: the board and the traces hold on to the chips, the pages and the calls."""
        board = self._board
        self._copy_changed_pages()
        for number in compress(range(RAM_PAGES), map(ne, snapshot.ram, self._ram)):
            board.memory.store_page(number, snapshot.ram[number])
            self._seen[number], self._ram[number] = [], snapshot.ram[number]
        for name in state_fields(Chips):
            assign(getattr(board, name), getattr(snapshot.chips, name))
        assign(self._drives[8], snapshot.drive)
        assign(self._drives[9], snapshot.drive9)
        for name in state_fields(Processor):
            setattr(board.cpu, name, getattr(snapshot.cpu, name))
        board.cpu.calls[:] = snapshot.calls
        board.derive()

    def ram(self) -> bytes:
        self._copy_changed_pages()
        return b"".join(self._ram)

    def _copy_changed_pages(self) -> None:
        memory, pages = self._board.memory, self._board.memory.pages
        changed = {at for at in memory.written | memory.always_written if pages[at] != self._seen[at]}
        for number in changed:
            self._seen[number], self._ram[number] = pages[number].copy(), bytes(pages[number])
        if len(memory.written - changed) > MAX_IDLE_PAGES:
            memory.forget_writes()


def added_size(snapshot: Snapshot, before: Snapshot) -> int:
    """Return the bytes of memory that a snapshot takes, beyond what it shares with the one before."""
    pages = sum(map(is_not, snapshot.ram, before.ram)) * (OBJECT_SIZE + 0x100) + RAM_PAGES * REFERENCE_SIZE
    calls = 0 if snapshot.calls is before.calls else len(snapshot.calls) * REFERENCE_SIZE
    others = "cpu", "chips", "drive", "drive9"
    return pages + calls + sum(size_of(getattr(snapshot, name), getattr(before, name)) for name in others)
