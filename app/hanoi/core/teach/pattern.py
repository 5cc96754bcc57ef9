"""How a lesson leads a class from its results to the formula: rows, arrows, one more, formulas, and the proof."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.teach import proof
from hanoi.core.teach.lesson import Lesson, Page
from hanoi.core.teach.results import PuzzleKind

CLUES = ("rows", "growth", "plus-one")
"""What a page can reveal in the class results, in the order of revealing."""
_FEWEST_TO_SHOW_A_RULE = 4
"""A rule needs four counts to mean anything, since some "× a + b" fits any three."""


class Uncovered(NamedTuple):
    rows: int = 0
    """The minimums of this many rows are shown while the rest are hidden."""
    growth: bool = False
    plus_one: bool = False
    proof: int = 0
    """The line of the proof that has been reached."""
    formula: str = ""
    """The one of the page's formulas that is being tried."""


def _stages_of(page: Page, first: Uncovered) -> list[Uncovered]:
    stages, puzzle = [first], page.board.timeline.puzzle
    if "rows" in page.reveal and "results" in page.board.hidden:
        last_row = min(puzzle.sizes, PuzzleKind.of(puzzle).most_rows)
        stages += [first._replace(rows=rows) for rows in range(first.rows + 1, last_row + 1)]
    if "growth" in page.reveal and not first.growth:
        stages.append(stages[-1]._replace(growth=True))
    if "plus-one" in page.reveal and not first.plus_one:
        stages.append(stages[-1]._replace(plus_one=True))
    return stages


def stages(lesson: Lesson, index: int) -> list[Uncovered]:
    """What is uncovered as the page begins, and after each press. What earlier pages uncovered stays so."""
    page, uncovered = lesson.pages[index], Uncovered()
    kind = PuzzleKind.of(page.board.timeline.puzzle)
    for earlier in lesson.pages[:index]:
        if set(earlier.reveal) & set(CLUES) and PuzzleKind.of(earlier.board.timeline.puzzle) == kind:
            uncovered = _stages_of(earlier, uncovered)[-1]
    stages = _stages_of(page, uncovered)
    if page.board.panel == "recurrence":
        return [stages[-1]._replace(proof=line) for line in proof.lines_on(page.reveal)]
    tried = page.formulas if page.board.panel == "formulas" else ()
    return [*stages, *(stages[-1]._replace(formula=formula) for formula in tried)]


def growth(counts: Sequence[int]) -> list[str]:
    """How each count comes from the one before: one rule such as "× 2 + 1" if it fits them all, or else differences."""
    differences = [later - earlier for earlier, later in pairwise(counts)]
    if len(counts) >= _FEWEST_TO_SHOW_A_RULE and differences[0]:
        factor = differences[1] // differences[0]
        rest = counts[1] - factor * counts[0]
        if factor > 1 and rest > 0 and all(later == factor * earlier + rest for earlier, later in pairwise(counts)):
            return [f"× {factor} + {rest}"] * len(differences)
    return [f"+ {difference:,}" for difference in differences]
