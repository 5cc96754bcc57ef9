"""Counts with their nouns."""

import re
from decimal import Decimal

from PySide6.QtCore import QDateTime, Qt

from hanoi.core.numbers import brief, grouped, power_of_ten
from hanoi.core.phrase import Plural
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.rules.base import Rules
from hanoi.core.solve.counts import Count, Missing
from hanoi.text.language import say, tr

_SECONDS_A_YEAR = 31_557_600
_SPACE_BETWEEN_IDEOGRAPHS = r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])"


def moves(count: int, exact: bool = False) -> str:
    return say(Plural("{count} moves", "{count} move", count, count=grouped(count) if exact else brief(count)))


def minimum(pegs: int, count: Count, exact: bool = False) -> str:
    if count.proved:
        return tr("{pegs} pegs: {moves}, proved minimal", pegs=pegs, moves=moves(count.moves, exact))
    return tr("{pegs} pegs: {moves}, best known", pegs=pegs, moves=moves(count.moves, exact))


def count_or_why_not(count: Count | Missing, most_digits: int = 20) -> str:
    if isinstance(count, Count):
        return brief(count.moves, most_digits)
    return {Missing.NO_SOLUTION: tr("No solution"), Missing.NEEDS_SEARCH: "…", Missing.TOO_LARGE: "–"}[count]


def discs(count: int) -> str:
    return say(Plural("{count:,} discs", "{count:,} disc", count))


def pegs(count: int) -> str:
    return say(Plural("{count} pegs", "{count} peg", count))


def sizes_title(rules: Rules) -> str:
    return tr("Discs") if rules.discs_per_size == 1 else tr("Pairs")


def digit_count(number: int) -> str:
    return say(Plural("{count:,} digits", "{count:,} digit", Decimal(number).adjusted() + 1))


def peg_list(pegs: tuple[int, ...]) -> str:
    *most, last = (PEG_NAMES[peg] for peg in pegs)
    return tr("{most} and {last}", most=tr(", ").join(most), last=last) if most else last


def roughly(number: int) -> str:
    """A short form for reading aloud: 12,345, 585 billion or 1.84 × 10¹⁹."""
    if number >= 10**15:
        return power_of_ten(number)
    # Each language names its own powers of ten, largest first: English goes by thousands, Chinese by ten-thousands.
    for power, name in re.findall(r"(\d+)=([^;]+)", tr("12=trillion;9=billion;6=million;")):
        if number >= 10 ** int(power):
            return f"{_rounded(number / 10 ** int(power))} {name}"
    return grouped(number)


def _rounded(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")


def duration(seconds: int) -> str:
    if seconds < 120:
        return say(Plural("{count} seconds", "{count} second", seconds))
    if seconds < 3600:
        return tr("{minutes} min {seconds} s", minutes=seconds // 60, seconds=seconds % 60)
    if seconds < 2 * 86400:
        return tr("About {count} hours", count=f"{seconds / 3600:.1f}")
    if seconds < 2 * _SECONDS_A_YEAR:
        return tr("About {count} days", count=_rounded(seconds / 86400))
    years = (seconds + _SECONDS_A_YEAR // 2) // _SECONDS_A_YEAR
    text = tr("About {count} years", count=_rounded(seconds / _SECONDS_A_YEAR) if years < 100 else roughly(years))
    return re.sub(_SPACE_BETWEEN_IDEOGRAPHS, "", text)


def date_and_time(seconds_since_1970: int) -> str:
    return QDateTime.fromSecsSinceEpoch(seconds_since_1970).toString("yyyy-MM-dd HH:mm")


def iso_time(milliseconds_since_1970: int) -> str:
    """In this computer's time zone, with its offset."""
    local = QDateTime.fromSecsSinceEpoch(milliseconds_since_1970 // 1000)
    return local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt.DateFormat.ISODate)


def students(count: int) -> str:
    return say(Plural("{count:,} students", "{count:,} student", count))


def clock_face(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
