"""A class's marks in signs and words. Each grade has a shape of its own, so that colour is not needed."""

from hanoi.core.phrase import Plural, excerpt
from hanoi.core.puzzle.position import PEG_NAMES, Move, Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.answers import is_right
from hanoi.core.teach.exercises import tally
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.page_kinds import PLAN
from hanoi.core.teach.page_result import PageResult
from hanoi.core.teach.plans import tries
from hanoi.core.teach.predictions import chosen, stops_on
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.marking.mark_book import Grade, Mark, MarkBook, StudentMarks, tidy
from hanoi.judge.marking.mistakes import mistakes_in
from hanoi.judge.marking.rulings import LOOSE_PAGE, Kind
from hanoi.text import amounts, assignments
from hanoi.text.captions import Caption, Line, move_words
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone

_MOST_ANSWERS = 6
_SIGNS = {
    Grade.NOT_STARTED: Line("·"),
    Grade.WAITING: Line("…"),
    Grade.UNMARKED: Line("?", Tone.ADVICE),
    Grade.NOT_DONE: Line("✗", Tone.BAD),
    Grade.DONE: Line("✓", Tone.GOOD),
    Grade.EFFORTLESS: Line("★", Tone.GOOD),
}


def sign(mark: Mark) -> Line:
    return _SIGNS.get(mark.grade) or Line(f"{mark.points:g}", Tone.ADVICE)


def legend() -> str:
    return (
        tr("★ fewest moves, or right at the first try    ✓ done")
        + "\n"
        + tr("✗ not done    ? for you to mark    · not started")
    )


def grade_words(mark: Mark) -> str:
    return {
        Grade.NOT_STARTED: tr("Not started"),
        Grade.WAITING: tr("Being judged…"),
        Grade.UNMARKED: tr("Not marked yet"),
        Grade.NOT_DONE: tr("Not done"),
        Grade.PARTLY_DONE: tr("Partly done"),
    }.get(mark.grade, tr("Done"))


def title_of(page: Page, index: int) -> str:
    return tr("The program") if page.id == LOOSE_PAGE else assignments.page_title(page, index).strip()


def _by_hand(result: PageResult) -> str:
    moves, minimum = amounts.moves(len(result.shown.ways)), result.page.board.timeline.solution.length
    if not result.scores:
        return tr("Stopped after {moves}, short of the goal", moves=moves)
    if len(result.shown.ways) <= minimum:
        return tr("Solved in {moves}, the fewest", moves=moves)
    if result.page.kind.needs_fewest:
        return tr("Solved in {moves}, but the page asks for the fewest: {minimum:,}", moves=moves, minimum=minimum)
    return tr("Solved in {moves}; the minimum is {minimum:,}", moves=moves, minimum=minimum)


def _answered(result: PageResult) -> str:
    answers = result.answers
    if not result.page.answer:
        return tr("Answered: {answers}", answers=answers[-1].text)
    right = next((at for at, each in enumerate(answers, 1) if is_right(result.page, each)), None)
    tried = [excerpt(each.text, 60) for each in answers[:right]]
    given = tr(", then ").join(tried if len(tried) <= _MOST_ANSWERS else [*tried[: _MOST_ANSWERS - 1], "…", tried[-1]])
    if right and right > 1:
        return tr("Answered: {answers} (right at try {number})", answers=given, number=right)
    return tr("Answered: {answers}", answers=given)


def _of_exercise(result: PageResult) -> list[str]:
    page, answers = result.page, result.answers
    if page.kind is PLAN:
        return [
            tr("Moved {discs} in {count} steps", discs=amounts.discs(tower.discs), count=len(ways))
            for tower, ways in tries(answers)[:_MOST_ANSWERS]
        ] + ([] if result.is_done else [tr("Three steps are enough for the whole tower")])
    made = tally(page, answers)
    slips = {each.idea: each for stop in stops_on(page)[::-1] for each in chosen(stop, answers) if each.reply}
    return [
        tr("{right} of {all} right at the first try", right=made.right_at_once, all=made.parts),
        *([tr("Stopped after {count}", count=made.tried)] if made.tried < made.parts else []),
        *(tr("Chose: {choice}. {reply}", choice=each.text, reply=each.reply) for each in slips.values()),
    ]


def _of_programs(mark: Mark) -> list[str]:
    judged = [(item, finding) for item, finding in mark.findings if finding.verdict is not Verdict.UNREADABLE]
    if len(judged) > 1 and mark.judged is Grade.UNMARKED:
        return [tr("Some of these work and some do not, so the app can't tell which was meant")] + [
            tr("{name}: {summary}", name=excerpt(item.name, 40) or tr("The hand-in"), summary=finding.note(say, True))
            for item, finding in judged[:_MOST_ANSWERS]
        ]
    lines = [finding.note(say, is_for_window=True) for _, finding in mark.findings[:1]]
    program = mark.result.program
    if program and program.passed and not program.is_right and mark.judged is Grade.NOT_DONE:
        lines.append(tr("An earlier version worked"))
    return lines or [say(item.lack) for item in mark.items[:1] if item.lack]


def story(mark: Mark) -> list[str]:
    """What the student did on a page, a sentence or a few to each line."""
    result, lines = mark.result, _of_programs(mark)
    if result.page.kind.is_by_hand and result.replays:
        lines.append(_by_hand(result))
    if result.answers:
        lines += _of_exercise(result) if result.page.kind.is_exercise else [_answered(result)]
    if result.hints:
        lines.append(say(Plural("{count:,} hints", "{count:,} hint", result.hints)))
    if result.has_other_version:
        lines.append(tr("There is work from before this page was changed. It is not marked"))
    return lines


def wrong_move(puzzle: Puzzle, position: Position, number: int, way: tuple[int, int]) -> Caption:
    """Of the move that is about to be made from this position."""
    src, dst = way
    if max(way) >= puzzle.pegs:
        return Caption(Line(tr("Move {number:,} breaks a rule", number=number), Tone.BAD))
    move = f"{PEG_NAMES[src]} → {PEG_NAMES[dst]}"
    move = move_words(Move(position[src][-1], src, dst), puzzle.rules) if position[src] else move
    why = puzzle.rules.refusal(position, src, dst)
    return Caption(
        Line(tr("Move {number:,}: {move}", number=number, move=move), Tone.BAD),
        Line(say(why) if why else tr("This is the first move that is on no shortest way")),
    )


def comments(book: MarkBook, mark: Mark, index: int) -> list[str]:
    """Those for the groups that the student is in, and then their own."""
    keys = mistakes_in(mark) if book.rulings.has_any(Kind.GROUP_COMMENT, index) and not mark.is_overruled else []
    groups = (book.group_comment(key, index) for key in keys)
    return list(filter(None, [*groups, mark.comment and str(mark.comment.value)]))


def status(student: StudentMarks) -> str:
    if student.may_have_work:
        return tr("Work that may be theirs is not matched yet")
    if student.path is None:
        return tr("Nothing handed in")
    if student.is_unplaced:
        return tr("Not matched to the class list")
    return tr("Late") if student.is_late else tr("Handed in")


def summary(book: MarkBook) -> str:
    """The mean is that of those who have handed in."""
    own = [student for student in book.students if not student.is_unplaced]
    scores = [student.score for student in own if student.path]
    came = tr("{count} of {all} handed in", count=len(scores), all=len(own))
    if not scores:
        return came
    mean = assignments.out_of(tidy(round(sum(scores) / len(scores), 1)), book.out_of)
    return tr("{handed_in}, mean {mean}", handed_in=came, mean=mean)
