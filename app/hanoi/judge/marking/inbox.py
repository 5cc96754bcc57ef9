"""A class's files as they stand. Each is read only when it is new or has changed."""

import os
from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.assignment import JudgingWords, for_students
from hanoi.core.teach.ids import digest
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.marking import MarkedHandIns, Marker, WorkbookFile, mark_hand_ins
from hanoi.files.archives import Entry, Lister
from hanoi.files.disk import Blocked
from hanoi.files.folders import EMPTY_FOLDER, is_draft
from hanoi.files.work_files import LARGEST_FILE, open_file
from hanoi.files.workbook_files import WorkbookReader
from hanoi.judge.marking.arrivals import Arrival, arrivals_in
from hanoi.judge.marking.items import Item, is_hand_in, items_in
from hanoi.judge.marking.names import Register
from hanoi.judge.marking.senders import Sender, senders_of


def read_key(path: Path, words: JudgingWords) -> Slices[Lesson]:
    """The teacher's lesson as its students got it. A copy for students will do, if it has the answers."""
    lesson = (yield from open_file(path)).work.lesson
    if lesson is None or lesson.is_quiz:
        raise Problem("“{name}” holds no key. Choose the lesson that you made the students' copy from", name=path.name)
    key = lesson if lesson.assignment else (yield from for_students(lesson, (), words)).lesson
    assert key
    return key


class Received(NamedTuple):
    senders: list[Sender]
    marker: Marker | None
    left_out: list[tuple[Path, Phrase]]


class Inbox:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = list(dict.fromkeys(paths))
        self._lister, self._reader = Lister(), WorkbookReader()
        self._listed: list[list[Entry]] = []
        self._seen: object = None
        self._hand_ins: dict[Path, tuple[object, WorkbookFile | Phrase]] = {}
        self._items: dict[Path, tuple[object, list[Item]]] = {}
        self._marked: tuple[object, Lesson | None, MarkedHandIns] = None, None, MarkedHandIns()
        self._was_blocked = False

    def look(self) -> Slices[bool]:
        """List the files again. Returns whether anything has changed."""
        folders, files, seen = list[list[Entry]](), dict[tuple[str, ...], Entry](), []
        for path in self.paths:
            entries = yield from self._lister.entries(path)
            seen += [(each.path, each.stamp, str(each.lack)) for each in entries]
            # Files that are named together are like one folder, unless two have one name.
            if os.path.isdir(path) or entries[0].parts in files:  # noqa: PTH112 - Path.is_dir may raise.
                folders.append(entries)
            else:
                files.update((each.parts, each) for each in entries)
        has_changed = seen != self._seen or self._was_blocked
        self._listed, self._seen, self._was_blocked = (
            [*folders, *([list(files.values())] if files else [])],
            seen,
            False,
        )
        return has_changed

    @property
    def _entries(self) -> list[Entry]:
        return [entry for entries in self._listed for entry in entries]

    @property
    def files(self) -> set[str]:
        """Digests that stay the same when the work is moved or unpacked. A hand-in's name says enough by itself."""
        return {
            digest(each.path.name, is_hand_in(each.path.name) or each.stamp[1]) for each in self._entries if each.stamp
        }

    def short_name(self, path: Path) -> str:
        """The path from below the folder or the zip that was named."""
        top = next((each for each in self.paths if each in path.parents), path.parent)
        return path.relative_to(top).as_posix()

    def arrivals(self, register: Register, split: Container[str] = ()) -> tuple[list[Arrival], int]:
        return arrivals_in(self._listed, register, split)

    def items(self, arrival: Arrival) -> Slices[list[Item]]:
        stamps = [(name, each.stamp, each.lack is None) for name, each in arrival.files.items()]
        if (known := self._items.get(arrival.place)) and known[0] == stamps:
            return known[1]
        items = yield from items_in(arrival)
        if any(isinstance(item.lack, Blocked) for item in items):
            self._was_blocked = True
        else:
            self._items[arrival.place] = stamps, items
        return items

    def _hand_in(self, entry: Entry) -> Slices[WorkbookFile | Phrase]:
        if (known := self._hand_ins.get(entry.path)) and known[0] == entry.stamp:
            return known[1]
        read: WorkbookFile | Phrase
        try:
            read = yield from self._reader.read(entry.path, entry.read(LARGEST_FILE))
        except Blocked as problem:
            self._was_blocked = True
            return problem.as_phrase()
        except Problem as problem:
            read = problem.as_phrase()
        self._hand_ins[entry.path] = entry.stamp, read
        return read

    def _marked_hand_ins(self, key: Lesson | None, own: Container[Path]) -> Slices[MarkedHandIns]:
        entries = {each.path: each for each in self._entries if is_hand_in(each.path.name) and each.path not in own}
        files, failed = list[WorkbookFile](), list[tuple[Path, Phrase]]()
        for done, entry in enumerate(entries.values()):
            read = yield from self._hand_in(entry)
            if isinstance(read, WorkbookFile):
                files.append(read)
            elif not is_draft(entry.path.name):
                failed.append((entry.path, read))
            yield done / len(entries)
        stamps = [(file.path, entries[file.path].stamp) for file in files]
        if stamps != self._marked[0] or key is not self._marked[1]:
            self._marked = stamps, key, (yield from mark_hand_ins(files, key))
        return self._marked[2]._replace(left_out=(*failed, *self._marked[2].left_out))

    def received(
        self, key: Lesson | None, register: Register, split: Container[str], own: Sequence[Path]
    ) -> Slices[Received]:
        """`own` are the teacher's key and class list, which may lie among the work."""
        names = {path.name for path in own}
        real = set(map(os.path.realpath, own))
        teachers = {
            each.path for each in self._entries if each.path.name in names and os.path.realpath(each.path) in real
        }
        marker, hand_ins, failed = yield from self._marked_hand_ins(key, teachers)
        left_out, causes, arrived = list(failed), dict(failed), list[tuple[Arrival, list[Item]]]()
        for entry in self._entries:
            # A path that was named is no student if it is missing, or if it is the whole class and can't be opened.
            if entry.path in self.paths and entry.lack is not EMPTY_FOLDER and not is_hand_in(entry.path.name):
                is_unusable = entry.lack and (len(self.paths) == 1 or not entry.parts)
                if is_unusable or not entry.stamp:
                    left_out.append((entry.path, entry.lack or Phrase("It can't be found")))
                    teachers.add(entry.path)
        for arrival in self.arrivals(register, split)[0]:
            if arrival.place not in teachers:
                items = yield from self.items(arrival)
                # A learning platform says whose a damaged hand-in is, so that student is not missing.
                damaged = [each.path for each in arrival.files.values() if each.path in causes and arrival.code]
                items = items or [Item(path, path.name, "", lack=causes[path]) for path in damaged]
                arrived.append((arrival, [item for item in items if item.lack is not EMPTY_FOLDER]))
            yield None
        return Received(senders_of(arrived, hand_ins), marker, left_out)
