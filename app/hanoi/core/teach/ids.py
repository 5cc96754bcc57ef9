"""The lasting ids of lessons, pages and students, and the times that order their work."""

import os
import time

from hanoi.core.puzzle.notation import write_position
from hanoi.core.rules import write_rules
from hanoi.core.teach.lesson import Lesson, Page, Words


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> int:
    """The time in milliseconds since 1970."""
    return time.time_ns() // 10**6


def digest(*parts: object) -> str:
    """An id that is the same whenever the parts are."""
    # hashlib is imported late, since loading it would delay the first picture.
    from hashlib import sha256

    return sha256(ascii(parts).encode()).hexdigest()[:12]


def _in_order(words: Words) -> object:
    return words if isinstance(words, str) else sorted(words.items())


def _id_from_content(page: Page) -> str:
    """An id made from what a page shares with its copy for students. It leaves out the key, to give nothing away."""
    timeline = page.board.timeline
    rules, ends = timeline.puzzle.rules, (timeline.step(page.board.step).position, timeline.puzzle.goal)
    words = map(_in_order, (page.title, page.text, "" if page.judge else page.question))
    positions = (write_position(position, rules) for position in ends)
    return digest(*words, write_rules(rules), *positions, page.judge, page.kind.task, page.program)


def with_ids(lesson: Lesson) -> Lesson:
    """The lesson with missing ids made from its content, so that a typed or older file always gets the same ones."""
    pages: dict[str, Page] = {}
    for page in lesson.pages:
        page_id = page.id if page.id and page.id not in pages else _id_from_content(page)
        while page_id in pages:
            page_id = digest(page_id)
        pages[page_id] = page._replace(id=page_id)
    return lesson._replace(pages=tuple(pages.values()), id=lesson.id or digest(_in_order(lesson.title), *pages))
