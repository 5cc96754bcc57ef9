"""A class report in marks and words. Each mark has a shape of its own, so that colour is not needed."""

from collections import Counter

from hanoi.core.phrase import Plural, excerpt
from hanoi.core.teach.report import PageResult, PageSummary, Report
from hanoi.text import amounts
from hanoi.text.captions import Line, Tone
from hanoi.text.language import say, tr
from hanoi.text.programs import program_words

_MOST_NAMED = 6


def mark(result: PageResult) -> Line:
    if result.is_unmarked:
        return Line("?")
    if not result.is_tried:
        return Line("·")
    if not result.is_done:
        return Line("✗", Tone.BAD)
    return Line("★", Tone.GOOD) if result.is_effortless else Line("✓", Tone.ADVICE)


def key() -> str:
    return tr("★ fewest moves or right at once    ✓ done    ✗ stuck    ? can't tell    · not started")


def result_words(result: PageResult) -> str:
    parts = []
    if result.page.kind.is_by_hand and result.is_tried:
        moves, minimum = amounts.moves(len(result.shown.ways)), result.page.board.timeline.solution.length
        if result.scores:
            parts.append(tr("solved in {moves}; the minimum is {minimum:,}", moves=moves, minimum=minimum))
        else:
            parts.append(tr("stopped after {moves}", moves=moves))
        parts += [say(Plural("{count:,} hints", "{count:,} hint", result.hints))] if result.hints else []
    if result.program:
        parts.append(program_words(result.program))
    if result.answers:
        given = tr(", ").join(excerpt(answer.text) for answer in result.answers[:_MOST_NAMED])
        parts.append(tr("answered {answers}", answers=given))
    if result.has_other_version:
        parts.append(tr("worked on this page before it was changed"))
    return tr("; ").join(parts) or tr("not started")


def share_done(summary: PageSummary, students: int) -> str:
    return f"{100 * summary.done // students}%"


def stuck_names(report: Report, stuck: Counter[int]) -> str:
    """`stuck` counts each student's pages, by their place in the report."""
    names = [excerpt(report.hand_ins[place].student.name, 16) for place, _ in stuck.most_common(_MOST_NAMED)]
    return tr(", ").join([*names, "…"] if len(stuck) > _MOST_NAMED else names)
