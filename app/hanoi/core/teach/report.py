"""A class's hand-ins, judged afresh from their moves and answers."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi.core.history.recording import record
from hanoi.core.history.route import Route
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.position import Position, moved
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import is_exact, needs_search, plan
from hanoi.core.solve.search import search
from hanoi.core.teach.grading import MOST_STARS, Score, TaskGrade, best_score, essence, grade_scores, is_right
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page, wording
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.results import MOST_ROWS, Cell, Kind, Results
from hanoi.core.teach.work import Student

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
        page = self.page
        is_solved = not page.task or grade_scores(page, self.scores) is TaskGrade.DONE
        is_solved = is_solved and (not page.program or bool(self.program and self.program.passed))
        return is_solved and (not page.question or any(is_right(page, answer) for answer in self.answers))

    @property
    def is_stuck(self) -> bool:
        return self.is_tried and not self.is_done

    @property
    def is_effortless(self) -> bool:
        """Done with the first answer, and in the fewest moves with no hint."""
        page = self.page
        if page.program and not (self.program and self.program.verdict == "optimal"):
            return False
        return (not page.question or self.is_right_at_once) and (not page.task or self.stars == MOST_STARS)


class HandIn(NamedTuple):
    path: Path
    student: Student
    lesson: Lesson
    asked: str
    """See `what_is_asked`."""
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

    @property
    def lesson(self) -> Lesson | None:
        return self.hand_ins[0].lesson if self.hand_ins else None

    @property
    def asked_pages(self) -> list[int]:
        pages = self.lesson.pages if self.lesson else ()
        asks = (bool(page.task or page.question or page.program) and not page.extra for page in pages)
        return [index for index, is_asked in enumerate(asks) if is_asked]

    def on_page(self, index: int) -> list[PageResult]:
        return [hand_in.pages[index] for hand_in in self.hand_ins]


class Replayer:
    """Plays attempts at one puzzle. A class makes the same few moves again and again, so each is judged once."""

    def __init__(self, puzzle: Puzzle, minimum: int) -> None:
        self._puzzle, self._minimum = puzzle, minimum
        self._positions = [puzzle.start]
        self._numbers = {puzzle.start: 0}
        self._solved = [puzzle.solved_by(puzzle.start)]
        self._onward: list[dict[Way, int]] = [{}]

    def _first_time(self, at: int, way: Way, number: int) -> int:
        if refusal := self._puzzle.rules.refusal(self._positions[at], *way):
            raise Problem(
                "{name}: {summary}", name=Phrase("move {number:,} is not legal", number=number), summary=refusal
            )
        position = moved(self._positions[at], *way)
        if position not in self._numbers:
            self._numbers[position] = len(self._positions)
            self._positions.append(position)
            self._solved.append(self._puzzle.solved_by(position))
            self._onward.append({})
        self._onward[at][way] = self._numbers[position]
        return self._numbers[position]

    def replay(self, ways: Sequence[Way], hints: int) -> Replay:
        at, made = 0, 0
        for way in ways:
            if self._solved[at]:
                break
            made += 1
            onward = self._onward[at].get(way)
            at = self._first_time(at, way, made) if onward is None else onward
        return Replay(tuple(ways[:made]), Score(made, self._minimum, hints) if self._solved[at] else None)


def report_of(hand_ins: Sequence[HandIn], unreadable: Sequence[tuple[Path, Phrase]]) -> Report:
    """For the assignment that most of them answer. Of one student's hand-ins, the latest counts."""
    latest = {
        (each.student.id, each.student.name, each.asked): each
        for each in sorted(hand_ins, key=lambda each: each.student.handed_in)
    }
    counts = Counter(each.asked for each in reversed(latest.values()))
    asked = max(counts, key=counts.__getitem__, default="")
    foreign = [
        (
            each.path,
            Phrase("It answers another assignment, “{title}”", title=excerpt(wording(each.lesson.title, "en"), 40)),
        )
        for each in latest.values()
        if each.asked != asked
    ]
    kept = sorted(
        (each for each in latest.values() if each.asked == asked),
        key=lambda each: (each.student.name.casefold(), each.path),
    )
    return Report(tuple(kept), tuple(sorted([*unreadable, *foreign], key=lambda entry: entry[0])))


def summary_of(results: Sequence[PageResult]) -> PageSummary:
    tried = [result for result in results if result.is_tried]
    done = [result for result in tried if result.is_done]
    return PageSummary(len(tried), len(done), sum(result.is_effortless for result in done))


def _in_language(page: Page, answer: Answer, language: str) -> str:
    """A choice is one answer, whatever language it was chosen in."""
    chosen = (choice for choice in page.choices if wording(choice, answer.language) == answer.text)
    return wording(next(chosen, answer.text), language)


def wrong_answers(results: Sequence[PageResult], language: str) -> list[tuple[str, int]]:
    """Each with the number of students who gave it, commonest first."""
    spellings: dict[int | str, str] = {}
    counts = Counter[int | str]()
    for result in results:
        given = (
            _in_language(result.page, answer, language)
            for answer in result.answers
            if not is_right(result.page, answer)
        )
        wrong = {essence(text): text for text in given}
        counts.update(wrong.keys())
        spellings = wrong | spellings
    return [(spellings[key], count) for key, count in counts.most_common()]


def failing_programs(results: Sequence[PageResult]) -> list[tuple[tuple[str, int], int]]:
    """The last verdict and line of those that never passed, each with its number of students, commonest first."""
    programs = (result.program for result in results if result.program and not result.program.passed)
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
                before, position = position, moved(position, *way)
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
            cell = Cell(Kind.of(puzzle), "best", puzzle.sizes)
            bests[cell] = min(*counts, bests.get(cell, counts[0]))
    return bests
