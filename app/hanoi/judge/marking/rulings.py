"""The teacher's decisions as they stand now, on today's version of the lesson."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any
from unicodedata import normalize

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.versions import Outline, asked_on, keeps_answers, places_in
from hanoi.files.decision_log import Decision

LOOSE_PAGE = "programs"
"""The id of the page that takes programs and outputs where no lesson has one for them."""
NOBODY, SEVERAL = "nobody", "several"
"""What the teacher may say of some work, in place of a student's name and number."""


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
