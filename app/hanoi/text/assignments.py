"""Words for students' work."""

from hanoi.core.phrase import Phrase, Plural
from hanoi.core.teach.assignment import JudgingWords
from hanoi.core.teach.grading import Score, Standing
from hanoi.core.teach.lesson import Page, wording
from hanoi.text import amounts
from hanoi.text.language import in_every_language, language, say, tr


def judging_words() -> JudgingWords:
    return JudgingWords(*map(in_every_language, (Phrase("Is this move allowed?"), Phrase("Yes"), Phrase("No"))))


def stars(count: int) -> str:
    return say(Plural("{count} stars", "{count} star", count))


def totals(standings: list[Standing], is_quiz: bool) -> str:
    done, asked = sum(each.is_done for each in standings), sum(each.is_asked for each in standings)
    if is_quiz:
        return tr("{done} of {asked} done", done=done, asked=asked)
    return tr(
        "{done} of {asked} solved, {stars}", done=done, asked=asked, stars=stars(sum(each.stars for each in standings))
    )


def result(score: Score) -> str:
    return tr("Solved in {moves}: {stars}", moves=amounts.moves(score.moves), stars=stars(score.stars))


def advice(score: Score, others: list[Score]) -> str:
    """How it compares with the student's other solutions, and what a further star would take."""
    if not score.is_shortest:
        onward = tr("It can be done in fewer.")
    elif score.hints:
        onward = tr("Now try it with no hint.")
    else:
        return tr("No move wasted!")
    best = min((other.moves for other in others), default=None)
    if best is None or best == score.moves:
        return onward
    standing = tr("Your best so far!") if score.moves < best else tr("Your best is {moves}.", moves=amounts.moves(best))
    return f"{standing}\n{onward}"


def page_title(page: Page, index: int) -> str:
    return tr("A surprise") if page.extra else f"{index + 1}. {wording(page.title, language())}".removesuffix(". ")
