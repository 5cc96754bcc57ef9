"""Picks the programs and the outputs out of what one student sent."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.slices import Slices
from hanoi.core.teach.ids import digest
from hanoi.core.teach.program import Program
from hanoi.files.archives import Entry
from hanoi.files.disk import MIB, Blocked, fingerprint, output_in
from hanoi.files.kinds import is_notebook, is_program, language_written_in
from hanoi.files.notebooks import LARGEST_NOTEBOOK
from hanoi.judge.marking.arrivals import Arrival
from hanoi.judge.marking.submissions import MOST_BYTES, among, entry_points
from hanoi.judge.output.checking import LARGEST_LIST
from hanoi.judge.running.task import Submission

_MOST_OUTPUTS, _LONGEST_SHOWN = 20, 20_000
_TYPED_IN = re.compile(r"(?:^|/)(?:online)?text\.html$")
"""What Moodle and Canvas call the text that a student pasted into the page."""
_TEXT = re.compile(
    r"(?i)(?:^|/)(?!readme|makefile|licen[cs]e|cmakelists|requirements|a\.out$)(?:[^/.]+|[^/]+\.(?:txt|text|out|log))$"
)
_LINE_BREAKS = ("br", "p", "div", "li", "tr", "pre")


class Item(NamedTuple):
    """A program or an output, or else something that was handed in and why it can't be judged."""

    path: Path
    name: str
    digest: str
    text: str = ""
    """The code, or the beginning of the output."""
    program: Submission | None = None
    output: Callable[[], str] | None = None
    """An output may be long, so it is read again when it is judged."""
    lack: Phrase | None = None
    is_pasted: bool = False
    """Whether only its look says that it is code. There may be other text around it."""
    typed: str = ""
    """The student's answers to `input()`."""


def is_hand_in(name: str) -> bool:
    """Notepad and mail add an ending of their own."""
    return name.lower().removesuffix(".txt").endswith(".hanoi")


def handed_in_code(path: Path, program: Program, source: str) -> Item:
    return Item(path, "", digest(source, program.typed), source, Submission(source), typed=program.typed)


class _PageText(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.text, self._is_hidden, self._keeps_lines = "", False, False
        self.feed(page)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        # Canvas puts the student's name in a heading.
        self._is_hidden |= tag in ("head", "script", "style", "h1")
        self._keeps_lines |= tag == "pre"
        self.text += "\n" if tag == "br" or (tag in _LINE_BREAKS and not self.text.endswith("\n")) else ""

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden &= tag not in ("head", "script", "style", "h1")
        self._keeps_lines &= tag != "pre"

    def handle_data(self, data: str) -> None:
        if not self._is_hidden:
            self.text += data if self._keeps_lines else re.sub(r"\r?\n[ \t]*", "", data)


def _text_in(name: str, entry: Entry) -> str:
    if _TYPED_IN.search(name):
        return _PageText(output_in(entry.read(MIB))).text.replace("\xa0", " ").strip("\n")
    return output_in(entry.read(LARGEST_LIST))


def _lacking(entry: Entry, name: str, cause: Phrase) -> Item:
    return Item(entry.path, name, digest(name, entry.stamp and entry.stamp[1]), lack=cause)


class _Contents:
    def __init__(self, arrival: Arrival) -> None:
        self._arrival = arrival
        self._files = {name: each for name, each in arrival.files.items() if not is_hand_in(name)}
        self._names = [name for name, each in self._files.items() if not each.lack]

    def _entry(self, name: str) -> Entry:
        entry, place = self._files[name], self._arrival.place
        if self._arrival.is_folder and not entry.member and not entry.path.resolve().is_relative_to(place.resolve()):
            raise Problem("It is a link out of its folder")
        return entry

    def _read(self, name: str) -> bytes | None:
        with suppress(Problem):
            return self._entry(name).read(MOST_BYTES) if name in self._files else None
        return None

    def _program(self, name: str) -> list[Item]:
        data = self._entry(name).read(LARGEST_NOTEBOOK if is_notebook(name) else MIB)
        program = among(name, data, self._names, self._read)
        files = ((path, fingerprint(each)) for path, each in program.files)
        return [Item(self._files[name].path, name, digest(*program[:2], *files), program.source, program)]

    def _text(self, name: str) -> list[Item]:
        entry = self._entry(name)
        text = _text_in(name, entry)
        item = Item(entry.path, name, fingerprint(text.encode(errors="replace")).hex(), text[:_LONGEST_SHOWN])
        output = item._replace(output=partial(_text_in, name, entry))
        if not language_written_in(text):
            return [output]
        source = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
        return [
            item._replace(digest=digest(item.digest), text=source, program=Submission(source), is_pasted=True),
            output,
        ]

    def items(self) -> Slices[list[Item]]:
        try:
            programs = entry_points(self._names, self._read)
        except Problem as problem:
            return [Item(self._arrival.place, self._arrival.label, digest(*self._names), lack=problem.as_phrase())]
        texts = [name for name in self._names if _TYPED_IN.search(name) or _TEXT.search(name)]
        texts = [name for name in texts if not is_program(Path(name))][:_MOST_OUTPUTS]
        items = []
        for name in (*programs, *texts):
            try:
                items += self._program(name) if name in programs else self._text(name)
            except Problem as problem:
                if programs and name not in programs:
                    continue  # It is a program's data, and no attempt at the task.
                items.append(
                    _lacking(self._files[name], name, problem if isinstance(problem, Blocked) else problem.as_phrase())
                )
            yield None
        if items or not self._files:
            return items
        name, entry = min(self._files.items(), key=lambda each: each[1].lack is None)
        other = Phrase("“{name}” is no program, output or hand-in that the app can read", name=excerpt(name, 60))
        return [_lacking(entry, name, entry.lack or other)]


def items_in(arrival: Arrival) -> Slices[list[Item]]:
    """Hand-ins are read elsewhere. If there is any other file, there is at least one item."""
    return _Contents(arrival).items()
