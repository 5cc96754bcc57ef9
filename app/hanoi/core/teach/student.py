"""Who a student is."""

from typing import NamedTuple
from unicodedata import normalize

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.ids import digest, new_id, now

LONGEST_NAME = 60
TO_CHOOSE = "new"
"""Stands in for a secret picture that the teacher has reset, until the student chooses another."""


class Student(NamedTuple):
    name: str
    """Empty until one is given."""
    id: str
    """A random id, so that two students of one name stay apart."""
    handed_in: int = 0
    picture: str = ""
    """The secret picture as `sealed_picture` gives it. Empty if the name alone opens the work."""
    changed: int = 0
    """When the name or the picture was set."""
    former: frozenset[tuple[str, str]] = frozenset()
    """The other ids and names that this student has had, on other computers or before being renamed."""
    language: str = ""
    """The window's language when they last handed in. Their feedback is written in it."""

    @property
    def aliases(self) -> frozenset[tuple[str, str]]:
        """Every id and name that the student has had. Two copies of work are one student's if they share one."""
        return self.former | {(self.id, self.name)}

    def renamed(self, name: str) -> "Student":
        return joined(self, self._replace(name=name, changed=max(now(), self.changed + 1)))

    def with_picture(self, picture: str) -> "Student":
        return self._replace(picture=picture, changed=max(now(), self.changed + 1))


def new_student(name: str) -> Student:
    return Student(name, new_id())


def sealed_picture(name: str) -> str:
    """A digest of the secret picture's name, so that a glance at a file does not give the picture away."""
    return digest("picture", name)


def joined(one: Student, other: Student) -> Student:
    """One student from two copies, with the name and the picture that were set last."""
    latest = max(one, other, key=lambda student: (student.changed, student.picture, student.name, student.id))
    former = (one.aliases | other.aliases) - {(latest.id, latest.name)}
    handed_in, language = max((one.handed_in, one.language), (other.handed_in, other.language))
    return latest._replace(handed_in=handed_in, former=former, language=language)


def tidy_name(typed: str) -> str:
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in normalize("NFC", typed)).split())
    if len(name) > LONGEST_NAME:
        raise Problem("“{typed}” is too long: the most is {most:,} characters", typed=excerpt(name), most=LONGEST_NAME)
    return name
