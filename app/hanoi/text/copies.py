"""A copy of unsaved work, in words."""

from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Plural, excerpt
from hanoi.core.teach.lesson import wording
from hanoi.files.summary import summary_of
from hanoi.text import amounts
from hanoi.text.language import language, say, tr


class CopyWords(NamedTuple):
    title: str
    time: str
    content: str


def describe_copy(path: Path) -> CopyWords:
    """Raises a Problem if it can't be read."""
    found = summary_of(path)
    parts = [
        (found.title is not None, say(Plural("{count:,} pages", "{count:,} page", found.pages))),
        (found.moves, amounts.moves(found.moves)),
        (found.answers, say(Plural("{count:,} answers", "{count:,} answer", found.answers))),
        (found.programs, say(Plural("{count:,} programs", "{count:,} program", found.programs))),
        (found.results, tr("class results")),
        (found.has_ink, tr("ink")),
    ]
    if found.title is None:
        title = tr("A game")
    else:
        title = excerpt(wording(found.title, language()), 40) or tr("A lesson with no name")
    return CopyWords(
        title, amounts.date_and_time(found.written), tr(", ").join(words for present, words in parts if present)
    )
