"""Times, and how a race stands, in words."""

from collections.abc import Sequence

from hanoi.text import amounts
from hanoi.text.amounts import clock_face
from hanoi.text.language import tr
from hanoi.ui.features.race.race import Finish


def race_time(tenths: int) -> str:
    seconds, tenth = divmod(tenths, 10)
    return tr("{seconds} s", seconds=f"{seconds}.{tenth}") if seconds < 60 else f"{clock_face(seconds)}.{tenth}"


def side_names(against_app: bool) -> tuple[str, str]:
    return (tr("You"), tr("The app")) if against_app else (tr("Left side"), tr("Right side"))


def winner(winners: tuple[int, ...], against_app: bool) -> str:
    if len(winners) > 1:
        return tr("A dead heat!")
    cheers = (tr("You win!"), tr("The app wins")) if against_app else (tr("Left wins!"), tr("Right wins!"))
    return cheers[winners[0]]


def finish_words(finish: Finish | None) -> str:
    if finish is None:
        return tr("still going")
    return tr("{moves} in {time}", moves=amounts.moves(finish.moves), time=race_time(finish.tenths))


def comparison(finishes: Sequence[Finish | None]) -> str:
    """Of two puzzles, once both are solved."""
    left, right = finishes
    if not (left and right):
        return ""
    saved = amounts.moves(abs(left.moves - right.moves))
    if left.moves == right.moves:
        return tr("Both took {moves}", moves=amounts.moves(left.moves))
    if left.moves < right.moves:
        return tr("The left took {moves} fewer", moves=saved)
    return tr("The right took {moves} fewer", moves=saved)
