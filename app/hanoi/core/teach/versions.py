"""Tells whether two copies are versions of one assignment, and which of their pages are the same page.

Ids decide where they can. A lesson that is typed in a text editor may have none, so its words are compared too.
"""

from functools import lru_cache
from typing import NamedTuple

from hanoi.core.puzzle.notation import write_briefly
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.rules import write_rules
from hanoi.core.teach.answers import choice_named, meaning
from hanoi.core.teach.ids import digest
from hanoi.core.teach.lesson import Lesson, Page, wording
from hanoi.core.teach.likeness import differ_only_in_spelling, likeness, name_other_values
from hanoi.core.teach.page_kinds import PLAN, PREDICT

_REWORDED = 0.5
"""The likeness from which one text may be a rewording of another."""


class Asked(NamedTuple):
    """What a page asked, as plain text. A student's work on a page that has gone is kept with this."""

    id: str
    title: str = ""
    text: str = ""
    puzzle: str = ""
    task: str = ""
    program: str = ""
    """A digest of the code that the page starts with."""
    question: str = ""
    choices: tuple[str, ...] = ()
    key: str | None = None
    """The right answer. It is empty in a quiz, and None for a page that has gone, whose key is not kept."""
    is_extra: bool = False

    @property
    def asks_something(self) -> bool:
        return bool(self.task or self.program or self.question) and not self.is_extra


class Outline(NamedTuple):
    """One version of an assignment."""

    id: str
    title: str
    pages: tuple[Asked, ...]


def asked_on(page: Page) -> Asked:
    puzzle = page.board.timeline.puzzle
    ends = (write_briefly(position, puzzle.rules) for position in (puzzle.start, puzzle.goal))
    setting = [*write_rules(puzzle.rules).values(), f"{puzzle.sizes}x{puzzle.pegs}", *ends]
    if page.board.step:
        setting.append(write_briefly(page.board.timeline.step(page.board.step).position, puzzle.rules))
    if page.kind is PREDICT:
        setting.append(f"base {page.board.base}")
    if page.judge:
        setting.append("".join(PEG_NAMES[peg] for peg in page.judge))
    return Asked(
        page.id,
        title=wording(page.title, "en"),
        text=wording(page.text, "en"),
        puzzle=" ".join(setting),
        task=page.kind.task,
        program=digest(page.program) if page.program else "",
        question=wording(page.question, "en"),
        choices=tuple(wording(choice, "en") for choice in page.choices),
        key=wording(page.answer, "en"),
        is_extra=page.extra,
    )


def outline_of(lesson: Lesson) -> Outline:
    return Outline(lesson.id, wording(lesson.title, "en"), tuple(map(asked_on, lesson.pages)))


def _share_words(old: Asked, new: Asked) -> bool:
    return any(one and differ_only_in_spelling(one, other) for one, other in zip(old[1:3], new[1:3], strict=True))


def keeps_play(old: Asked, new: Asked) -> bool:
    """Whether moves and code that were made for the old page still count on the new one."""
    return old.puzzle == new.puzzle and (old.program == new.program or _share_words(old, new))


def keeps_answers(old: Asked, new: Asked) -> bool:
    """Whether the pages ask the same question. A teacher may reword it or correct its key, but not both at once."""
    if old.task in (PLAN.name, PREDICT.name):
        return (old.task, old.puzzle) == (new.task, new.puzzle)
    if not (old.question and new.question) or name_other_values(old.question, new.question):
        return False
    if old.choices and new.key and not _is_offered(new.key, old.choices):
        return False
    has_same_key = bool(old.key and new.key and meaning(old.key) == meaning(new.key))
    if differ_only_in_spelling(old.question, new.question):
        return old.puzzle == new.puzzle or (has_same_key and not new.choices)
    if old.key is None or old.puzzle != new.puzzle:
        return False
    is_alike = likeness(old.question, new.question) >= _REWORDED
    if old.key and new.key:
        # An equal key is not enough to show that it is the same question: many have the key “Yes”.
        is_same_page = is_alike or old.id == new.id or not new.choices
        return is_same_page and (has_same_key or differ_only_in_spelling(old.key, new.key))
    return is_alike


def _is_offered(key: str, choices: tuple[str, ...]) -> bool:
    return choice_named(choices, key) is not None or any(differ_only_in_spelling(key, choice) for choice in choices)


def _closeness(old: Asked, new: Asked) -> float:
    """How likely two pages are to be versions of one page: higher is closer, and 0 means that they can't be."""
    alike = likeness(f"{old.title} {old.text} {old.question}", f"{new.title} {new.text} {new.question}")
    sets_the_same = bool(old.task and new.task) or bool(old.program and new.program)
    if (sets_the_same and keeps_play(old, new)) or keeps_answers(old, new):
        return 1 + alike
    return alike if alike >= _REWORDED else 0


@lru_cache(maxsize=256)
def places_in(outline: Outline, pages: tuple[Asked, ...], gone: tuple[Asked, ...] = ()) -> dict[Asked, int]:
    """Where an older copy's `pages`, and those that had already `gone` from it, stand in another version."""
    by_id = {page.id: place for place, page in enumerate(outline.pages)}
    places = {page: by_id[page.id] for page in (*pages, *gone) if page.id in by_id}
    places |= _paired(pages, outline, places)
    # Work that was set aside from a changed page goes wherever that page goes.
    of_own = {page.id: places[page] for page in pages if page in places}
    places |= {page: of_own[page.id] for page in gone if page.id in of_own}
    return places | _paired(gone, outline, places)


def _paired(olds: tuple[Asked, ...], outline: Outline, known: dict[Asked, int]) -> dict[Asked, int]:
    """Pairs the pages that are left over on both sides, the closest first."""
    places, taken = dict[Asked, int](), set(known.values())
    free = [(place, new) for place, new in enumerate(outline.pages) if place not in taken and not new.is_extra]
    unplaced = [(index, old) for index, old in enumerate(olds) if old not in known and not old.is_extra]
    pairs = (
        (-_closeness(old, new), abs(place - index), index, place) for index, old in unplaced for place, new in free
    )
    for _, _, index, place in sorted(pair for pair in pairs if pair[0]):
        if olds[index] not in places and place not in taken:
            places[olds[index]] = place
            taken.add(place)
    return places


def is_same_assignment(one: Outline, other: Outline) -> bool:
    """Whether two of id, title and half the pages agree. “Week 1” is never the same assignment as “Week 2”."""
    has_same_id, has_same_title = one.id == other.id, differ_only_in_spelling(one.title, other.title)
    if has_same_id == has_same_title or name_other_values(one.title, other.title):
        return has_same_id and has_same_title
    shared = sum(page.asks_something for page in places_in(other, one.pages))
    fewest = min(sum(page.asks_something for page in outline.pages) for outline in (one, other))
    return shared > 0 and 2 * shared >= fewest
