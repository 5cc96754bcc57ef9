"""Marks the answer to a page's question: a choice, a number, a formula or words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import category, normalize

from hanoi.core.teach.formulas import TypedFormula, in_plain_signs, read_formula
from hanoi.core.teach.lesson import Page, Words, wording
from hanoi.core.teach.likeness import differ_only_in_spelling
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.typed_numbers import holds_a_number, typed_number, without_padding

Meaning = int | TypedFormula | str
_SIGNS_THAT_COUNT = "%％‰#*&@/\\′″"
"""Unicode calls them punctuation, but they are part of an answer."""
_FORMULA_NAME = re.compile(r"^[a-z](?: ?\([a-z]\)|_?[a-z])? ?= ?")
"""The `H(n) =` before a formula."""


def _is_punctuation(letter: str) -> bool:
    return letter.isspace() or (category(letter) in ("Po", "Pi", "Pf") and letter not in _SIGNS_THAT_COUNT)


def _without_punctuation(text: str) -> str:
    """The text without closing punctuation or the quotes around it. The `!` of `n!` stays."""
    end = len(text)
    while end and _is_punctuation(text[end - 1]) and not re.search(r"(?<![A-Za-z])[nk]!$", text[:end]):
        end -= 1
    return text[:end].lstrip("\"'“”‘’«»„¿¡ ") or text


@lru_cache(maxsize=4096)
def meaning(typed: str) -> Meaning:
    """The number, formula or tidied words that an answer stands for. Answers with equal meanings are the same."""
    text = _without_punctuation(typed)
    bare = without_padding(text)
    formula = None if text.endswith("!") else read_formula(_FORMULA_NAME.sub("", bare))
    if formula is None and re.fullmatch("[0-9]+-[0-9]+", bare):
        return bare
    if (number := typed_number(text)) is not None:
        return number
    if formula is None:
        return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(in_plain_signs(text).split()))
    value = formula.values[0]
    # “1.000” is one in London and a thousand in Berlin.
    is_whole = not formula.letters and value is not None and value.denominator == 1 and "." not in bare
    return int(value or 0) if is_whole else formula


def _in_every_language(words: Words) -> list[str]:
    return [words] if isinstance(words, str) else list(words.values())


def choice_named(choices: Sequence[str], text: str) -> int | None:
    """The place of the choice that a text stands for. An exact match comes first, so look-alikes stay apart."""
    if text in choices:
        return choices.index(text)
    return next((place for place, choice in enumerate(choices) if meaning(choice) == meaning(text)), None)


def right_choices(page: Page, language: str) -> set[int | None]:
    """The places of the choices that are right. The set holds None if a right answer is not among the choices."""
    choices = [wording(choice, language) for choice in page.choices]
    # A lesson of format 2 may give the answer “x2” for the choice “x²”.
    flattened = [normalize("NFKC", choice) for choice in choices]
    places = set()
    for key in (wording(words, language) for words in (page.answer, *page.accept)):
        place = choice_named(choices, key)
        places.add(choice_named(flattened, normalize("NFKC", key)) if place is None else place)
    return places


def _mark_choice(page: Page, answer: Answer) -> bool | None:
    choices = [wording(choice, answer.language) for choice in page.choices]
    chosen = choice_named(choices, answer.text)
    if chosen is None:
        # The teacher has changed the choices since the answer was given, so look for one that was only respelt.
        mended = [place for place, choice in enumerate(choices) if differ_only_in_spelling(choice, answer.text)]
        if len(mended) != 1:
            return None if isinstance(meaning(answer.text), str) else False
        chosen = mended[0]
    return chosen in right_choices(page, answer.language)


def mark_answer(page: Page, answer: Answer) -> bool | None:
    """Whether it is right. None if it is for the teacher to mark, or is too unclear to mark, as “about 127” is."""
    if not page.answer:
        accepted = (meaning(key) for words in page.accept for key in _in_every_language(words))
        return meaning(answer.text) in accepted or None
    if page.choices:
        return _mark_choice(page, answer)
    given = meaning(answer.text)
    if any(given == meaning(key) for words in (page.answer, *page.accept) for key in _in_every_language(words)):
        return True
    key = meaning(wording(page.answer, answer.language))
    if isinstance(key, str) or isinstance(given, int):
        return False
    if isinstance(key, TypedFormula) and isinstance(given, TypedFormula):
        return False if given.letters <= key.letters else None
    return None if holds_a_number(answer.text) else False


def is_right(page: Page, answer: Answer) -> bool:
    return mark_answer(page, answer) is True


def counted(answers: Sequence[Answer]) -> tuple[Answer, ...]:
    """The answers that are marked. Where the student is told neither right nor wrong, only the last one counts."""
    in_quiz = tuple(answer for answer in answers if answer.in_quiz)
    return in_quiz[-1:] or tuple(answers)
