"""What to export, and whether that is within the limits. It needs no Qt, so a refusal is quick."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from pathlib import Path
from unicodedata import normalize

from hanoi.core.numbers import brief, read_number
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.solve.planner import check_has_solution
from hanoi.core.teach.work import Work

PICTURES, VIDEOS, LISTS = (".png", ".svg"), (".mp4", ".gif"), {".txt": "text", ".json": "json", ".csv": "csv"}
ENDINGS = (*PICTURES, *VIDEOS, ".pdf", *LISTS)
VIEWS = ("board", "map", "growth")
SHEETS = ("storyboard", "record", "key", "lesson")
PAPERS = ("a4", "letter")
HOLD = 1
"""Seconds of stillness at each end of a video."""
SLOWEST, USUAL_SPEED = Fraction(1, 4), Fraction(2)

_LONGEST_SECONDS = {".mp4": 30 * 60, ".gif": 60}
_MOST_MOVES = {".pdf": 1023, **dict.fromkeys(LISTS, 2**24)}
_SMALLEST = 160, 90
_LARGEST = {".mp4": (3840, 2160), ".gif": (1920, 1080), ".png": (7680, 4320), ".svg": (7680, 4320)}


def usual_size(ending: str) -> tuple[int, int]:
    return (960, 540) if ending == ".gif" else (1920, 1080)


def has_range(ending: str, sheet: str) -> bool:
    return ending not in PICTURES and (ending != ".pdf" or sheet == "storyboard")


def read_size(typed: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,12})\s*[x×*]\s*(\d{1,12})\s*", normalize("NFKC", typed).lower()):
        return int(match[1]), int(match[2])
    raise Problem("A size is written like 1280x720, not “{typed}”", typed=excerpt(typed))


def read_speed(typed: str) -> Fraction:
    text = normalize("NFKC", typed).strip()
    speed = Fraction(text) if re.fullmatch(r"\d{0,9}\.\d{1,9}", text) else Fraction(read_number(text) or 0)
    if speed < SLOWEST:
        raise Problem("The speed must be at least 0.25 moves a second, not “{typed}”", typed=excerpt(typed))
    return speed


def clock_time(seconds: Fraction) -> str:
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{brief(minutes)}:{rest:02}"


@dataclass(frozen=True)
class Request:
    path: Path
    work: Work
    first: int
    last: int
    size: tuple[int, int]
    speed: Fraction = USUAL_SPEED
    view: str = "board"
    sheet: str = "storyboard"
    paper: str = "a4"
    theme: str = "light"

    @property
    def ending(self) -> str:
        return self.path.suffix.lower()

    @property
    def seconds(self) -> Fraction:
        return 2 * HOLD + (self.last - self.first) / self.speed

    @property
    def has_range(self) -> bool:
        return has_range(self.ending, self.sheet)

    def check(self) -> None:
        ending, moves = self.ending, self.last - self.first
        if ending not in ENDINGS:
            raise Problem(
                "The file's ending must be one of {names}, not “{typed}”",
                names=", ".join(ENDINGS),
                typed=excerpt(ending),
            )
        if ending in _LARGEST:
            self._check_size(*_LARGEST[ending])
        if ending == ".pdf" and self.sheet == "lesson" and self.work.lesson is None:
            raise Problem("A handout needs a lesson to be open")
        # With no solution there is still a board to picture, and perhaps moves by hand to replay.
        timeline = self.work.board.timeline
        needs_solution = ending in LISTS or (ending == ".pdf" and self.sheet in ("record", "key"))
        if needs_solution or (self.has_range and not timeline.length):
            check_has_solution(timeline.solution)
        if self.has_range and moves < 0:
            raise Problem("The range ends before it begins")
        if (longest := _LONGEST_SECONDS.get(ending)) and self.seconds > longest:
            raise Problem(
                "The limit is {limit}. Choose a range of up to {most} moves, or a speed of {speed} or more",
                limit=Phrase("60 seconds") if longest == 60 else Phrase("30 minutes"),
                most=brief(int((longest - 2 * HOLD) * self.speed)),
                speed=_rounded_up(Fraction(moves, longest - 2 * HOLD)),
            )
        if self.has_range and moves > _MOST_MOVES.get(ending, moves):
            raise Problem(
                "That is {count} moves. Choose a range of up to {most:,}", count=brief(moves), most=_MOST_MOVES[ending]
            )

    def _check_size(self, *largest: int) -> None:
        if (
            min(self.size) < _SMALLEST[1]
            or max(self.size) < _SMALLEST[0]
            or max(self.size) > largest[0]
            or min(self.size) > largest[1]
        ):
            least, most = ("{}x{}".format(*size) for size in (_SMALLEST, largest))
            raise Problem("The size must be from {least} to {most}", least=least, most=most)
        if self.ending == ".mp4" and any(side % 2 for side in self.size):
            raise Problem("An MP4's width and height must be even numbers")


def _rounded_up(speed: Fraction) -> str:
    """In a form that can be typed back in."""
    whole = ceil(speed)
    return str(whole) if whole < 10**9 else f"10^{len(str(whole))}"
