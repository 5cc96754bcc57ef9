"""The mistakes that several of a class have in common."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.puzzle.notation import write_position
from hanoi.core.puzzle.position import Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import is_exact, needs_search, plan
from hanoi.core.solve.search import search
from hanoi.core.teach.answers import choice_named, mark_answer, meaning
from hanoi.core.teach.formulas import TypedFormula
from hanoi.core.teach.lesson import Page, Words, wording
from hanoi.core.teach.page_kinds import PREDICT
from hanoi.core.teach.page_result import Replay, Way
from hanoi.core.teach.predictions import IDEAS, chosen, stops_on
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.marking.finding import Played
from hanoi.judge.marking.mark_book import Grade, Mark, MarkBook, StudentMarks
from hanoi.judge.output.tasks import task_of

_OF_PROGRAMS = {
    "first-call": Phrase("The pegs are swapped in the first call"),
    "second-call": Phrase("The pegs are swapped in the second call"),
    "size": Phrase("A call asks for the wrong number of discs"),
    "move": Phrase("The largest disc goes the wrong way"),
    "early-move": Phrase("The largest disc moves too early"),
    "late-move": Phrase("The largest disc moves too late"),
    "exchanged": Phrase("The two calls have changed places"),
    "stops-early": Phrase("The base case stops too soon"),
    "stops-late": Phrase("The base case stops too late"),
    "missing": Phrase("One of the three steps is left out"),
    "no-base": Phrase("No base case stops the calls"),
    "no-progress": Phrase("The calls never reach the base case"),
    "no-return": Phrase("The function returns nothing"),
    "depth": Phrase("The calls never come back"),
    "time": Phrase("The program never ends"),
    "syntax": Phrase("The program has a syntax error"),
    "other-size": Phrase("It works for one number of discs, but fails with another"),
    Verdict.ONE_SIZE: Phrase("It is not shown to work for other numbers of discs"),
    Verdict.ILLEGAL: Phrase("A move breaks a rule"),
    Verdict.UNFINISHED: Phrase("The moves stop short of the goal"),
    Verdict.WRONG_GOAL: Phrase("The tower ends on the wrong peg"),
    Verdict.CRASHED: Phrase("The program stops with an error"),
    Verdict.WRONG_COUNT: Phrase("The count is wrong"),
    Verdict.SOLVED: Phrase("It works, but with more moves than it needs"),
}
"""By keys that are stored with the teacher's comments."""


class CommonMistake(NamedTuple):
    page: int
    key: str
    title: Phrase
    students: tuple[str, ...]
    """The first key of each. The first of them is the example."""
    answer: Words = ""
    """The answer that they gave, which the teacher may accept."""
    played: Played | None = None
    """The example's moves, where they were made by hand."""


@lru_cache(maxsize=1 << 16)
def _distance(puzzle: Puzzle, position: Position) -> int | None:
    route = plan(puzzle, position)
    return None if route.impossible else route.length


@lru_cache(maxsize=1 << 16)
def _step(puzzle: Puzzle, position: Position, way: Way) -> tuple[Position, int]:
    """The next position, and how many moves are lost by going there. A dead end counts as one."""
    after = puzzle.rules.after(position, *way)
    here, there = _distance(puzzle, position), _distance(puzzle, after)
    return after, 0 if here is None else 1 if there is None else 1 + there - here


def _losses(puzzle: Puzzle, ways: Sequence[Way]) -> Iterator[tuple[int, Position, int]]:
    """Each move that loses some: its number from 0, the position before it, and how many it loses."""
    position = puzzle.start
    for number, way in enumerate(ways if is_exact(puzzle) else ()):
        before, (position, lost) = position, _step(puzzle, position, way)
        if lost > 0:
            yield number, before, lost


def _all_losses(mark: Mark) -> Iterator[tuple[Replay, int, Position, int]]:
    puzzle = mark.result.page.board.timeline.puzzle
    for replay in mark.result.replays:
        if not (replay.score and replay.score.is_shortest):
            yield from ((replay, *loss) for loss in _losses(puzzle, replay.ways))


def _lost_key(page: Page, position: Position) -> str:
    return f"lost:{write_position(position, page.board.timeline.puzzle.rules)}"


def _searched(puzzle: Puzzle) -> Slices[None]:
    if needs_search(puzzle):
        yield from search(puzzle)


def _played(puzzle: Puzzle, replay: Replay, wrong_at: int | None) -> Played:
    sources, targets = (bytes(way[end] for way in replay.ways) for end in (0, 1))
    return Played(task_of(puzzle), sources, targets, wrong_at)


def moves_of(mark: Mark) -> Slices[Played | None]:
    """The moves that the mark rests on, by hand or from a program."""
    if mark.findings:
        return mark.findings[0][1].played
    puzzle, replay = mark.result.page.board.timeline.puzzle, mark.result.shown
    if not replay.ways:
        return None
    yield from _searched(puzzle)
    return _played(puzzle, replay, next((number for number, _, _ in _losses(puzzle, replay.ways)), None))


def _costliest(index: int, page: Page, students: Sequence[StudentMarks]) -> Slices[CommonMistake | None]:
    """The position at which the class lost most moves."""
    puzzle, lost = page.board.timeline.puzzle, Counter[Position]()
    losers: dict[Position, dict[str, tuple[Replay, int]]] = {}
    yield from _searched(puzzle)
    for student in students:
        for replay, number, position, count in _all_losses(student.marks[index]):
            lost[position] += count
            losers.setdefault(position, {}).setdefault(student.keys[0], (replay, number))
        yield None
    if not lost:
        return None
    position, count = lost.most_common(1)[0]
    title = Phrase("Most moves were lost here: {count:,} in all", count=count)
    example = _played(puzzle, *next(iter(losers[position].values())))
    return CommonMistake(index, _lost_key(page, position), title, tuple(losers[position]), played=example)


def _as_words(page: Page, answer: Answer) -> Words:
    """A choice is one answer, whatever language it was chosen in."""
    place = choice_named([wording(choice, answer.language) for choice in page.choices], answer.text)
    return answer.text if place is None else page.choices[place]


def answer_key(answer: Words) -> str:
    meant = meaning(wording(answer, "en"))
    return f"answer:{' '.join(map(str, meant.values)) if isinstance(meant, TypedFormula) else meant}"


def _wrong_answers(mark: Mark) -> dict[str, Words]:
    page = mark.result.page
    if not page.question:
        return {}
    given = (_as_words(page, each) for each in mark.result.answers if not mark_answer(page, each))
    return {answer_key(answer): answer for answer in given}


def _program_mistake(mark: Mark) -> str | None:
    """Not where the app can't tell which of a student's programs was meant."""
    for _, finding in mark.findings[:1]:
        key = finding.mistake or finding.on_a_page or finding.verdict
        return key if key in _OF_PROGRAMS and (mark.judged is not Grade.UNMARKED or key == Verdict.ONE_SIZE) else None
    return None


def _wrong_ideas(mark: Mark) -> list[str]:
    result = mark.result
    stops = stops_on(result.page) if result.page.kind is PREDICT and result.answers else ()
    return list({each.idea: None for stop in stops for each in chosen(stop, result.answers) if each.idea})


def mistakes_in(mark: Mark) -> list[str]:
    """The keys of a student's wrong answers, their program's mistake, and the positions at which they lost moves."""
    lost = {_lost_key(mark.result.page, position): None for _, _, position, _ in _all_losses(mark)}
    return [*_wrong_answers(mark), *_wrong_ideas(mark), *filter(None, [_program_mistake(mark)]), *lost]


def _grouped(index: int, students: Sequence[StudentMarks], language: str) -> Iterable[CommonMistake]:
    groups: dict[str, CommonMistake] = {}
    for student in students:
        mark = student.marks[index]
        answers = _wrong_answers(mark)
        for key in filter(None, [*answers, *_wrong_ideas(mark), _program_mistake(mark)]):
            answer = answers.get(key, "")
            title = (_OF_PROGRAMS | IDEAS).get(key) or Phrase(
                "Answered “{answer}”", answer=excerpt(wording(answer, language), 24)
            )
            group = groups.get(key) or CommonMistake(index, key, title, (), answer)
            groups[key] = group._replace(students=(*group.students, student.keys[0]))
    # An answer that has no key is no mistake, but marking it once for all who gave it saves time.
    has_key = bool(students and students[0].marks[index].result.page.answer)
    return (each for each in groups.values() if has_key or not each.answer or len(each.students) > 1)


def common_mistakes(book: MarkBook, language: str) -> Slices[list[CommonMistake]]:
    """The commonest first."""
    found = list[CommonMistake]()
    for index in book.asked_pages:
        page = book.lesson.pages[index]
        if not (book.lacks_key and page.question):
            found += _grouped(index, book.students, language)
        if page.kind.is_by_hand and (costliest := (yield from _costliest(index, page, book.students))):
            found.append(costliest)
        yield None
    return sorted(found, key=lambda mistake: -len(mistake.students))
