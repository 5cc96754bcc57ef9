import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.core.teach.grading import can_judge, is_right
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.typed_numbers import typed_number


def verdict(answer, typed):
    page, given = Page(None, question="?", answer=answer), Answer(typed, "en")
    return is_right(page, given) if can_judge(page, given) else None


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
