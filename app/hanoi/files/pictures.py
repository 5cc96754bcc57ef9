"""One position as plain text."""

from collections.abc import Callable
from itertools import chain

from hanoi.core.puzzle.notation import write_position
from hanoi.core.puzzle.position import PEG_NAMES, Position, disc_count
from hanoi.core.rules.base import Rules

_TWIN_INK = "=#"


def width(disc: int, rules: Rules) -> int:
    return 2 * rules.size(disc) - 1 if disc else 0


def drawn(disc: int, rules: Rules) -> str:
    return _TWIN_INK[rules.twin(disc)] * width(disc, rules) or "|"


def _rows(position: Position) -> list[list[int]]:
    """A row for each height, top first, with 0 for an empty place."""
    heights = range(disc_count(position) - 1, -1, -1)
    return [[stack[height] if height < len(stack) else 0 for stack in position] for height in heights]


def array(position: Position, rules: Rules) -> str:
    return "".join(" ".join(str(width(disc, rules)) for disc in row) + "\n" for row in _rows(position))


def picture(position: Position, rules: Rules) -> str:
    column = max(width(max(chain(*position), default=0), rules), 1)
    rows = [[drawn(disc, rules) for disc in row] for row in _rows(position)]
    lines = ["  ".join(cell.center(column) for cell in row).rstrip() for row in (*rows, PEG_NAMES[: len(position)])]
    lines.insert(-1, "-" * ((column + 2) * len(position) - 2))
    return "\n".join(lines) + "\n"


POSITION_FORMATS: dict[str, Callable[[Position, Rules], str]] = {
    "picture": picture,
    "array": array,
    "position": lambda position, rules: write_position(position, rules) + "\n",
}
