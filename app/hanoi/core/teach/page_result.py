"""What one student did on one page, judged afresh from their moves and answers."""

from typing import NamedTuple

from hanoi.core.teach.answers import is_right, mark_answer
from hanoi.core.teach.exercises import tally
from hanoi.core.teach.grading import MOST_STARS, Score, best_score, standing_on
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.verdict import Verdict

Way = tuple[int, int]


class Replay(NamedTuple):
    """An attempt's own moves, up to the goal or to where the app took over."""

    ways: tuple[Way, ...]
    score: Score | None


class PageResult(NamedTuple):
    page: Page
    replays: tuple[Replay, ...] = ()
    answers: tuple[Answer, ...] = ()
    hints: int = 0
    seconds: int = 0
    program: Program | None = None
    has_other_version: bool = False
    """The student worked on this page before the teacher changed its puzzle or question. That work is not marked."""

    @property
    def scores(self) -> list[Score]:
        return [replay.score for replay in self.replays if replay.score]

    @property
    def shown(self) -> Replay:
        """The shortest that solved it, or else the last."""
        solved = (replay for replay in self.replays if replay.score)
        return min(
            solved, key=lambda replay: len(replay.ways), default=self.replays[-1] if self.replays else Replay((), None)
        )

    @property
    def stars(self) -> int:
        best = best_score(self.scores)
        return best.stars if best else 0

    @property
    def is_right_at_once(self) -> bool:
        return bool(self.answers) and is_right(self.page, self.answers[0])

    @property
    def is_tried(self) -> bool:
        return bool(self.replays or self.answers or self.hints or self.program)

    @property
    def is_done(self) -> bool:
        return standing_on(self.page, self.scores, self.answers, self.program).is_done

    @property
    def is_unmarked(self) -> bool:
        """Whether there is work that can't be called done or not: it has no key, is unclear, or is out of date."""
        is_unclear = bool(self.page.question) and any(mark_answer(self.page, each) is None for each in self.answers)
        is_unclear = is_unclear or (self.program is not None and self.program.verdict is Verdict.UNREADABLE)
        return (is_unclear or (self.has_other_version and not self.is_tried)) and not self.is_done

    @property
    def is_effortless(self) -> bool:
        """Done with the first answer, and in the fewest moves with no hint."""
        page = self.page
        if page.kind.is_exercise:
            return (made := tally(page, self.answers)).right_at_once == made.parts
        if page.program and not (self.program and self.program.verdict in (Verdict.OPTIMAL, Verdict.RIGHT_COUNT)):
            return False
        return (not page.question or self.is_right_at_once) and (not page.kind.is_by_hand or self.stars == MOST_STARS)
