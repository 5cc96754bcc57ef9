"""Lessons as values: pages, their words, and the board that each begins with."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.teach import hiding
from hanoi.core.teach.panels import ALL_LINES, OVERVIEW

Words = str | Mapping[str, str]
"""Text, or text by language."""


def wording(words: Words, language: str) -> str:
    """The text in this language if there is one, else in English, or failing that in the first language given."""
    if isinstance(words, str):
        return words
    return (
        words.get(language)
        or words.get(language.partition("_")[0])
        or words.get("en")
        or next(iter(words.values()), "")
    )


def reworded(words: Words, language: str, text: str) -> Words:
    """Change one language and keep the others."""
    if text == wording(words, language):
        return words
    return {**words, language: text} if text and not isinstance(words, str) else text


class BoardSnapshot(NamedTuple):
    """A board at rest, with how it is shown."""

    timeline: Timeline
    step: int = 0
    panel: str = OVERVIEW
    hidden: tuple[str, ...] = ()
    blocks: int = 0
    predict: bool = False
    logarithmic: bool = False
    by_line: bool = False
    lines: int = 0
    """How many moments of the trace have passed since the step's move. Too large a number means all of them."""
    base: int = 0
    """The number of discs in the listing's base case: 0 or 1."""

    @property
    def stride(self) -> str:
        return "block" if self.blocks else "line" if self.by_line else "move"

    def lines_at_end_of(self, until: int) -> int:
        """The `lines` to stop on after playing to `until`: when stepping by line, the last move runs on to the end."""
        return ALL_LINES if self.by_line and until == self.timeline.length else 0

    def may_show(self, secret: hiding.Secret) -> bool:
        return hiding.may_show(secret, self.hidden, self.predict)


class Passage(NamedTuple):
    text: Phrase | str
    is_code: bool = False


class PageKind(NamedTuple):
    """What a page sets its reader to do. The file, the editor, every screen and the paper all go by this."""

    name: str
    """The value of the key `task`."""
    title: Phrase
    prompt: Phrase | str = ""
    is_by_hand: bool = False
    """Whether the puzzle is to be solved by hand. Those moves are kept and marked."""
    needs_fewest: bool = False
    has_program: bool = False
    """Whether the page must give some code to begin with."""
    passages: Callable[["Page"], list[Passage]] = lambda page: []
    """What it shows under the page's own text."""
    holds_back_line: bool = False
    """Whether a program's faulty line is told only as the last of some hints."""
    is_exercise: bool = False
    """Whether it asks things of its own, whose answers are kept as a question's are. `exercises` marks them."""
    board: Callable[[BoardSnapshot], BoardSnapshot] = lambda board: board
    """How it needs the board to be shown."""

    @property
    def task(self) -> str:
        """Holding the line back changes nothing that is marked, so work on the page still counts."""
        return "" if self.holds_back_line else self.name


NO_TASK = PageKind("", Phrase("No task"))


class Page(NamedTuple):
    board: BoardSnapshot
    title: Words = ""
    text: Words = ""
    notes: Words = ""
    kind: PageKind = NO_TASK
    judge: tuple[int, int] | None = None
    """A move that waits in the air for the class to say whether it is allowed."""
    until: int | None = None
    """The step up to which pressing forward plays, a move or a block at a time."""
    play: bool = False
    """Whether pressing forward plays up to `until` in one go."""
    question: Words = ""
    choices: tuple[Words, ...] = ()
    answer: Words = ""
    reveal: tuple[str, ...] = ()
    chapter: Words = ""
    """A heading that begins with this page, in a student's list of pages."""
    shows: int = 0
    """How many of a task's first moves are pointed out to a student, at no cost in stars."""
    extra: bool = False
    """Whether it is a random page added after the last challenge. Such a page is in no report."""
    golden: bool = False
    """Whether the discs are drawn in gold, as in the legend."""
    screen_only: bool = False
    """Whether the handout leaves it out, because it gives away what another page asks."""
    program: str = ""
    """Code to finish or to mend. A page that has some opens on the workbench."""
    accept: tuple[Words, ...] = ()
    """Other answers that are right."""
    id: str = ""
    """It stays the same when the page is reworded or moved, so that students' work follows it."""
    points: int = 1
    """What the page is worth."""
    no_tower: bool = False
    """Whether the board is put away, so that the words, the picture or the view have all the room."""
    picture: bytes = b""
    """A PNG or JPEG file, which takes the board's place."""
    formulas: tuple[str, ...] = ()
    """Those that forward tries, one after another, in the view for trying formulas."""

    @property
    def has_tower(self) -> bool:
        return not (self.no_tower or self.picture)

    @property
    def has_tower_or_picture(self) -> bool:
        return self.has_tower or bool(self.picture)

    @property
    def is_asked(self) -> bool:
        return bool(self.kind.is_by_hand or self.kind.is_exercise or self.question or self.program)


class Assignment(NamedTuple):
    """What makes a lesson a student's copy."""

    allows: tuple[str, ...]
    is_quiz: bool = False
    """Whether it is a quiz, whose file holds no answer key."""
    made: int = 0
    """When it was made, in milliseconds since 1970. A report goes by the newest copy."""


class Lesson(NamedTuple):
    title: Words
    pages: tuple[Page, ...]
    assignment: Assignment | None = None
    ages: str = ""
    minutes: int = 0
    cover: int = 0
    """The page whose board stands for it in the list of lessons, counted from 1. With 0 it is the first."""
    id: str = ""
    """It stays the same when the lesson is corrected."""

    @property
    def is_quiz(self) -> bool:
        return self.assignment is not None and self.assignment.is_quiz
