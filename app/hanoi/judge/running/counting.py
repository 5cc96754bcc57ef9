"""Judges a program that prints the fewest moves, and does not make them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from hanoi.core.numbers import brief
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules.base import Offer
from hanoi.core.slices import Slices
from hanoi.core.solve.counts import Count
from hanoi.core.solve.minimums import minimum, search_minimum
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.languages.choice import recorded
from hanoi.judge.running import wording
from hanoi.judge.running.asking import Case, Way, ways_to_ask
from hanoi.judge.running.endings import Diagnosis, explain, not_judged
from hanoi.judge.running.task import ProgramTask
from hanoi.judge.running.verdict import Run, judged
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.record import LIMITS, UNJUDGED, Record, RunRequest

NUMBER = re.compile(
    r"(?:(?<![\w)])-)?(?:\d{1,3}(?:,\d{3})+(?![\d,])|\d+)(?:\.\d+)?(?:[eE][-+]?\d{1,4})?|\binf\b", re.ASCII
)
_MOST_DISCS, _PEGS = 20, range(3, 9)
_FURTHEST = 500
"""A recursion for more discs would soon be too deep for Python itself."""
_FUEL_BEYOND = limits.FUEL // 10
_PROBES = (Case(4, 3), Case(6, 3), Case(5, 4), Case(3, 5))
_FIRST_DIFFERENCE = Case(3, 3)
"""The smallest tower for which a fourth peg saves moves."""
_LAST_BYTES = 4000
_ROUNDING = Decimal("1e-6")


class Counted(NamedTuple):
    run: Run
    fails: Case | None = None
    takes_pegs: bool = False


class _Answer(NamedTuple):
    record: Record
    numbers: list[Decimal]
    """All that it printed for this case, with the answer somewhere among them."""

    @property
    def has_ended_well(self) -> bool:
        """It may have asked for another case, or for Enter."""
        return self.record.ending.kind in ("done", "input") or (self.record.starved and bool(self.numbers))


def _numbers(output: bytes) -> list[Decimal]:
    return [Decimal(each.replace(",", "")) for each in NUMBER.findall(output.decode(errors="replace"))]


class _Examiner:
    """Asks the program in one way."""

    def __init__(self, way: Way, puzzle: Puzzle) -> None:
        self.way, self._puzzle = way, puzzle
        self._answers: dict[Case, _Answer] = {}
        self._column = -1
        """Which of a case's numbers is the answer: it may stand beside the discs, or a case number."""

    def wanted(self, case: Case) -> Slices[int | None]:
        puzzle = self._puzzle.resized(1, case.pegs)
        yield from search_minimum(puzzle.rules, case.discs, case.pegs, *puzzle.ends)
        count = minimum(puzzle.rules, case.discs, case.pegs, *puzzle.ends)
        return count.moves if isinstance(count, Count) else None

    def answer(self, case: Case, fuel: int | None = None) -> Slices[_Answer]:
        if case not in self._answers:
            record = yield from recorded(self.way.request([case]), fuel)
            self._answers[case] = _Answer(record, _numbers(record.output[-_LAST_BYTES:]))
        return self._answers[case]

    def given(self, answer: _Answer) -> Decimal | None:
        has_one = answer.has_ended_well and len(answer.numbers) >= -self._column
        return answer.numbers[self._column] if has_one else None

    def is_right(self, case: Case, fuel: int | None = None) -> Slices[bool]:
        return self.given((yield from self.answer(case, fuel))) == (yield from self.wanted(case))

    def probe(self, cases: Sequence[Case]) -> Slices[tuple[float, float]]:
        """The shares of these cases that it gets right, and that it answers at all."""
        answers, wanted = [], []
        for case in cases:
            answers.append((yield from self.answer(case)))
            wanted.append((yield from self.wanted(case)))
            if answers[-1].record.ending.kind in LIMITS:
                break

        def right_in(column: int) -> int:
            return sum(each.numbers[column:][:1] == [count] for each, count in zip(answers, wanted, strict=False))

        self._column = max(range(-1, -5, -1), key=right_in)
        answered = [each for each in answers if self.given(each) is not None and each.record.ending.kind != "input"]
        if not self.way.is_asked_for and len({self.given(each) for each in answers}) == 1 < len(answered):
            return 0, 0
        right = sum(self.given(each) == count for each, count in zip(answers, wanted, strict=False))
        return right / len(cases), len(answered) / len(cases)

    def ask_together(self, cases: Sequence[Case]) -> Slices[None]:
        """A program that reads until its input ends may keep what it has worked out, so it gets all in one run."""
        first = yield from self.answer(cases[0])
        if not (self.way.can_repeat and first.numbers):
            return
        record = yield from recorded(self.way.request(cases))
        numbers, width = _numbers(record.output), len(first.numbers)
        if len(numbers) == width * len(cases):
            for place, case in enumerate(cases):
                self._answers[case] = _Answer(record, numbers[place * width : (place + 1) * width])


def _in_words(case: Case, says_pegs: bool) -> Phrase:
    discs = wording.discs(case.discs)
    return Phrase("{discs} on {pegs} pegs", discs=discs, pegs=case.pegs) if says_pegs else discs


def _shown(number: Decimal) -> str:
    is_whole = number.is_finite() and number == number.to_integral_value() and number >= 0 and number.adjusted() < 200
    return brief(int(number)) if is_whole else excerpt(str(number))


def _what_stops_it(examiner: _Examiner, case: Case, words: Phrase) -> Slices[Phrase]:
    answer, wanted = (yield from examiner.answer(case)), (yield from examiner.wanted(case)) or 1
    given, ending = examiner.given(answer), answer.record.ending
    if ending.kind in (*LIMITS, "slow"):
        return Phrase("With {case} it takes too long", case=words)
    if ending.kind == "depth":
        return Phrase("With {case} its calls go too deep", case=words)
    is_whole = given is not None and given.is_finite()
    fills_a_word = given is not None and wanted.bit_length() in (32, 64)
    if (
        ending.name == "OverflowError"
        or fills_a_word
        or (given and (not is_whole or (given != wanted > 2**31 and (int(given) - wanted) % 2**32 == 0)))
    ):
        return Phrase("With {case} its numbers overflow", case=words)
    if given is None:
        return Phrase("With {case} it gives no answer", case=words)
    if abs(given - wanted) < wanted * _ROUNDING:
        return Phrase("With {case} rounding spoils it: a float keeps only about 16 digits", case=words)
    return Phrase("With {case} it gives {given}, not {wanted}", case=words, given=_shown(given), wanted=brief(wanted))


def _how_far(examiner: _Examiner, last: Case, furthest: int) -> Slices[list[Phrase]]:
    """Tries larger towers in growing steps, and then narrows down where it goes wrong."""
    right, wrong, step = last.discs, None, 1
    while right + 1 < (wrong or furthest + 1):
        discs = (right + wrong) // 2 if wrong else min(right + step, furthest)
        if (yield from examiner.is_right(Case(discs, last.pegs), _FUEL_BEYOND)):
            right, step = discs, 2 * step
        else:
            wrong = discs
    further = [Phrase("Larger towers were right too, as far as {discs}", discs=wording.discs(right))]
    said = further if right > last.discs else []
    if wrong:
        case = Case(wrong, last.pegs)
        said.append((yield from _what_stops_it(examiner, case, _in_words(case, examiner.way.takes_pegs))))
    return said


def _best_examiner(request: RunRequest, task: ProgramTask) -> Slices[_Examiner | None]:
    puzzle, best, best_score = task.puzzle, None, (-1.0, -1.0)
    plain = yield from recorded(request._replace(typed=task.typed or "3"))
    if plain.ending.kind == "syntax":
        return None
    for way in ways_to_ask(request, task, plain.asked):
        examiner = _Examiner(way, puzzle)
        has_pegs = way.takes_pegs and puzzle.offers(Offer.MORE_PEGS)
        cases = (
            _PROBES if has_pegs else [Case(min(each.discs, most_sizes(puzzle.rules)), puzzle.pegs) for each in _PROBES]
        )
        score = yield from examiner.probe(cases)
        if score > best_score and (way.is_asked_for or any(score)):
            best, best_score = examiner, score
        first = yield from examiner.answer(cases[0])
        is_settled = way.is_asked_for and not way.takes_pegs and score[1] == 1 and not first.record.starved
        if score[0] == 1 or is_settled or first.record.ending.kind in (*LIMITS, *UNJUDGED):
            break
    return best


def _failure(examiner: _Examiner, case: Case, words: Phrase, task: ProgramTask) -> Slices[Counted]:
    """The case is run again with its lines traced, so that they can be stepped through."""
    answer, request = (yield from examiner.answer(case)), examiner.way.request([case])._replace(is_traced=True)
    ending, given = answer.record.ending, examiner.given(answer)
    run = yield from _shown_run(request, task, answer.record if ending.kind in (*LIMITS, "slow") else None)
    if ending.kind in UNJUDGED:
        return Counted(replace(run, verdict=Verdict.UNREADABLE, diagnosis=explain(ending, run.outline)))
    if given is None and ending.kind != "done":
        told = run.diagnosis if run.crash else explain(ending, run.outline)
        told = told._replace(details=(*told.details, Phrase("That was with {case}", case=words)))
        return Counted(replace(run, verdict=Verdict.CRASHED, diagnosis=told, crash=ending.name), case)
    wanted = brief((yield from examiner.wanted(case)) or 0)
    said = Phrase("It prints no number, but the count is {wanted}", wanted=wanted)
    if given is not None:
        said = Phrase("It prints {given}, but the count is {wanted}", given=_shown(given), wanted=wanted)
    told = Diagnosis(Phrase("It counts wrongly for {case}", case=words), (said,))
    return Counted(replace(run, verdict=Verdict.WRONG_COUNT, diagnosis=told, crash=None, stop=None), case)


def _shown_run(request: RunRequest, task: ProgramTask, record: Record | None = None) -> Slices[Run]:
    record = record or (yield from recorded(request))
    return replace((yield from judged(request, record, task.options._replace(discs=None))), moves=None, roles=None)


def counted(request: RunRequest, task: ProgramTask) -> Slices[Counted]:
    """Unless the task says how many pegs, a program may be for three or for four."""
    usual = yield from _counted(request, task)
    may_have_four = not (task.board or task.options.pegs or task.options.goal) and task.puzzle.offers(Offer.MORE_PEGS)
    if usual.fails == _FIRST_DIFFERENCE and may_have_four:
        four = yield from _counted(request, task._replace(options=task.options._replace(pegs="4")))
        if four.run.solves and not four.takes_pegs:
            return four
    return usual


def _counted(request: RunRequest, task: ProgramTask) -> Slices[Counted]:
    puzzle = task.puzzle
    if not puzzle.is_standard:
        raise Problem("Counting is for a whole tower, from one peg to another")
    examiner = yield from _best_examiner(request._replace(is_traced=False, enters=0), task)
    if examiner is None:
        run = yield from _shown_run(request._replace(typed="3"), task)
        why = Phrase("It can't be given a number of discs. Let it read one from its input, and print the count")
        is_explained = run.record.ending.kind != "done"
        return Counted(run if is_explained else replace(run, verdict=Verdict.UNREADABLE, diagnosis=not_judged(why)))
    has_pegs = examiner.way.takes_pegs and puzzle.offers(Offer.MORE_PEGS) and not (task.options.pegs and not task.board)
    furthest = min(_FURTHEST, most_sizes(puzzle.rules))
    most = puzzle.sizes if task.options.discs else min(_MOST_DISCS, furthest)
    cases = [
        Case(discs, pegs) for discs in range(1, max(1, most) + 1) for pegs in (_PEGS if has_pegs else [puzzle.pegs])
    ]
    if (yield from examiner.wanted(cases[-1])) is None:
        raise Problem("This puzzle has no solution, so there is nothing to count")
    yield from examiner.ask_together(cases)
    says_pegs = has_pegs or puzzle.pegs != 3
    for case in cases:
        if not (yield from examiner.is_right(case)):
            return (yield from _failure(examiner, case, _in_words(case, says_pegs), task))
    title = Phrase("It counts right for 1 to {case}", case=_in_words(cases[-1], says_pegs))
    if has_pegs:
        title = Phrase("It counts right for 1 to {discs} on 3 to 8 pegs", discs=wording.discs(most))
    beyond = yield from _how_far(examiner, Case(most, cases[0].pegs), furthest)
    example = Case(min(puzzle.sizes, most, 8), puzzle.pegs)
    run = yield from _shown_run(examiner.way.request([example])._replace(is_traced=True), task)
    told = Diagnosis(title, tuple(beyond))
    return Counted(
        replace(run, verdict=Verdict.RIGHT_COUNT, diagnosis=told, crash=None, stop=None, size=None),
        None,
        examiner.way.takes_pegs,
    )
