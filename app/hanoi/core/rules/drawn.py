"""The arrows that a class draws, and how they are written: `AB,BC,CA`."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.position import PEG_NAMES, Arrow
from hanoi.core.rules.adjacent import Adjacent
from hanoi.core.rules.arrows import Arrows
from hanoi.core.rules.base import FEWEST_PEGS, MOST_PEGS_WITH_ARROWS, Rules
from hanoi.core.rules.classic import CLASSIC
from hanoi.core.rules.cyclic import Cyclic
from hanoi.core.rules.star import Star

_LETTERS = PEG_NAMES[:MOST_PEGS_WITH_ARROWS]
_MOST_ARROWS_SPELLED_OUT = 8


def _pegs_named(arrows: Iterable[Arrow]) -> int:
    return max((max(arrow) + 1 for arrow in arrows), default=0)


class Drawn(Arrows):
    name = "arrows"
    title = Phrase("Your own arrows")

    @property
    def summary(self) -> Phrase:
        if not self.allowed:
            return Phrase("There are no arrows, so no disc can move.")
        if len(self.allowed) > _MOST_ARROWS_SPELLED_OUT:
            return Phrase("A disc may move only along an arrow.")
        arrows = ", ".join(f"{PEG_NAMES[src]} → {PEG_NAMES[dst]}" for src, dst in sorted(self.allowed))
        return Phrase("A disc may move only along an arrow: {arrows}.", arrows=arrows)

    def on(self, pegs: int) -> Rules:
        """These arrows on a board with this many pegs, as the named rule set, such as Cyclic, if they match one."""
        super().on(pegs)
        if (named := _pegs_named(self.allowed)) > pegs:
            raise Problem("The arrows name peg {peg}, but there are {pegs} pegs", peg=PEG_NAMES[named - 1], pegs=pegs)
        for rules in (CLASSIC, Adjacent(pegs), Cyclic(pegs), Star(pegs)):
            if rules.arrows(pegs) == self.allowed:
                return rules
        return self if pegs == self.pegs else Drawn(pegs, self.allowed)

    def resized(self, pegs: int) -> Rules:
        """Fit the arrows to this many pegs: a removed peg loses its own, and a new one is joined to the one before."""
        kept = {arrow for arrow in self.allowed if max(arrow) < pegs}
        added = {arrow for arrow in Adjacent.pattern(pegs) if max(arrow) >= self.pegs}
        return Drawn(pegs, frozenset(kept | added)).on(pegs)


def read_arrows(typed: str) -> Drawn:
    """Read arrows such as `AB`, `A->B` or `A→B`. The last peg named decides how many pegs there are, three at least."""
    text = re.sub(r"\s*(?:-*>|→)\s*", "", normalize("NFKC", typed).upper())
    arrows = set()
    for word in re.findall(r"[^\s,;、]+", text):
        if not re.fullmatch(f"[{_LETTERS}]{{2}}", word) or word[0] == word[1]:
            raise Problem(
                "An arrow is two different letters from A to {last}, as in AB,BC,CA, not “{typed}”",
                last=_LETTERS[-1],
                typed=excerpt(word),
            )
        arrows.add((_LETTERS.index(word[0]), _LETTERS.index(word[1])))
    return Drawn(max(_pegs_named(arrows), FEWEST_PEGS), frozenset(arrows))


def write_arrows(arrows: Iterable[Arrow]) -> str:
    return ",".join(PEG_NAMES[src] + PEG_NAMES[dst] for src, dst in sorted(arrows))
