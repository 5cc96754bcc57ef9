"""The teacher's decisions as they stand now, on today's version of the lesson."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any
from unicodedata import normalize

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.likeness import likeness
from hanoi.core.teach.versions import Outline, asked_on, keeps_answers, places_in
from hanoi.files.class_lists import Person
from hanoi.files.decision_log import Decision

LOOSE_PAGE = "programs"
"""The id of the page that takes programs and outputs where no lesson has one for them."""
NOBODY, SEVERAL = "nobody", "several"
"""What the teacher may say of some work, in place of a student's name and number."""
ON_LIST = "list:"
"""The beginning of the key for someone on the class list, who may have no work to go by."""
_SAME_STUDENT = 0.6
"""How alike a corrected name is to the old one, at least."""


class Kind(StrEnum):
    """The values are stored."""

    MARK = "mark"
    """Its value is the points given, and what the page was worth then."""
    COMMENT = "comment"
    GROUP_COMMENT = "group-comment"
    ACCEPT = "accept"
    OWNER = "owner"
    CLASS_LIST = "class-list"
    KEY = "key"
    TASK = "task"
    DUE = "due"


def read_points(typed: str, most: int) -> float:
    """A half may be written 0.5 or 0,5."""
    text = normalize("NFKC", typed).strip().replace(",", ".").replace("。", ".")
    if not re.fullmatch(r"[0-9]{0,4}(\.[0-9]{1,2})?", text) or float(text or "inf") > most:
        raise Problem("The mark is a number from 0 to {most}, not “{typed}”", most=most, typed=excerpt(typed))
    return float(text)


def owners(decisions: Iterable[Decision]) -> dict[str, Any]:
    latest = {each.about: each.value for each in decisions if each.kind == Kind.OWNER}
    return {key: value for key, value in latest.items() if value}


def key_on_list(person: Person) -> str:
    return ON_LIST + (person.number or person.name)


def carried_over(decisions: Sequence[Decision], old: Sequence[Person], new: Sequence[Person]) -> list[Decision]:
    """The decisions about students whose names or numbers have been corrected, made again for the new list."""

    def are_one(one: Person, other: Person) -> bool:
        if one.number and other.number:
            return one.number == other.number or one.name == other.name
        return likeness(one.name, other.name) >= _SAME_STUDENT

    before, after = ({person[:2]: person for person in people} for people in (old, new))
    concerned = {each.about for each in decisions} | {
        key_on_list(Person(said[0], said[1])) for said in _people_named(decisions)
    }
    gone = [person for key, person in before.items() if key not in after]
    come, carried = [person for key, person in after.items() if key not in before], []
    for one in (person for person in gone if key_on_list(person) in concerned):
        others = [other for other in come if are_one(one, other)]
        if len(others) == 1 and sum(are_one(each, others[0]) for each in gone) == 1:
            was, now = key_on_list(one), key_on_list(others[0])
            for each in (each for each in decisions if each.about == was != now):
                carried += [each._replace(about=now), each._replace(value=None)]
            owned = (key for key, said in owners(decisions).items() if said[:2] == list(one[:2]))
            carried += [Decision(Kind.OWNER, key, [*others[0][:2], ""]) for key in owned]
    return carried


def _people_named(decisions: Sequence[Decision]) -> list[list[str]]:
    return [said for said in owners(decisions).values() if isinstance(said, list)]


class Rulings:
    def __init__(self, decisions: Sequence[Decision], pages: Sequence[Page], loose_page: int | None) -> None:
        self._outline = Outline("", "", tuple(map(asked_on, pages)))
        self._latest: dict[tuple[str, str, int | None], tuple[int, Decision]] = {}
        asked = {each.page: None for each in decisions if each.page}
        ids = {page.id: index for index, page in enumerate(pages)} | {LOOSE_PAGE: loose_page}
        found = places_in(self._outline, tuple(page for page in asked if page.id != LOOSE_PAGE))
        for order, each in enumerate(decisions):
            index = ids.get(each.page.id, found.get(each.page)) if each.page else None
            if index is not None or each.page is None:
                self._latest[each.kind, each.about, index] = order, each
        self._kinds = {(kind, index) for kind, _, index in self._latest}
        self.decided = {about for _, about, _ in self._latest}
        """The keys that anything was decided about."""

    def marked_on_list(self) -> list[str]:
        return sorted(
            {each.about for _, each in self._latest.values() if each.value and each.about.startswith(ON_LIST)}
        )

    def has_any(self, kind: Kind, index: int) -> bool:
        return (kind, index) in self._kinds

    def find(self, kind: Kind, keys: Iterable[str], index: int | None) -> Decision | None:
        """The newest decision about any of the keys, on a page or on all of the work."""
        made = (self._latest[kind, key, index] for key in keys if (kind, key, index) in self._latest)
        newest = max(made, default=None)
        return newest[1] if newest and newest[1].value else None

    def accepted(self, index: int) -> tuple[Decision, ...]:
        """The answers that were accepted, while the page still asks the same question."""
        return tuple(
            each
            for (kind, _, at), (_, each) in self._latest.items()
            if (kind, at) == (Kind.ACCEPT, index) and each.value and each.page
            if keeps_answers(each.page, self._outline.pages[index])
        )
