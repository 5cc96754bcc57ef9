"""What the class has done on one page. A game outside any lesson counts as one page."""

from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.teach.ink import Ink
from hanoi.core.teach.program import Program

LONGEST_TYPED_ANSWER = 1000


class Attempt(NamedTuple):
    timeline: Timeline
    step: int
    """The step that was on the board when the attempt was left."""


class Answer(NamedTuple):
    """An answer as it was typed or chosen. Whether it is right is never stored."""

    text: str
    language: str
    at: int = 0
    """When a student gave it, which orders the answers from several copies of their work."""
    in_quiz: bool = False


class Progress(NamedTuple):
    earlier: tuple[Attempt, ...] = ()
    """Attempts that were given up for another, oldest first."""
    current: Attempt | None = None
    """The attempt that turning to the page brings back. It is None for the open page, whose attempt is the board."""
    answers: tuple[Answer, ...] = ()
    hints: int = 0
    """The hints taken over all attempts. Undo does not take one back."""
    seconds: int = 0
    ink: Ink = ()
    program: Program | None = None


def drops_moves(old: Timeline, new: Timeline) -> bool:
    """Whether going on with `new` would lose a move that was made by hand in `old`."""
    leg = old.last
    while leg.before and not leg.by_hand:
        leg = leg.before
    if not leg.by_hand or new.leg_at(min(leg.first, new.length)) is leg:
        return False
    if (old.puzzle, old.parked, old.recording, old.listed) != (new.puzzle, new.parked, new.recording, new.listed):
        return True
    # Stepping back and making the same move again drops nothing.
    made, kept = ([each.by_hand[:2] for each in timeline.hand_legs() if each.by_hand] for timeline in (old, new))
    return made != kept[: len(made)]
