"""Splits a class's files into what each student sent, going by the names of the files alone."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi.files.archives import Entry
from hanoi.files.class_lists import LIST_ENDINGS
from hanoi.judge.marking.names import Register, is_personal, own_words

FEEDBACK_ENDING = " - feedback.pdf"
_PLATFORMS = (
    # Moodle: “Ann Lee_4711_assignsubmission_file_”, as a folder or before the file's own name.
    re.compile(r"(?P<name>.*?)_(?P<code>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"),
    # Canvas: “leeann_LATE_4711_90210_hanoi-1.py”, where the -1 marks a second upload.
    re.compile(
        r"(?P<name>[^_\sA-Z]*)_(?P<late>LATE_|late_)?(?P<code>\d{3,})_(?:\d{4,}_|(?=(?:text|link)\.html$))(?P<file>.+)"
    ),
)
_SECOND_UPLOAD = re.compile(r"-\d{1,2}(?=\.\w+$)")
_ENDINGS = re.compile(r"(\.[A-Za-z][A-Za-z0-9]{0,4})?\.txt$|\.(?!\d+$)\w{1,5}$", re.IGNORECASE)
_TEACHERS_OWN = re.compile(
    rf"(?i).*\.({'|'.join(LIST_ENDINGS)}|jsonl?|toml|ini|pyc|xml|iml|h|hpp|lnk)|readme(\.\w+)?|(feedback|反馈)\.pdf"
)
"""What lies beside a class's work. Anything else may be all that a student handed in."""
_COPY = re.compile(r"\(\d+\)")
_LARGEST_PROJECT = 12
"""A folder with more in it than this, and no `main`, is a class's."""


class Arrival(NamedTuple):
    """One file, folder or zip, or all the files that a learning platform named after one student."""

    place: Path
    label: str
    """The part of its name that may say whose it is."""
    key: str
    """It stays the same when the class's work is moved or downloaded again."""
    files: dict[str, Entry]
    """By the path that the student gave each."""
    code: str = ""
    """The learning platform's number for the student."""
    is_late: bool = False
    is_folder: bool = False


def without_ending(name: str) -> str:
    return _ENDINGS.sub("", name) or name


def _platform_name(name: str) -> re.Match[str] | None:
    return next(filter(None, (platform.fullmatch(name) for platform in _PLATFORMS)), None) if "_" in name else None


def _children(entries: Sequence[Entry], depth: int) -> dict[str, list[Entry]]:
    children: dict[str, list[Entry]] = {}
    for entry in entries:
        children.setdefault(entry.parts[min(depth, len(entry.parts) - 1)], []).append(entry)
    return children


def _is_file(inside: Sequence[Entry], depth: int) -> bool:
    return len(inside[0].parts) <= depth + 1


def _place(entry: Entry, depth: int) -> Path:
    above = len(entry.parts) - depth - 1
    return entry.path.parents[above - 1] if above > 0 else entry.path


def _key(group: str, name: str, label: str) -> str:
    """ann.py and ann_output.txt are one student's, but hanoi.py and hanoi.c need not be."""
    return group + (" ".join(own_words(label)) if is_personal(label) and own_words(label) else name.casefold())


def _names_a_group(name: str) -> bool:
    return not is_personal(name) or bool(re.fullmatch(r"\d{1,2}[A-Za-z]|.*班", name))


def _looks_like_a_class(entries: Sequence[Entry], depth: int) -> bool:
    children = _children(entries, depth)
    if len(children) == 1 and not _is_file(entries, depth):
        return _looks_like_a_class(entries, depth + 1)
    groups = (inside for name, inside in children.items() if _names_a_group(name) and not _is_file(inside, depth))
    if (
        len(children) > 1
        and all(map(_names_a_group, children))
        and any(_looks_like_a_class(each, depth + 1) for each in groups)
    ):
        return True
    stems = {without_ending(name) for name in children if not _TEACHERS_OWN.fullmatch(name)}
    personal = sum(is_personal(stem) or bool(_COPY.search(stem)) for stem in stems)
    return "main" not in stems and ((personal > 1 and 2 * personal >= len(stems)) or len(stems) > _LARGEST_PROJECT)


class _Splitter(NamedTuple):
    register: Register
    split: Container[str]
    pass_over: Callable[[Entry], object]

    def _holds_several(self, name: str, key: str, inside: list[Entry], depth: int, is_alone: bool) -> bool:
        if key in self.split or any(_platform_name(part) for each in inside for part in each.parts[depth + 1 :]):
            return True
        if self.register.sure([name]):
            return False
        named = {self.register.sure([without_ending(part)]) for each in inside for part in each.parts[depth + 1 :][:2]}
        if len({people for people in named if len(people) == 1}) > 1:
            return True
        first, *others = _children(inside, depth + 1)
        if _names_a_group(name) and not (others or _is_file(inside, depth + 1) or _names_a_group(first)):
            return True
        return (is_alone or _names_a_group(name)) and _looks_like_a_class(inside, depth + 1)

    def arrivals(self, entries: Sequence[Entry], depth: int, group: str) -> Iterator[Arrival]:
        children, by_platform = _children(entries, depth), dict[str, Arrival]()
        others = sum(not (_TEACHERS_OWN.fullmatch(name) or name.endswith(".hanoi")) for name in children) - 1
        for name, inside in children.items():
            place, is_file = _place(inside[0], depth), _is_file(inside, depth)
            label = without_ending(name) if is_file or name.lower().endswith(".zip") else name
            key = _key(group, name, label)
            if named := _platform_name(name):
                is_canvas = named.re is _PLATFORMS[1]
                key, own = f"{named['name']}#{named['code']}", named["file"]
                own = _SECOND_UPLOAD.sub("", own) if is_canvas else own
                is_late = is_canvas and bool(named["late"])
                arrival = by_platform.setdefault(key, Arrival(place, named["name"], key, {}, named["code"], is_late))
                for each in inside:
                    path = "/".join(filter(None, (own, *each.parts[depth + 1 :]))) or name
                    arrival.files["/".join(each.parts[depth:]) if path in arrival.files else path] = each
            elif is_file and _TEACHERS_OWN.fullmatch(name):
                self.pass_over(inside[0])
            elif is_file:
                yield Arrival(place, label, key, {name: inside[0]})
            elif self._holds_several(label, key, inside, depth, not others):
                yield from self.arrivals(inside, depth + 1, f"{key}/" if others else group)
            else:
                files = {"/".join(each.parts[depth + 1 :]): each for each in inside}
                yield Arrival(place, label, key, files, is_folder=True)
        yield from by_platform.values()


def arrivals_in(
    listed: Sequence[Sequence[Entry]], register: Register, split: Container[str] = ()
) -> tuple[list[Arrival], int]:
    """Also gives the number of files that are nobody's work.

    `listed` has the entries of each folder that was named, and those of the files that were named together. `split` has
    the keys of folders that the teacher says are several students'.
    """
    passed_over = list[Entry]()
    splitter, arrivals = _Splitter(register, split, passed_over.append), list[Arrival]()
    for number, entries in enumerate(listed):
        own = [each for each in entries if each.parts and not each.parts[-1].endswith(FEEDBACK_ENDING)]
        arrivals += splitter.arrivals(own, 0, f"{number}/" if number else "")
    return arrivals, len(passed_over)
