"""Finds students' names and numbers among the words of a file's name."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

from hanoi.files.class_lists import Person

_ABOUT_THE_TASK = re.compile(
    r"(tower|programme|program|solution|homework|assignment|submission|exercise|output|result|test|util|helper|file"
    r"|source|code|peg|disc|disk|move|stack|note|report|lab|task|week|answer|hand ?in|document|download|project|part)s?"
    r"|hanoi|(towers?of)?hanoi(towers?)?|toh|of|main|hw|ex|q|v|out|final|copy|new|old|my|work|src|data|lib|include|build"
    r"|readme|makefile|board|game|solver?|recursi(ve|on)|iterative|untitled|python|py|c|cpp|late|class|group|period"
    r"|(汉诺塔|河内塔|作业|实验|报告|代码|源码|程序|递归|问题|输出|运行|结果|副本|附件|姓名|学号|作者|班级?|第.[次周章题])+"
)
_CHINESE_WORDS = re.compile(
    r"(汉诺塔|河内塔|作业|实验|报告|代码|源码|程序|递归|问题|输出|运行|结果|副本|姓名|学号|作者|班级?|第.[次周章题])"
)
_WORD = re.compile(r"\d+|[\u3400-\u9fff\U00020000-\U0003ffff]+|[^\W\d_\u3400-\u9fff\U00020000-\U0003ffff]+")
_BYLINE = re.compile(r"by|names?|author|written|made|created|student|id|no|number|date|this|is|i|am|m|the|from|\d+")
_DATES = re.compile(r"april|may|june|august|jan|mar|jun|sun")
"""Names that are also months or days."""
_SURE_DIGITS = 4
"""A shorter number may as well be that of the week or of a copy."""
_LONGEST_NAME = 6
"""In words."""


@lru_cache(maxsize=65536)
def words_of(text: str) -> tuple[str, ...]:
    """Without case and accents, and split wherever letters, digits and Chinese meet."""
    plain = "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))
    return tuple(_WORD.findall(_CHINESE_WORDS.sub(r" \1 ", plain)))


def own_words(label: str) -> tuple[str, ...]:
    return tuple(word for word in words_of(label) if not _ABOUT_THE_TASK.fullmatch(word))


def is_personal(label: str) -> bool:
    """Whether it may say whose a file is: “ann_hw2” and “17” may, but not “hanoi2”."""
    own = own_words(label)
    return own == words_of(label) or any(not word.isdigit() or len(word) >= _SURE_DIGITS for word in own)


def person_in(label: str) -> Person:
    """The name and the number that a file's name seems to give, for use where there is no class list."""
    number = max(re.findall(rf"(?<![A-Za-z0-9])[A-Za-z]?\d{{{_SURE_DIGITS},}}", label), key=len, default="")
    pieces = re.split(r"([\s_\-+.]+)", _CHINESE_WORDS.sub(" ", label.replace(number, " ") if number else label))
    kept = [at for at, piece in enumerate(pieces) if words_of(piece) and is_personal(piece)]
    name = "".join(pieces[kept[0] : kept[-1] + 1]).replace("_", " ") if kept and is_personal(label) else label
    return Person(" ".join(name.split()), number)


class Match(NamedTuple):
    people: frozenset[Person] = frozenset()
    is_sure: bool = False
    """Whether a whole name or a number was found, and not just a part of a name."""
    is_doubtful: bool = False
    """Whether the words may mean something else, so that the teacher must say."""


def _joined(words: Iterable[str]) -> str:
    return "".join(words).lstrip("0")


class Register:
    """A class list, ready for looking up."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.people = people
        self._by_name: dict[str, set[Person]] = {}
        self._by_number: dict[str, set[Person]] = {}
        self._by_word: dict[str, set[Person]] = {}
        for person in people:
            words = words_of(person.name)
            # The family name may come first or last.
            for turn in range(len(words)):
                self._by_name.setdefault(_joined(words[turn:] + words[:turn]), set()).add(person)
                self._by_word.setdefault(words[turn], set()).add(person)
            for code in filter(None, (person.number, *person.codes)):
                self._by_number.setdefault(_joined(words_of(code)), set()).add(person)

    def _named_in(self, words: Sequence[str]) -> set[Person]:
        """“Ann Lee Smith” names her alone, though “Ann Lee” may be on the list too."""
        found, reached = set[Person](), 0
        for first in range(len(words)):
            for last in range(min(first + _LONGEST_NAME, len(words)), max(first, reached), -1):
                if people := self._by_name.get(_joined(words[first:last])):
                    found, reached = found | people, last
                    break
        return found

    def _numbered_in(self, words: Sequence[str], shortest: int) -> set[Person]:
        runs = (words[first : first + count] for first in range(len(words)) for count in (1, 2, 3))
        codes = (_joined(run) for run in runs if len("".join(run)) >= shortest)
        return {person for code in codes for person in self._by_number.get(code, ())}

    def sure(self, labels: Iterable[str], code: str = "") -> frozenset[Person]:
        """Those whose whole name or number is there. `code` is the number that a learning platform gave."""
        named, numbered, hinted = set[Person](), set[Person](), set(self._by_number.get(code, ()))
        for words in map(words_of, labels):
            named |= self._named_in(words)
            numbered |= self._numbered_in(words, _SURE_DIGITS) | self._by_number.get(_joined(words), set())
            hinted |= self._numbered_in(words, 1)
        if named and numbered:
            return frozenset(named & numbered if len(named & numbered) == 1 == len(numbered) else named | numbered)
        return frozenset(named & hinted or named or numbered)

    def _partly_named(self, label: str) -> set[Person]:
        words = [word for word in own_words(label) if not word.isdigit()]
        return set.intersection(*(self._by_word.get(word, set()) for word in words)) if words else set()

    def _is_part_of_a_longer_name(self, person: Person, label: str) -> bool:
        """“Li Yan Ting” holds the words of “Yan Li”, in another order and beside one more."""
        own = words_of(person.name)
        for words in map(own_words, re.split(r" [-–] |[()]", label)):
            names = [word for word in words if not word.isdigit()]
            if set(own) < set(names) and _joined(own) not in _joined(names):
                return not self._numbered_in(words_of(label), _SURE_DIGITS)
        return False

    def _is_byline(self, line: str) -> bool:
        """“By Ann Lee” says whose it is, but “I got help from Ann Lee” does not."""
        words = [word for word in own_words(line) if not _BYLINE.fullmatch(word)]
        return len(words) <= 1 or _joined(words) in self._by_name

    def match(self, labels: Sequence[str], code: str, clues: Sequence[str]) -> Match:
        """`labels` say whose it is. `clues`, such as the first lines of the code, may also name someone else."""
        if sure := self.sure(labels, code):
            is_longer = any(self._is_part_of_a_longer_name(person, label) for person in sure for label in labels)
            return Match(sure, is_sure=True, is_doubtful=is_longer and not code)
        partly = {person for label in labels for person in self._partly_named(label)}
        clues, numbered = [clue for clue in clues if not clue.strip().isdigit()], self._by_number.get(code, set())
        hinted, signed = self.sure(clues) | numbered, self.sure(filter(self._is_byline, clues)) | numbered
        is_date = any(_DATES.fullmatch(word) for label in labels for word in words_of(label))
        is_doubtful = not (signed or partly & hinted) and (is_date or not partly)
        return Match(frozenset(partly & hinted or partly | hinted), is_doubtful=is_doubtful)
