import random
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.assets import list_assets, read_asset
from hanoi.core.slices import finish
from hanoi.core.teach.answers import mark_answer
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.typed_numbers import typed_number
from hanoi.files.work_files import read_work


def verdict(answer, typed, **keys):
    return mark_answer(Page(None, question="?", answer=answer, **keys), Answer(typed, "en"))


@pytest.mark.parametrize("answer", ["127", "127 moves", "127步"])
@pytest.mark.parametrize(
    ("typed", "right"),
    [
        *(
            (typed, True)
            for typed in [
                "127步",
                "127 moves",
                "１２７",
                "一百二十七",
                "一共要 127 步。",
                "一二七",
                "127 Moves!",
                "It takes 127",
                "2⁷−1",
                "= 127.",
            ]
        ),
        ("one hundred and twenty-seven", True),
        *((typed, False) for typed in ["128步", "一百二", "-127", "1,270", "27", "no idea", "十二"]),
        *(
            (typed, None)
            for typed in ["not 127", "127 thousand", "127.5", "127 or 128", "不是127", "127万", "127多步", "12 7"]
        ),
    ],
)
def test_a_number_is_right_wrong_or_not_judged(answer, typed, right):
    assert verdict(answer, typed) is right


def test_other_answers_are_compared_as_text():
    assert [verdict("B, A, C", typed) for typed in ("b，a，c", "B, C, A", "3")] == [True, False, False]


def in_chinese(number):
    digits, text = str(number), ""
    for place, digit in enumerate(digits):
        unit = ["", "十", "百", "千", "万"][len(digits) - place - 1]
        text += "零一二三四五六七八九"[int(digit)] + unit * (digit != "0")
    while "零零" in text:
        text = text.replace("零零", "零")
    return text.rstrip("零").removeprefix("一" * text.startswith("一十"))


@given(st.integers(1, 99_999))
def test_chinese_numerals(number):
    assert typed_number(in_chinese(number)) == number


SAME_FORMULA = ["2^n-1", "2**n - 1", "(2^n)-1", "2ⁿ−1", "-1 + 2^n", "2ⁿ − 1", "２＾ｎ－１", "2·2ⁿ⁻¹ − 1", "2^N - 1."]


@pytest.mark.parametrize("key", SAME_FORMULA)
def test_formulas_are_compared_by_value(key):
    right = [*SAME_FORMULA, "H(n) = 2^n - 1", "It takes 2^n - 1 moves", "2……n-1步", "2^{n}-1", "2^n-1!"]
    wrong = ["2n-1", "2n − 1", "2^(n-1)", "2ⁿ⁻¹", "n² − 1", "2ⁿ + 1", "127", "no idea"]
    unclear = ["2^x - 1", "2的n次方减1", "2^n -", "9^9^9^9^n", "__import__('os').exit(1)", "(" * 399 + "1"]
    for typed, expected in ((right, True), (wrong, False), (unclear, None)):
        assert [text for text in typed if verdict(key, text) is not expected] == []


def test_a_polynomial_equals_its_factors_and_nothing_near_it():
    chance = random.Random(0)
    for _ in range(100):
        a, b = chance.randint(1, 30), chance.randint(1, 30)
        assert verdict(f"(n + {a})(n + {b})", f"n² + {a + b}n + {a * b}") is True
        assert verdict(f"(n + {a})(n + {b})", f"n² + {a + b}n + {a * b + 1}") is False


@pytest.mark.parametrize(
    ("key", "typed", "right"),
    [
        ("23", "2³", False),
        ("2³", "23", False),
        ("2³", "8", True),
        ("2³ discs in all, I think", "23 discs in all, I think", False),
        ("15", "7 + 1 + 7", True),
        ("1/2", "0.5", True),
        ("1000", "1.000", None),
        ("1-2-3", "1-3-2", False),
        ("1-3", "2-4", False),
        ("A-B-C", "A-C-B", False),
        ("1 23", "12 3", False),
        ("n!", "n", False),
        ("50%", "50", False),
        ("Lucas", "Lacus", False),
        *(("Édouard Lucas", f"édouard  lucas{end}", True) for end in (".", "!", "。", "？", "…", "।", "؟", "։", " ?!")),
        ("Édouard Lucas.", "“Édouard Lucas”", True),
        ("?", "!", False),
    ],
)
def test_look_alikes(key, typed, right):
    assert verdict(key, typed) is right


def test_a_teacher_lists_other_right_answers():
    accept = ("Lucas", {"en": "N. Claus", "zh": "卢卡斯"})
    typed = "lucas.", "卢卡斯。", "N. Claus", "Claus"
    assert [verdict("Édouard Lucas", text, accept=accept) for text in typed] == [True, True, True, False]


def test_of_two_choices_with_one_value_only_the_key_is_right():
    choices = ("2³", "8", "a", "A")
    assert [verdict("8", choice, choices=choices) for choice in choices] == [False, True, False, False]
    assert [verdict("A", choice, choices=choices) for choice in choices] == [False, False, False, True]


def test_a_choice_that_has_been_mended_since_is_known_and_one_that_has_gone_is_not_guessed():
    choices = ("A day", "Far longer")
    assert [verdict("Far longer", old, choices=choices) for old in ("Far lnoger", "A dya", "Ages")] == [
        True,
        False,
        None,
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_choice_of_every_shipped_question(language):
    checked = 0
    for text in (read_asset(f"lessons/{name}").decode() for name in list_assets("lessons")):
        for page, table in zip(finish(read_work(text)).lesson.pages, tomllib.loads(text)["pages"], strict=True):
            marks = [mark_answer(page, Answer(wording(choice, language), language)) for choice in page.choices]
            assert marks == [choice == table["answer"] for choice in table.get("choices", [])]
            checked += len(marks)
    assert checked >= 16
