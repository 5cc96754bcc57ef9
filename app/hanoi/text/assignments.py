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


def out_of(points: float, most: float) -> str:
    return tr("{points:g} of {most:g}", points=points, most=most)


def score(standings: list[Standing]) -> str:
    """The total that the teacher will see, as far as it is known yet."""
    earned, most = sum(each.points for each in standings if each.is_done), sum(each.points for each in standings)
    return tr("Score: {score}", score=out_of(earned, most))


def receipt(standings: list[Standing], is_quiz: bool) -> str:
    lines = [totals(standings, is_quiz), *([] if is_quiz else [score(standings)])]
    if pending := [number for number, each in enumerate(standings, 1) if each.is_pending]:
        pages = (tr("page {number}", number=number) for number in pending)
        lines.append(tr("Your teacher will mark {pages}", pages=tr(", ").join(pages)))
    return "\n".join(lines)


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
