"""Lessons and saved work, as values."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple
from unicodedata import normalize

from hanoi.core.history.timeline import Timeline
from hanoi.core.numbers import read_number
from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.results import Results

MOST_PAGES = 1000
MOST_CHOICES = 4
LONGEST = {"title": 100, "text": 800, "question": 300, "answer": 400, "notes": 20_000}
"""More would be too small to read beside the board."""
TASKS = ("solve", "shortest")
Words = str | Mapping[str, str]
"""Text, or text by language."""


def wording(words: Words, language: str) -> str:
    """In this language if it was written in it; else in English, or failing that the first that is there."""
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


class Board(NamedTuple):
    timeline: Timeline
    step: int = 0
    panel: str = "numbers"
    hidden: tuple[str, ...] = ()
    blocks: int = 0
    predict: bool = False
    logarithmic: bool = False


class Page(NamedTuple):
    board: Board
    title: Words = ""
    text: Words = ""
    notes: Words = ""
    task: str = ""
    judge: tuple[int, int] | None = None
    """A move that waits in the air for the class to say whether it is allowed."""
    until: int | None = None
    """The step up to which forward plays, a move or a block at a time."""
    play: bool = False
    """Forward plays up to that step in one go."""
    question: Words = ""
    choices: tuple[Words, ...] = ()
    answer: Words = ""
    reveal: tuple[str, ...] = ()

    def is_answered_by(self, typed: str, language: str) -> bool:
        def essence(text: str) -> int | str:
            number = read_number(text)
            return "".join(normalize("NFKC", text).casefold().split()) if number is None else number

        return essence(typed) == essence(wording(self.answer, language))


class Lesson(NamedTuple):
    title: Words
    pages: tuple[Page, ...]


class Work(NamedTuple):
    """What a file holds: a board, perhaps at some page of a lesson, and the class results."""

    board: Board
    lesson: Lesson | None = None
    page: int = 0
    results: Results = MappingProxyType({})


def check_page_count(count: int) -> None:
    if not 1 <= count <= MOST_PAGES:
        raise Problem("A lesson has 1 to {most:,} pages", most=MOST_PAGES)


def check_page(page: Page) -> None:
    if bool(page.question) != bool(page.answer):
        raise Problem("A question needs an answer, and an answer needs a question")
    if len(page.choices) > MOST_CHOICES:
        raise Problem("A question has at most {most} choices", most=MOST_CHOICES)
    texts = (*(getattr(page, key) for key in LONGEST), *page.choices)
    for code in sorted({"en"}.union(*(words for words in texts if not isinstance(words, str)))):
        for key, longest in LONGEST.items():
            if len(text := wording(getattr(page, key), code)) > longest:
                raise Problem(
                    "“{typed}” is too long: the most is {most:,} characters", typed=excerpt(text), most=longest
                )
        if page.choices and not any(page.is_answered_by(wording(choice, code), code) for choice in page.choices):
            raise Problem("The answer must be one of the choices")
    if page.until is not None and page.until < page.board.step:
        raise Problem("Forward can't play up to a step before the page's own")
