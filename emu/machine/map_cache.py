"""The memory map for each setting of the MMU, built when it is first selected."""

from functools import cache
from random import Random

from emu.chips.mmu import CR, MCR, P0_LOW, P1_LOW, RCR, Mmu
from emu.cpu.memory import DEVICE, Memory, MemoryMap
from emu.machine.memory_map import page_tables

MAX_MAPS = 2048
COMMON_RAM_BITS = 0x0F  # of the RCR


class MapCache:
    def __init__(self, mmu: Mmu, memory: Memory) -> None:
        self._mmu, self._memory = mmu, memory
        self._maps: dict[tuple[int, ...], MemoryMap] = {}
        self._keys: list[tuple[int, ...]] = []
        self._random = Random(0)
        self.page_swaps: set[tuple[int, int]] = set()  # page 0 or 1, and each page that it has been moved to

    def select(self) -> None:
        """Make memory follow the MMU's registers."""
        key = (*self._mmu.registers[:MCR], *self._mmu.configuration)
        if key not in self._maps:
            self._maps[key] = self._build()
            self._keys.append(key)
        self._memory.select(self._maps[key])
        if len(self._keys) > MAX_MAPS:  # at random, so that a cycle through too many maps still finds most
            del self._maps[self._keys.pop(self._random.randrange(MAX_MAPS))]

    def _build(self) -> MemoryMap:
        """The page pointers change four entries at most, so the rest is copied."""
        mmu, registers = self._mmu, self._mmu.registers
        reads, writes = map(list, _unmoved(registers[CR], registers[RCR] & COMMON_RAM_BITS))
        for page in 0, 1, registers[P0_LOW], registers[P1_LOW]:
            if reads[page] == writes[page] != DEVICE:
                reads[page] = writes[page] = mmu.ram_page(page)
        self.page_swaps |= {(page, writes[page] & 0xFF) for page in (0, 1)}
        self._memory.always_written.update(writes[:2])
        return MemoryMap(reads, writes, tuple(registers[:MCR]))


@cache
def _unmoved(configuration: int, common_ram: int) -> tuple[tuple[int, ...], ...]:
    """Return the page tables with pages 0 and 1 in place."""
    mmu = Mmu()
    mmu.registers[CR], mmu.registers[RCR] = configuration, common_ram
    return tuple(map(tuple, page_tables(mmu)))
