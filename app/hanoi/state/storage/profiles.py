"""The students who have worked on this computer. Each has a folder, with their name and their work in it."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.teach.ids import new_id, now
from hanoi.core.teach.student import Student, joined, new_student, sealed_picture
from hanoi.files.causes import cause
from hanoi.files.disk import MIB, cannot_write, read_text, replacing
from hanoi.files.toml_text import parse_toml, write_toml
from hanoi.files.workbook_table import STUDENT
from hanoi.state.storage.paths import settings_folder

_STUDENT_FILE = "student.toml"
_OLD_NAME_FILE = "name.txt"
_MOST_GUESSES = 3
_GUESS_LASTS_MS = 120_000


class Profile(NamedTuple):
    folder: Path
    student: Student


def _root() -> Path:
    return settings_folder() / "students"


def _stored_student(folder: Path) -> Student | None:
    with suppress(Problem):
        return Student(**STUDENT.read_table(parse_toml(read_text(folder / _STUDENT_FILE, MIB)), _STUDENT_FILE))
    # Format 2 kept the name alone, and gave the student another id for each assignment.
    with suppress(Problem, OSError):
        name = read_text(folder / _OLD_NAME_FILE, MIB)
        first, *others = sorted({path.stem.rpartition("-")[2] for path in folder.glob("*.hanoi")}) or [new_id()]
        return Student(name, first, former=frozenset((other, name) for other in others))
    return None


def profiles() -> list[Profile]:
    """The profiles that have a name, sorted by it."""
    try:
        found = [Profile(folder, student) for folder in _root().iterdir() if (student := _stored_student(folder))]
    except OSError:
        return []
    return sorted((each for each in found if each.student.name), key=lambda p: (p.student.name.casefold(), p.folder))


def namesakes(name: str) -> list[Profile]:
    return [profile for profile in profiles() if profile.student.name.casefold() == name.casefold()]


def profile_of(student: Student) -> Profile | None:
    """The profile that a student's hand-in belongs to, if this computer has one."""
    return next((profile for profile in profiles() if profile.student.aliases & student.aliases), None)


def _usual_folder(name: str) -> Path:
    return _root() / hashlib.sha256(name.casefold().encode()).hexdigest()[:16]


def new_profile(student: Student) -> Profile:
    """A new student's profile. With no picture its folder goes by the name, so two windows opened at once share it."""
    folder = _usual_folder(student.name)
    return Profile(_root() / new_id() if student.picture or os.path.exists(folder) else folder, student)  # noqa: PTH110


def profile_named(name: str) -> Profile:
    """The profile that a name alone stands for. If there is none, or several that all have pictures, it is new."""
    if not name:
        return Profile(_usual_folder(""), new_student(""))
    known = namesakes(name)
    meant = [profile for profile in known if not profile.student.picture] or known
    return meant[0] if len(meant) == 1 or (meant and not meant[0].student.picture) else new_profile(new_student(name))


def save_profile(profile: Profile) -> Profile:
    """Write the profile, and return it with any changes from another window. Raises a Problem if that fails."""
    folder, student = profile.folder, profile.student._replace(handed_in=0)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, cause(error, folder)) from None
    if not student.name:
        return profile
    stored = _stored_student(folder)
    student = joined(student, stored) if stored else student
    if student != stored or not os.path.exists(folder / _STUDENT_FILE):  # noqa: PTH110
        with replacing(folder / _STUDENT_FILE) as draft:
            draft.write_text(write_toml(STUDENT.write(student)), "utf-8")
    return Profile(folder, student)


def last_worked(profile: Profile) -> int:
    """When the student's work was last written, in seconds since 1970, or 0 if there is none."""
    with suppress(OSError):
        return int(max((path.stat().st_mtime for path in profile.folder.glob("*.hanoi")), default=0))
    return 0


def remove_profile(profile: Profile) -> None:
    try:
        shutil.rmtree(profile.folder)
    except OSError as error:
        raise Problem("The work can't be removed: {cause}", cause=cause(error, profile.folder)) from None


def owner_of_picture(candidates: list[Profile], picture: str) -> Profile | None:
    """The candidate whose secret picture this is. A few misses bring a wait, or a classmate would try them all."""
    for profile in candidates:
        if len(_recent_misses(profile)) >= _MOST_GUESSES:
            raise Problem("Too many tries. Wait two minutes, or ask your teacher")
    owner = next((each for each in candidates if each.student.picture == sealed_picture(picture)), None)
    for profile in () if owner else candidates:
        with suppress(OSError):
            (profile.folder / "misses.txt").write_text(" ".join(map(str, [*_recent_misses(profile), now()])), "ascii")
    return owner


def _recent_misses(profile: Profile) -> list[int]:
    """The times of the wrong guesses in the last two minutes, leaving out any from before the picture was set."""
    with suppress(OSError, ValueError):
        times = map(int, (profile.folder / "misses.txt").read_text("ascii").split())
        return [at for at in times if max(now() - _GUESS_LASTS_MS, profile.student.changed) <= at <= now()]
    return []
