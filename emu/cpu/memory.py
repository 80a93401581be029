"""Paged memory as a CPU sees it: physical pages, a map onto them, and devices in the gaps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakSet

from emu.cpu.bus import Bus

Page = list[int]  # 256 bytes; Python indexes a list twice as fast as a bytearray
Listener = Callable[[int, int, bool], None]  # given the address, the value, and whether it is a store
DEVICE = -1  # in place of a physical page number or address
NO_PAGES: list[Page | None] = [None] * 0x101
Link = Iterator[int] | int
NO_LINKS: list[Sequence[Link]] = [range(page << 8, (page << 8) + 0x101) for page in range(0x100)]


@dataclass(eq=False)
class MemoryMap:
    """The physical page that a read, and a write, reaches in each of the CPU's 256 pages."""

    read_pages: Sequence[int]
    write_pages: Sequence[int]
    configurations: tuple[int, ...] = (0,)  # the MMU's CR, and its four preconfigurations
    # A TLB: the page itself, once an access has found it to be plain memory. An index may run past $FFFF.
    reads: list[Page | None] = field(default_factory=NO_PAGES.copy)
    writes: list[Page | None] = field(default_factory=NO_PAGES.copy)
    traces: dict[int, Iterator[int]] = field(default_factory=dict)  # by address
    # The same by page, as an exit looks it up: an address stands for itself where it has no trace.
    links: list[Sequence[Link]] = field(default_factory=NO_LINKS.copy)
    handlers: dict[bytes, Iterator[int] | None] = field(default_factory=dict)  # by machine code
    decoded: dict[int, tuple[Iterator[int], int, int]] = field(default_factory=dict)  # handler and operands

    def links_in(self, page: int) -> list[Link]:
        if not isinstance(links := self.links[page], list):
            links = self.links[page] = list(links)
        return links

    def shows_rom(self, address: int) -> bool:
        return self.read_pages[address >> 8] != self.write_pages[address >> 8]


class Memory:
    """Indexed by CPU address, as py65 expects. A physical address is page number * 256 + offset."""

    map: MemoryMap

    def __init__(self, pages: list[Page], bus: Bus, registers: frozenset[int] = frozenset()) -> None:
        self.pages = pages
        self.bus = bus
        self.registers = registers  # single addresses that are devices in every map
        self.watched_loads: frozenset[int] = frozenset()
        self.watched_stores: frozenset[int] = frozenset()
        self._listener: Listener = lambda address, value, is_store: None
        self.guards: dict[int, list[Callable[[int], None]]] = {}  # by physical address
        self.tapped: frozenset[int] = frozenset()
        self._guarded_pages = [0] * len(pages)  # how many guards and taps each has
        self.written: set[int] = set()  # the pages that a store may have reached since `forget_writes`
        self.always_written: set[int] = set()  # those that a store can reach unannounced
        self._filled: WeakSet[MemoryMap] = WeakSet()  # the maps that have anything in their TLBs
        self._find_slow_addresses()
        # Some pages never enter a TLB, so the answers for their bytes are kept.
        self.readable, self.writable = lru_cache(2048)(self._readable), lru_cache(2048)(self._writable)

    def select(self, chosen: MemoryMap) -> None:
        self.map = chosen

    def watch(self, loads: frozenset[int], stores: frozenset[int], listener: Listener) -> None:
        """Call the listener at each of these accesses: after a load, and just before a store."""
        self._listener = listener
        if (loads, stores) != (self.watched_loads, self.watched_stores):
            self.watched_loads, self.watched_stores = loads, stores
            self._find_slow_addresses()
            self._flush_tlbs()

    def _find_slow_addresses(self) -> None:
        self._slow_reads, self._slow_writes = (
            self.registers | self.watched_loads,
            self.registers | self.watched_stores,
        )
        self._slow_read_pages = {address >> 8 for address in self._slow_reads}
        self._slow_write_pages = {address >> 8 for address in self._slow_writes}

    def guard(self, physical: int, listener: Callable[[int], None]) -> None:
        """Call the listener with this address just before the byte there changes."""
        if not self._guarded_pages[physical >> 8]:
            self._flush_write_tlbs()
        self.guards.setdefault(physical, []).append(listener)
        self._guarded_pages[physical >> 8] += 1
        self.writable.cache_clear()

    def unguard(self, physical: int, listener: Callable[[int], None]) -> None:
        self.guards[physical].remove(listener)
        if not self.guards[physical]:
            del self.guards[physical]
        self._guarded_pages[physical >> 8] -= 1
        self.writable.cache_clear()

    def tap(self, physical: Iterable[int], listener: Callable[[int], None]) -> None:
        """From now on, call the listener just before a store changes one of these bytes, at its cycle."""
        self._tap_listener = listener
        if added := frozenset(physical) - self.tapped:
            self.tapped |= added
            for at in added:
                self._guarded_pages[at >> 8] += 1
            self._flush_tlbs()

    def notify_guards(self, physical: int) -> None:
        for listener in list(self.guards.get(physical, ())):
            listener(physical)

    def forget_writes(self) -> None:
        """Take pages out of `written` until they are next stored to."""
        self.written.clear()
        self._flush_write_tlbs()
        self.writable.cache_clear()

    def _flush_write_tlbs(self) -> None:
        for each in self._filled:
            each.writes[:] = NO_PAGES

    def _flush_tlbs(self) -> None:
        for each in self._filled:
            each.reads[:] = each.writes[:] = NO_PAGES
        self._filled.clear()
        self.readable.cache_clear()
        self.writable.cache_clear()

    def _load_page(self, mapping: MemoryMap, high: int) -> Page:
        """Return the memory that the CPU reads in this page, and enter it in the TLB if it may be."""
        page = self.pages[mapping.read_pages[high]]
        if high not in self._slow_read_pages and mapping.read_pages[high] != mapping.read_pages[0]:
            mapping.reads[high] = page
            self._filled.add(mapping)
        return page

    def locate(self, address: int, pages: Sequence[int]) -> int:
        """The physical address behind a CPU address, or DEVICE."""
        page = pages[address >> 8]
        return DEVICE if page == DEVICE or address in self.registers else page << 8 | address & 0xFF

    # The CPU's accesses

    def __getitem__(self, address: int) -> int:
        page = self.map.reads[address >> 8]
        if page is not None:
            return page[address & 0xFF]
        if 2 <= address <= 0xFF and not self.watched_loads:  # the port keeps zero page out of the TLB
            return self.pages[self.map.read_pages[0]][address]
        address &= 0xFFFF  # py65 lets an operand's address run past the top
        if self.map.read_pages[address >> 8] == DEVICE or address in self.registers:
            value = self.bus.read(address)
        else:
            value = self._load_page(self.map, address >> 8)[address & 0xFF]
        if address in self.watched_loads:
            self._listener(address, value, False)
        return value

    def __setitem__(self, address: int, value: int) -> None:
        page = self.map.writes[address >> 8]
        if page is not None:
            page[address & 0xFF] = value
            return
        if 2 <= address <= 0x1FF and not self.watched_stores:
            number = self.map.write_pages[address >> 8]
            if not self._guarded_pages[number]:
                self.pages[number][address & 0xFF] = value
                return
        if address in self.watched_stores:
            self._listener(address, value, True)
        number = self.map.write_pages[address >> 8]
        if number == DEVICE or address in self.registers:
            self.bus.write(address, value)
        else:
            self.store(number << 8 | address & 0xFF, value)
            if address >> 9 and not self._guarded_pages[number]:
                self._writable(self.map, address >> 8, address & 0xFF, False)  # fills the TLB

    def dummy_read(self, address: int) -> None:
        """An access that the CPU makes in passing: a device feels it, a watchpoint does not."""
        if self.map.read_pages[address >> 8] == DEVICE:
            self.bus.read(address)

    def dummy_write(self, address: int, value: int) -> None:
        if self.locate(address, self.map.write_pages) == DEVICE:
            self.bus.write(address, value)

    # A trace's TLB misses: the page of an indexed access, or None if it must be left to py65

    def _readable(self, mapping: MemoryMap, high: int, offset: int) -> Page | None:
        address, numbers = (high * 0x100 + offset) & 0xFFFF, mapping.read_pages
        if address in self._slow_reads or numbers[high] == DEVICE:
            return None
        if address < 0x100:
            return self.pages[numbers[0]]
        return None if numbers[address >> 8] == DEVICE else self._load_page(mapping, address >> 8)

    def _writable(self, mapping: MemoryMap, high: int, offset: int, may_be_low: bool) -> Page | None:
        """Zero page and the stack, under any address, are given only if `may_be_low`."""
        numbers = mapping.write_pages
        if offset > 0xFF:
            if numbers[high] == DEVICE:
                return None
            high, offset = (high + 1) & 0xFF, offset - 0x100
        number = numbers[high]
        if number == DEVICE or (
            high in self._slow_write_pages and high * 0x100 + offset in self._slow_writes
        ):
            return None
        is_low = number == numbers[0] or number == numbers[1]
        if is_low and not may_be_low:
            return None
        if self._guarded_pages[number]:
            physical = number * 0x100 + offset
            if physical in self.guards or physical in self.tapped:
                return None
        elif not is_low and high not in self._slow_write_pages:
            mapping.writes[high] = self.pages[number]
            self._filled.add(mapping)
        self.written.add(number)
        return self.pages[number]

    # From outside

    def peek(self, address: int) -> int:
        at = self.locate(address, self.map.read_pages)
        return self.bus.peek(address) if at == DEVICE else self.pages[at >> 8][at & 0xFF]

    def store(self, physical: int, value: int) -> None:
        page = self.pages[physical >> 8]
        if self._guarded_pages[physical >> 8] and page[physical & 0xFF] != value:
            self.notify_guards(physical)
            if physical in self.tapped:
                self._tap_listener(physical)
        page[physical & 0xFF] = value
        self.written.add(physical >> 8)

    def store_page(self, number: int, data: bytes) -> None:
        """Restore a page. Guards hear of it, and taps do not."""
        page = self.pages[number]
        for offset in range(0x100 if self._guarded_pages[number] else 0):
            if page[offset] != data[offset]:
                self.notify_guards(number << 8 | offset)
        page[:] = data
