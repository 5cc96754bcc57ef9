"""A class list, as it is pasted or as a school's system saves it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from python_calamine import CalamineError, load_workbook

from hanoi.core.phrase import Problem
from hanoi.core.teach.student import tidy_name
from hanoi.files.disk import MIB, decode, read_bytes

SPREADSHEETS = ("xlsx", "xlsm", "xls", "ods")
LIST_ENDINGS = (*SPREADSHEETS, "csv", "tsv")
MOST_STUDENTS, LARGEST_LIST = 5000, 4 * MIB
_SPREADSHEET_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = "\t;|,，；、"
_NO_SEPARATOR = "\x1f"
_ROWS_ABOVE_HEADINGS = 30
_HEADINGS = {
    "first": r"(first|given|fore|preferred)names?|first|vorname|pr[eé]nom|名",
    "last": r"(last|family|sur)names?|last|nachname|姓",
    "name": r"(student|pupil|learner)?s?(full|display)?names?|nameof(student|pupil)|students?|pupils?"
    r"|(学生|中文)?(姓名|名字)|学生",
    "number": r"(student|pupil|sis(user)?|admission|candidate|matric\w*|reg\w*)(id|no|nr|num|number|code)|idnumber|upn"
    r"|(学生)?(学|学籍|考|准考证)号(工号)?",
    "code": r"(user|login|sislogin|roll)?(id|no|nr|num|number)|identifier|username|login|e?mail(address)?"
    r"|序号|编号|座号|账号|邮箱",
}
"""The first that fits a heading counts. A code is used for matching, and is the number only if there is no other."""
_NO_STUDENT = re.compile(
    r"(?i)points possible|student, test|test student|(grand )?(total|average|mean|count)\b.*"
    r"|(合计|总计|共|平均|备注|制表|班主任).*|\d+ ?(人|名|students)"
)
_NUMBER = re.compile(r"[A-Za-z]{0,4}[-/]?\d[\d\-/]*[A-Za-z]?\d*")
_CHINESE = re.compile(r"[\u3400-\u9fff\U00020000-\U0003ffff·]+")
_ROUNDED = re.compile(r"(\d)[.,](\d+)[eE]\+?(\d{1,2})")


class Person(NamedTuple):
    name: str
    number: str = ""
    codes: tuple[str, ...] = ()
    """What else a file may be named by, such as a user name."""


def _text(cell: object) -> str:
    """A spreadsheet holds the number 7 as 7.0, and a CSV may guard 007 as '007 or ="007"."""
    text = " ".join(normalize("NFC", str(cell)).replace("\u200b", "").replace("\ufeff", "").split())
    text = re.sub(r"""^'(?=\d)|^="(.*)"$|^(\d+)[.,]0+$""", r"\1\2", text)
    if re.fullmatch(r"\d{1,3}(?:[ ,.']\d{3})+", text):
        return re.sub(r"\D", "", text)
    if (rounded := _ROUNDED.fullmatch(text)) and len(rounded[2]) == int(rounded[3]):
        return rounded[1] + rounded[2]
    return normalize("NFKC", text) if text.isdigit() else text


def _kind_of(heading: str) -> str | None:
    """Of a heading such as “Student No.”, “姓 名” or “姓名 (Name)”."""
    for wording in (heading, *re.split(r"[(（/]", heading)):
        letters = "".join(filter(str.isalpha, normalize("NFKC", wording).casefold()))
        if kind := next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters)), None):
            return kind
    return None


def _heading_row(rows: list[list[str]]) -> int | None:
    """The one with the most headings, since a title such as “Students” may stand above it."""
    kinds = [list(filter(None, map(_kind_of, row))) for row in rows[:_ROWS_ABOVE_HEADINGS]]
    named = [at for at, found in enumerate(kinds) if {"name", "last", "first"}.intersection(found)]
    return max(named, key=lambda at: (len(kinds[at]), sum(map(bool, rows[at]))), default=None)


def _full_name(first: str, last: str) -> str:
    return last + first if _CHINESE.fullmatch(last + first) else f"{first} {last}".strip()


def _under_headings(headings: list[str], rows: Iterable[list[str]]) -> Iterable[Person]:
    kinds = list(map(_kind_of, headings))
    # A printed register may have two blocks of columns side by side.
    across = len(headings) if kinds.count("name") < 2 else _block_width(headings, kinds)
    for row in rows:
        for start in range(0, len(row), across):
            cells: dict[str | None, list[str]] = {}
            for kind, cell in zip_longest(kinds[:across], row[start : start + across]):
                cells.setdefault(kind, []).extend([cell] if cell else [])
            name, first, last = (" ".join(cells.get(kind, ())[:1]) for kind in ("name", "first", "last"))
            # Beside a surname, “Name” is the first name.
            name = _full_name(first or name, last) if last and last not in name else name or first
            codes = [re.sub(r"@.*|^\D+ (?=\d+$)", "", code) for code in cells.get("code", ())]
            number = next(iter([*cells.get("number", ()), *filter(_NUMBER.fullmatch, codes)]), "")
            if name and start < len(headings):
                yield Person(name, number, tuple(code for code in codes if code != number))


def _block_width(headings: list[str], kinds: list[str | None]) -> int:
    first = kinds.index("name")
    return headings.index(headings[first], first + 1) - first if headings.count(headings[first]) > 1 else len(headings)


def _in_one_cell(text: str) -> list[Person]:
    """Such as “Ann Lee”, “3. Ann Lee”, “2023001 张三” or “张三 李四 王五”."""
    text = re.sub(r"^(\d{1,3} ?[.)、．）]|[-•*] ) ?|<?\S+@\S+", "", text)
    text = re.sub(r"(?<=\d)(?=[^\x00-\x7f])|(?<=[^\x00-\x7f])(?=\d)|[()（）:：]| [-–] ", " ", text)
    numbers = [word for word in text.split() if _NUMBER.fullmatch(word)]
    words = [word for word in text.split() if word not in numbers]
    if len(words) > 1 and not numbers and all(len(word) > 1 and _CHINESE.fullmatch(word) for word in words):
        return list(map(Person, words))
    return [Person(" ".join(words), max(numbers, key=len, default=""))]


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _ROUNDED.fullmatch(cell))


def _without_headings(rows: list[list[str]]) -> Iterable[Person]:
    columns = [Counter(filter(None, column)) for column in zip_longest(*rows)]
    numeric = {
        at for at, each in enumerate(columns) if 2 * sum(map(_is_number, each.elements())) >= max(1, each.total())
    }
    # A column such as the class or the sex has few different values.
    others = {at for at, each in enumerate(columns) if at and len(each) <= 2 and each.total() > 3}
    # “Lee, Ann” on each line is one name, but “Ann Lee, Bo Chen” is two.
    halves = sum(len(row) == 2 and " " not in row[0] and not _CHINESE.fullmatch("".join(row)) for row in rows)
    is_split = len(rows) > 1 and 2 * halves >= len(rows)
    for row in rows:
        number = max(filter(_is_number, row), key=len, default="")
        cells = (cell for at, cell in enumerate(row) if at not in numeric | others)
        words = [cell for cell in cells if cell and not (_is_number(cell) or "@" in cell.split()[0])]
        if numeric and words:
            is_whole = " " in words[0] or (len(words[0]) > 1 and _CHINESE.fullmatch(words[0]))
            yield Person(words[0] if is_whole else " ".join(words[:2]), number)
        elif len(words) == 2 and is_split:
            yield Person(", ".join(words))
        else:
            yield from (person for cell in words for person in _in_one_cell(cell))


def _people_in(table: Iterable[Iterable[object]]) -> list[Person]:
    rows = [row for row in (list(map(_text, row)) for row in table) if any(row)]
    at = _heading_row(rows)
    if at is not None and sum(map(bool, rows[at])) == 1:
        rows, at = rows[at + 1 :], None
    elif at is None:
        # The names may have a heading that is not known here.
        headed = (place for place, row in enumerate(rows[:3]) if {"number", "code"}.intersection(map(_kind_of, row)))
        rows = rows[next(headed, -1) + 1 :]
    people = []
    for name, number, codes in _without_headings(rows) if at is None else _under_headings(rows[at], rows[at + 1 :]):
        if _ROUNDED.fullmatch(number):
            raise Problem(
                "A spreadsheet has rounded the number of {name} to {number}. Open the Excel file itself",
                name=name,
                number=number,
            )
        if any(map(str.isalpha, name)) and not (_NO_STUDENT.fullmatch(name) or _kind_of(name)):
            # A register pads a name of two characters to the width of three.
            name = name.replace(" ", "") if _CHINESE.fullmatch(name.replace(" ", "")) else name
            people.append(Person(tidy_name(name), number, codes))
        if len(people) > MOST_STUDENTS:
            raise Problem("A class list has at most {most:,} names", most=MOST_STUDENTS)
    return list(dict.fromkeys(people))


def _found(people: list[Person]) -> list[Person]:
    if not people:
        raise Problem("No names were found in it. Put one student on each line, or head a column “Name”")
    return people


def class_in_text(text: str) -> list[Person]:
    if len(text) > LARGEST_LIST:
        raise Problem("A class list has at most {most:,} names", most=MOST_STUDENTS)
    lines = [line for line in text.splitlines() if line.strip() and not re.match(r"sep=.$|#\s|# *$", line)]

    def rows_by(separator: str, count: int | None = None) -> list[list[str]]:
        return list(csv.reader((f"{line}\n" for line in lines[:count]), delimiter=separator, skipinitialspace=True))

    def fitness(separator: str) -> tuple[int, int]:
        """The separator is the one that gives the most headings, or else splits the most lines."""
        rows = [list(map(_text, row)) for row in rows_by(separator, _ROWS_ABOVE_HEADINGS)]
        headings = max((sum(bool(_kind_of(cell)) for cell in row) for row in rows if len(row) > 1), default=0)
        return headings, sum(len(row) > 1 for row in rows)

    with suppress(csv.Error):
        headings, split = fitness(separator := max(_SEPARATORS, key=fitness))
        is_table = headings > 1 or 2 * split >= min(len(lines), _ROWS_ABOVE_HEADINGS)
        rows = rows_by(separator if is_table else _NO_SEPARATOR)
        # An open quotation mark would swallow every line after it.
        if not rows or not any("\n" in cell for cell in rows[-1]) or text.count('"') % 2 == 0:
            return _found(_people_in(rows))
    raise Problem("A quotation mark in it is never closed")


def _read(data: bytes) -> list[Person]:
    if not data.startswith(_SPREADSHEET_MARKS):
        return class_in_text(decode(data).text)
    try:
        book = load_workbook(io.BytesIO(data))
        sheets = (
            book.get_sheet_by_name(name, load_merged_cells=False).to_python(nrows=2 * MOST_STUDENTS)
            for name in book.sheet_names
        )
        return _found(next(filter(None, map(_people_in, sheets)), []))
    except CalamineError:
        raise Problem("It is damaged, has a password, or is no spreadsheet. Paste the names instead") from None


def read_class_list(path: Path) -> list[Person]:
    try:
        return _read(read_bytes(path, LARGEST_LIST))
    except Problem as cause:
        raise Problem("“{name}” can't be opened. {cause}", name=path.name, cause=cause) from None
