"""Counts with their nouns. Qt's plural forms stop at 2³¹, so the singulars are spelled out."""

from decimal import Decimal

from hanoi.core.frame_stewart import MOST_PEGS_PROVED
from hanoi.core.numbers import brief, grouped, power_of_ten
from hanoi.core.position import PEG_NAMES
from hanoi.core.rules.base import Rules
from hanoi.text.language import language, tr

_SECONDS_A_YEAR = 31_557_600
# English names large numbers by thousands, Chinese by ten-thousands.
_LARGE_NUMBERS = {
    "en": ((10**12, " trillion"), (10**9, " billion"), (10**6, " million")),
    "zh": ((10**12, " 万亿"), (10**8, " 亿"), (10**4, " 万")),
}


def moves(count: int, exact: bool = False) -> str:
    return tr("1 move") if count == 1 else tr("{count} moves", count=grouped(count) if exact else brief(count))


def minimum(pegs: int, count: int, exact: bool = False) -> str:
    if pegs <= MOST_PEGS_PROVED:
        return tr("{pegs} pegs: {moves}, proved minimal", pegs=pegs, moves=moves(count, exact))
    return tr("{pegs} pegs: {moves}, best known", pegs=pegs, moves=moves(count, exact))


def discs(count: int) -> str:
    return tr("1 disc") if count == 1 else tr("{count:,} discs", count=count)


def sizes_title(rules: Rules) -> str:
    return tr("Discs") if rules.discs_per_size == 1 else tr("Pairs")


def digit_count(number: int) -> str:
    return tr("{count:,} digits", count=Decimal(number).adjusted() + 1)


def peg_list(pegs: tuple[int, ...]) -> str:
    *most, last = (PEG_NAMES[peg] for peg in pegs)
    return tr("{most} and {last}", most=tr(", ").join(most), last=last) if most else last


def roughly(number: int) -> str:
    """A short form for reading aloud: 12,345, 585 billion or 1.84 × 10¹⁹."""
    if number >= 10**15:
        return power_of_ten(number)
    for unit, name in _LARGE_NUMBERS[language()]:
        if number >= unit:
            return _rounded(number / unit) + name
    return grouped(number)


def _rounded(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")


def duration(seconds: int) -> str:
    if seconds < 120:
        return tr("1 second") if seconds == 1 else tr("{count} seconds", count=seconds)
    if seconds < 3600:
        return tr("{minutes} min {seconds} s", minutes=seconds // 60, seconds=seconds % 60)
    if seconds < 2 * 86400:
        return tr("About {count} hours", count=f"{seconds / 3600:.1f}")
    if seconds < 2 * _SECONDS_A_YEAR:
        return tr("About {count} days", count=_rounded(seconds / 86400))
    years = (seconds + _SECONDS_A_YEAR // 2) // _SECONDS_A_YEAR
    text = tr("About {count} years", count=_rounded(seconds / _SECONDS_A_YEAR) if years < 100 else roughly(years))
    return text.replace("亿 ", "亿").replace("万 ", "万")
