"""Builds the body of a Python function, with constant folding, common subexpressions and no dead code."""

import re
from copy import copy
from functools import lru_cache
from itertools import count

from emu.cpu.translate.tables import TABLES

Value = int | str  # a constant, or Python that gives one: a temporary, or an expression in brackets
TEMPORARY = re.compile(r"_\d+")


@lru_cache(maxsize=4096)
def formula(template: str, *operands: Value) -> Value:
    """Return an expression over values, folded to a constant if they all are."""
    text = template.format(*operands)
    return f"({text})" if str in map(type, operands) else int(eval(text, {}, TABLES))


def total(*terms: Value) -> Value:
    constant, varying = 0, []
    for term in terms:
        if isinstance(term, int):
            constant += term
        else:
            varying.append(term)
    if not varying or (len(varying) == 1 and not constant):
        return varying[0] if varying else constant
    return f"({' + '.join(varying)}{f' {constant:+}' if constant else ''})"


def bare(value: Value) -> Value:
    """Return a value without its brackets, which slow Python's parser."""
    return value[1:-1] if isinstance(value, str) and value[0] == "(" else value


class Writer:
    def __init__(self) -> None:
        self._statements: list[tuple[str | None, str]] = []  # with its temporary, if it only defines one
        self._numbers = count()
        self._names: dict[str, str] = {}
        self._indent = "\n   "

    def block(self, header: str) -> "Writer":
        """Return a writer for the body of an `if` or `while`, to be finished before this one goes on."""
        self.emit(header)
        inner = copy(self)
        inner._names, inner._indent = dict(self._names), self._indent + " "
        return inner

    def temporary(self) -> str:
        return f"_{next(self._numbers)}"

    def emit(self, *lines: str) -> None:
        self._statements.append((None, self._indent + self._indent.join(lines)))

    def fetch(self, expression: str) -> str:
        """Evaluate an expression at this point, into a new temporary."""
        name = self.temporary()
        self._statements.append((name, f"{self._indent}{name} = {expression}"))
        return name

    def assign_all(self, values: dict[str, Value]) -> None:
        """Give temporaries new values, as if all at once, for the next pass of a loop."""
        assigned: set[str] = set()
        for name, value in values.items():
            if not assigned.isdisjoint(TEMPORARY.findall(str(value))):
                values[name] = self.fetch(str(value))
            assigned.add(name)
        self._statements += (
            (name, f"{self._indent}{name} = {bare(value)}") for name, value in values.items()
        )

    def name(self, value: Value) -> Value:
        """Return a temporary that holds a pure expression, evaluating it only the first time."""
        if isinstance(value, int) or value[0] != "(":
            return value
        if value not in self._names:
            self._names[value] = self.fetch(value[1:-1])
        return self._names[value]

    def text(self, loops: bool) -> str:
        """Return the code, without the definitions that nothing uses, even in a loop's next pass."""
        used: set[str | None] = {None}
        while True:
            kept, count_before = [], len(used)
            for defines, text in reversed(self._statements):
                if defines in used:
                    used.update(TEMPORARY.findall(text))
                    kept.append(text)
            if not loops or len(used) == count_before:
                return "".join(reversed(kept))
