"""A number as a child types it: `127步`, `127 moves`, `１２７`, `一百二十七`, `seven`.

Only words that can't change the number are passed over. “Not 127” and “127 thousand” are not read as 127.
"""

import re
from unicodedata import normalize

from hanoi.core.numbers import SUPERSCRIPTS, read_number

_BEFORE = (
    r"(?:(?:(?:the )?answer(?: is)?|it(?:['’]s| is| takes)|is|takes|exactly|dis[ck])\b"
    r"|答案|答|一共|总共|共|最少|需要|需|要|是|走|移动|移|第|[:=,#\s])*"
)
_AFTER = (
    r"(?:moves?|steps?|times?|turns?|goes|dis[ck]s?|calls?|in all|步|次|回|号|個|个|层|層|圆盘|盘子|盘|[.。!,\s])*$"
)
_HAN_DIGITS = dict(zip("零〇一二两兩三四五六七八九", (0, 0, 1, 2, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000}
_HAN_GROUPS = {"亿": 10**8, "億": 10**8, "万": 10**4, "萬": 10**4}
_SMALL = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def _chinese(text: str) -> int | None:
    if text and all(char in _HAN_DIGITS for char in text):
        return int("".join(str(_HAN_DIGITS[char]) for char in text))
    for name, unit in (*_HAN_GROUPS.items(), *reversed(_HAN_UNITS.items())):
        if name in text:
            head, _, rest = text.partition(name)
            times, more = _chinese(head) if head else 1, _chinese(rest.lstrip("零〇")) if rest else 0
            if times is None or more is None or more >= unit or (name in _HAN_UNITS and times > 9):
                return None
            # 一百二 is 120, and 一百零二 is 102.
            return times * unit + (more * unit // 10 if rest in _HAN_DIGITS else more)
    return None


def _english(words: list[str]) -> int | None:
    for name, unit in (("million", 10**6), ("thousand", 1000), ("hundred", 100)):
        if name in words:
            head, rest = words[: words.index(name)], words[words.index(name) + 1 :]
            times, more = 1 if head == ["a"] else _english(head), _english(rest) if rest else 0
            return None if times is None or more is None or more >= unit else times * unit + more
    match words:
        case [word] if word in _SMALL:
            return _SMALL.index(word)
        case [tens, *ones] if tens in _TENS and (not ones or (len(ones) == 1 and ones[0] in _SMALL[1:10])):
            return 20 + 10 * _TENS.index(tens) + sum(map(_SMALL.index, ones))
    return None


def without_padding(typed: str) -> str:
    """The answer in lower case, without words around it such as “it takes” and “moves”."""
    # Not NFKC yet, which would turn 2⁷ into 27.
    text = "".join(char if char in f"{SUPERSCRIPTS}⁽⁾ᴺˣᵏ…" else normalize("NFKC", char) for char in typed).casefold()
    start = re.match(_BEFORE, text)
    return re.sub(_AFTER, "", text[start.end() if start else 0 :], count=1)


def typed_number(typed: str) -> int | None:
    text = without_padding(typed)
    for number in (read_number(text), _chinese(text), _english([w for w in re.split(r"[\s,-]+", text) if w != "and"])):
        if number is not None:
            return number
    return None


def holds_a_number(typed: str) -> bool:
    words = re.findall("[a-z]+", typed.casefold())
    return any(char.isdigit() or char in _HAN_DIGITS or char in _HAN_UNITS for char in typed) or any(
        word in _SMALL or word in _TENS for word in words
    )


def numbers_in(text: str) -> frozenset[int]:
    """Every number that stands in a sentence, in digits or in words."""
    han = "".join([*_HAN_DIGITS, *_HAN_UNITS])
    words = re.findall(f"[0-9]+|[a-z]+|[{han}]+", normalize("NFKC", text).casefold())
    return frozenset(number for number in map(typed_number, words) if number is not None)
