"""The tables that translated code looks up."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import Any

# A look-up in a list takes Python half as long as a mask or a shift. The index may have 9 bits.
_RULES: dict[str, Callable[[int], int]] = {
    "BYTE": lambda value: value,
    "NEXT": lambda value: value + 1,
    "PREVIOUS": lambda value: value - 1,
    "LEFT": lambda value: value << 1,
    "LEFT1": lambda value: value << 1 | 1,
    "RIGHT": lambda value: value >> 1,
    "RIGHT1": lambda value: value >> 1 | 0x80,
    "NOT": lambda value: ~value,
    "ODD": lambda value: value & 1,
    "HIGH": lambda value: value >> 7,
    "CARRY": lambda value: value >> 8,
    "SIGN": lambda value: 0x80 if value == 0x100 else value & 0x80,
}
TABLES: dict[str, list[Any]] = {
    name: [rule(value) & 0xFF for value in range(0x200)] for name, rule in _RULES.items()
}
# For a rotation, RIGHT_ODD[u][v] is RIGHT1[v] if ODD[u] else RIGHT[v], with no branch for the host to guess.
TABLES |= {
    f"{shift}_{carry}": [TABLES[shift + "1" * (bit > 0)] for bit in TABLES[carry]]
    for shift, carry in product(("LEFT", "RIGHT"), ("ODD", "HIGH", "CARRY"))
}
SIGN: list[int] = TABLES["SIGN"]

# V after an addition is OVERFLOW0[a][sum], or OVERFLOW1 if the other term is negative, or OVERFLOW[term].
_IF_NEGATIVE, _NEVER = [sign >> 1 for sign in SIGN[:0x100] * 2], [0] * 0x200
TABLES["OVERFLOW0"] = [_IF_NEGATIVE] * 0x80 + [_NEVER] * 0x80
TABLES["OVERFLOW1"] = [_NEVER] * 0x80 + [_IF_NEGATIVE[::-1]] * 0x80
TABLES["OVERFLOW"] = [TABLES["OVERFLOW0"]] * 0x80 + [TABLES["OVERFLOW1"]] * 0x80


@cache
def _runs(length: int) -> list[tuple[int, ...]]:
    return [tuple(range(first, first + length)) for first in range(0x101 - length)]


@lru_cache(maxsize=512)
def stack_slots(lowest: int, highest: int, end: int) -> list[tuple[int, ...] | None]:
    """For each SP, return its sums with these offsets, or None if one is negative or reaches `end`."""
    fitting = _runs(highest - lowest + 1)[: max(0, end - highest + lowest)]
    return [*[None] * -lowest, *fitting, *[None] * 0x100][:0x100]
