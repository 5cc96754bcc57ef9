"""What to export, and whether that is within the limits. It needs no Qt, so a refusal is quick."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil
from pathlib import Path
from unicodedata import normalize

from hanoi.core.numbers import brief, read_number
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.solve.planner import check_has_solution
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.panels import OVERVIEW, PANELS
from hanoi.core.teach.work import Work
from hanoi.export.strides import Strides, strides_of

PICTURES, VIDEOS, LISTS = (".png", ".svg"), (".mp4", ".gif"), {".txt": "text", ".json": "json", ".csv": "csv"}
ENDINGS = (*PICTURES, *VIDEOS, ".pdf", *LISTS)
VIEWS = ("board", "map", "growth")
BESIDE = tuple(name for name in PANELS if name != "formulas")
"""The views that can stand beside the board: those whose contents are in the work."""
LESSON_SHEETS = ("lesson", "lesson-key", "slides")
SHEETS = ("storyboard", "record", "key", *LESSON_SHEETS)
MOST_SLIDES = 1000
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


def usual_speed(stride: str) -> Fraction:
    """A line or a block has a caption to read."""
    return USUAL_SPEED if stride == "move" else Fraction(1)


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


def too_many_slides() -> Problem:
    return Problem("That is over {most:,} slides. Have the long pages play in one go", most=MOST_SLIDES)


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
    beside: str = ""
    stride: str = "move"
    """Anything else needs a view beside the board."""
    code: str = "python"

    @property
    def board(self) -> BoardSnapshot:
        """As it first stands in the picture or the video."""
        board = self.work.board
        if not self.beside:
            # A video of the board alone goes by moves, and points out no calls.
            is_plain = self.ending in VIDEOS and PANELS[board.panel].board_look == "calls"
            panel = OVERVIEW if is_plain else board.panel
            return BoardSnapshot(board.timeline, self.first, panel, board.hidden)
        is_same_listing = (board.panel == "stack") == (self.beside == "stack")
        keeps_line = self.ending in PICTURES and self.stride == "line" and board.step == self.first and is_same_listing
        return board._replace(
            step=self.first,
            panel=self.beside,
            blocks=max(board.blocks, 1) if self.stride == "block" else 0,
            by_line=self.stride == "line",
            lines=board.lines if keeps_line else 0,
        )

    @cached_property
    def strides(self) -> Strides:
        return strides_of(self.board, self.stride, self.first, self.last)

    @property
    def ending(self) -> str:
        return self.path.suffix.lower()

    @property
    def seconds(self) -> Fraction:
        return 2 * HOLD + self.strides.length / self.speed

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
        if ending == ".pdf" and self.sheet in LESSON_SHEETS:
            self._check_lesson()
        # With no solution there is still a board to picture, and perhaps moves by hand to replay.
        timeline = self.work.board.timeline
        needs_solution = ending in LISTS or (ending == ".pdf" and self.sheet in ("record", "key"))
        if needs_solution or (self.has_range and not timeline.length):
            check_has_solution(timeline.solution)
        if self.has_range and moves < 0:
            raise Problem("The range ends before it begins")
        if self.beside and not all(map(self.work.board.may_show, PANELS[self.beside].gives_away)):
            raise Problem("This would give the answer away. Reveal it first.")
        if ending in _LONGEST_SECONDS:
            self._check_seconds(_LONGEST_SECONDS[ending])
        if self.has_range and moves > _MOST_MOVES.get(ending, moves):
            raise Problem(
                "That is {count} moves. Choose a range of up to {most:,}", count=brief(moves), most=_MOST_MOVES[ending]
            )

    def _check_lesson(self) -> None:
        if self.work.lesson is None:
            raise Problem("This sheet needs a lesson to be open")
        stepped = (page for page in self.work.lesson.pages if page.until and not (page.play or page.board.blocks))
        if self.sheet == "slides" and sum((page.until or 0) - page.board.step for page in stepped) > MOST_SLIDES:
            raise too_many_slides()

    def _check_seconds(self, longest: int) -> None:
        if self.seconds <= longest:
            return
        limit = Phrase("60 seconds") if longest == 60 else Phrase("30 minutes")
        speed = _rounded_up(Fraction(self.strides.length, longest - 2 * HOLD))
        most = self.strides.stop(int((longest - 2 * HOLD) * self.speed)).step - self.first
        raise Problem(
            "The limit is {limit}. Choose a range of up to {most} moves, or a speed of {speed} or more",
            limit=limit,
            most=brief(most),
            speed=speed,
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
