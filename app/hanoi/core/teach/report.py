"""A class's hand-ins, judged afresh from their moves and answers."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi.core.history.recording import record
from hanoi.core.history.route import Route
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import Position
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import is_exact, needs_search, plan
from hanoi.core.solve.search import search
from hanoi.core.teach.answers import Meaning, is_right, mark_answer, meaning
from hanoi.core.teach.grading import MOST_STARS, Score, best_score, standing_on
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page, wording
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.results import MOST_ROWS, Cell, PuzzleKind, Results
from hanoi.core.teach.student import Student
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
        is_unclear = any(mark_answer(self.page, answer) is None for answer in self.answers)
        is_unclear = is_unclear or (self.program is not None and self.program.verdict is Verdict.UNREADABLE)
        return (is_unclear or (self.has_other_version and not self.is_tried)) and not self.is_done

    @property
    def is_stuck(self) -> bool:
        return self.is_tried and not self.is_done and not self.is_unmarked

    @property
    def is_effortless(self) -> bool:
        """Done with the first answer, and in the fewest moves with no hint."""
        page = self.page
        if page.program and not (self.program and self.program.verdict in (Verdict.OPTIMAL, Verdict.RIGHT_COUNT)):
            return False
        return (not page.question or self.is_right_at_once) and (not page.kind.is_by_hand or self.stars == MOST_STARS)


class HandIn(NamedTuple):
    """All of one student's work, marked."""

    path: Path
    """Their latest file."""
    student: Student
    pages: tuple[PageResult, ...]


class PageSummary(NamedTuple):
    tried: int
    done: int
    effortless: int

    @property
    def trouble(self) -> tuple[int, int]:
        return self.tried - self.done, self.tried - self.effortless


class Report(NamedTuple):
    hand_ins: tuple[HandIn, ...] = ()
    left_out: tuple[tuple[Path, Phrase], ...] = ()
    lesson: Lesson | None = None
    """The version that the work is marked against. None if there are no hand-ins."""

    @property
    def asked_pages(self) -> list[int]:
        return [index for index, page in enumerate(self.lesson.pages if self.lesson else ()) if page.is_asked]

    @property
    def lacks_key(self) -> bool:
        return self.lesson is not None and any(page.question and not page.answer for page in self.lesson.pages)

    def on_page(self, index: int) -> list[PageResult]:
        return [hand_in.pages[index] for hand_in in self.hand_ins]


def summary_of(results: Sequence[PageResult]) -> PageSummary:
    tried = [result for result in results if result.is_tried and not result.is_unmarked]
    done = [result for result in tried if result.is_done]
    return PageSummary(len(tried), len(done), sum(result.is_effortless for result in done))


def _in_language(page: Page, answer: Answer, language: str) -> str:
    """A choice is one answer, whatever language it was chosen in."""
    chosen = (choice for choice in page.choices if wording(choice, answer.language) == answer.text)
    return wording(next(chosen, answer.text), language)


def wrong_answers(results: Sequence[PageResult], language: str) -> list[tuple[str, int]]:
    """Each with the number of students who gave it, commonest first."""
    spellings: dict[Meaning, str] = {}
    counts = Counter[Meaning]()
    for result in results:
        given = (
            _in_language(result.page, answer, language)
            for answer in result.answers
            if mark_answer(result.page, answer) is False
        )
        wrong = {meaning(text): text for text in given}
        counts.update(wrong.keys())
        spellings = wrong | spellings
    return [(spellings[key], count) for key, count in counts.most_common()]


def failing_programs(results: Sequence[PageResult]) -> list[tuple[tuple[Verdict | None, int], int]]:
    """The verdict and line of those that do not pass, each with its number of students, commonest first."""
    programs = (result.program for result in results if result.program and not result.program.is_right)
    return Counter((program.verdict, program.line) for program in programs).most_common()


def costliest_position(results: Sequence[PageResult]) -> Slices[tuple[Position, int] | None]:
    """Where the class lost most moves, and how many. None if it lost none, or if distances are not exact."""
    puzzle, made = results[0].page.board.timeline.puzzle, Counter[tuple[Position, Position]]()
    if not is_exact(puzzle):
        return None
    for result in results:
        for replay in result.replays:
            position = puzzle.start
            for way in replay.ways:
                before, position = position, puzzle.rules.after(position, *way)
                made[before, position] += 1
        yield None
    if needs_search(puzzle):
        yield from search(puzzle)
    plans, lost = dict[Position, Route](), Counter[Position]()
    for (before, after), times in made.items():
        for position in {before, after} - plans.keys():
            plans[position] = plan(puzzle, position)
            yield None
        # A move into a dead end has no such number.
        if not plans[after].impossible:
            lost[before] += times * (1 + plans[after].length - plans[before].length)
    return next((worst for worst in lost.most_common(1) if worst[1] > 0), None)


def board_for(result: PageResult) -> Slices[BoardSnapshot]:
    """The attempt from its start, ready to be played before the class."""
    given, ways = result.page.board, result.shown.ways
    if not ways:
        return BoardSnapshot(given.timeline, given.step, hidden=("results",))
    puzzle = given.timeline.puzzle
    recording = yield from record(puzzle, bytes(src for src, _ in ways), bytes(dst for _, dst in ways))
    if needs_search(puzzle):
        yield from search(puzzle)
    return BoardSnapshot(Timeline.recorded(puzzle, recording), panel="moves", hidden=("results",))


def class_bests(report: Report) -> Results:
    """The best count for each plain tower that someone solved with no hint."""
    bests: dict[Cell, int] = {}
    for index in report.asked_pages:
        puzzle = report.hand_ins[0].pages[index].page.board.timeline.puzzle
        counts = [score.moves for result in report.on_page(index) for score in result.scores if not score.hints]
        if counts and puzzle.is_standard and 1 <= puzzle.sizes <= MOST_ROWS:
            cell = Cell(PuzzleKind.of(puzzle), "best", puzzle.sizes)
            bests[cell] = min(*counts, bests.get(cell, counts[0]))
    return bests
