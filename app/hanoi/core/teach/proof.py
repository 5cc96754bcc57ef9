"""Why n discs take 2ⁿ − 1 moves: the lines of the argument, and the picture for each."""

from collections.abc import Collection
from typing import NamedTuple

from hanoi.core.phrase import Phrase

_A, _B, _C = range(3)


class ProofLine(NamedTuple):
    text: Phrase
    pegs: tuple[int, int] | None = None
    """Where the smaller tower and the largest disc stand. None shows the doubling in their place."""
    arrow: tuple[int, int] | None = None
    label: str = ""
    """It stands over the picture."""
    is_conclusion: bool = False
    adds_one: bool = False


_ENOUGH = (
    ProofLine(Phrase("Call the fewest moves for n discs H(n). So H(1) = 1."), (_A, _A), None, "H(n) = ?"),
    ProofLine(Phrase("Move the n − 1 small discs to B: H(n−1) moves."), (_B, _A), (_A, _B), "H(n−1)"),
    ProofLine(Phrase("Move the largest to C: 1 move."), (_B, _C), (_A, _C), "H(n−1) + 1"),
    ProofLine(Phrase("Bring the small ones onto it: H(n−1) moves."), (_C, _C), (_B, _C), "H(n−1) + 1 + H(n−1)"),
    ProofLine(Phrase("So H(n) ≤ 2·H(n−1) + 1."), (_C, _C), None, "H(n) ≤ 2·H(n−1) + 1", True),
)
_NEEDED = (
    ProofLine(Phrase("In any solution the largest disc must move."), (_A, _A), None, "≥ 1"),
    ProofLine(Phrase("Before it first can, the others must all go to one peg."), (_B, _A), (_A, _B), "≥ H(n−1) + 1"),
    ProofLine(
        Phrase("After its last move, they must all come from one peg to C."),
        (_C, _C),
        (_B, _C),
        "≥ H(n−1) + 1 + H(n−1)",
    ),
    ProofLine(Phrase("So H(n) ≥ 2·H(n−1) + 1."), (_C, _C), None, "H(n) ≥ 2·H(n−1) + 1", True),
)
_DOUBLING = (
    ProofLine(Phrase("No more and no less: H(n) = 2·H(n−1) + 1."), label="H(n)"),
    ProofLine(Phrase("Add 1: H(n) + 1 = 2·(H(n−1) + 1)."), label="H(n) + 1", adds_one=True),
    ProofLine(Phrase("H(n) + 1 starts at 2, and doubles with each disc."), label="H(n) + 1 = 2ⁿ", adds_one=True),
    ProofLine(Phrase("So H(n) = 2ⁿ − 1."), label="H(n) = 2ⁿ − 1", is_conclusion=True),
)
PARTS = {"enough": _ENOUGH, "needed": _NEEDED, "doubling": _DOUBLING}
"""By the names that a page's `reveal` gives them."""
LINES = tuple((part, place) for part, lines in PARTS.items() for place in range(len(lines)))


def lines_on(reveal: Collection[str]) -> list[int]:
    """The places in `LINES` that a page goes through. One that names no part has them all."""
    return [at for at, (part, _) in enumerate(LINES) if part in reveal] or list(range(len(LINES)))
