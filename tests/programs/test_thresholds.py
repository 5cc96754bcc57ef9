"""Each threshold of the reader has a text that is read rightly with it, and not with another value."""

import pytest

from hanoi.judge.reading import thresholds
from programs.printing import listing, outcome_or_refusal, perfect, positions, solution, upright

SENTENCE = "Move disk {d} from {s} to {t}"


def edited(text, line, new, keep=False):
    lines = text.split("\n")
    lines[line - 1 : line - keep] = [new]
    return "\n".join(lines)


def drawn(discs, cell, after):
    return "".join(upright(position, cell) + after for position in positions(solution(discs), discs))


LISTS = "\n".join(str(list(map(list, position))) for position in positions(solution(3), 3))
TRACED = listing(3, "calling for 3 discs from {s} to {v}\ncalling for 2 discs from {v} to {t}\n{s} -> {t}")
CASES = [
    ("SAMPLE_RECORDS", 30, "Welcome. Now, we begin\n" * 100 + listing(3), perfect(3)),
    ("SAMPLE_CHARACTERS", 1000, "Welcome\n" * 200 + LISTS, perfect(3)),
    ("LONGEST_RECORD", 40, listing(3, "{s}" + "-" * 100 + ">{t}"), perfect(3)),
    ("MOST_COLUMNS", 8, listing(3, "and so we take the top disc from {s} and we then put it down on {t}"), perfect(3)),
    ("SHARED_CHARACTER", 0.4, listing(3, "从{s}移到{t}", ["左边", "中间", "右边"]), perfect(3)),
    ("MOST_NUMBERED_NAMES", 0, listing(3, SENTENCE, ["Start", "T1", "End"]), perfect(3)),
    ("COUNTER_STEPS", 1.1, listing(4, "{left} left: {s} -> {t}"), perfect(4)),
    ("FEWEST_FOR_RULER", 99, listing(3, "Disk {d} to peg {t}", "123"), "No moves were found"),
    ("FEWEST_FOR_RULER", 3, "1 2\n2 3\n1 2", ("unfinished", 3, 3)),
    ("FIXED_PEG_WEIGHT", 5, listing(3, "x y {s} {t}"), perfect(3)),
    ("NUMBER_WEIGHT", 2, listing(3, "{s} {t}\n") + "1 2\n2 1\n2 1\n1 2\n1 2", perfect(3)),
    ("MOST_IDLE_MOVES", 1, "0 0\n1 0\n0 0\n0 2\n0 0\n2 1\n0 0", "No moves were found"),
    ("REMARK_WEIGHT", 1, TRACED, perfect(3)),
    ("CLEARLY_BETTER", 9, listing(3, SENTENCE, ["A", "temp", "C"]), perfect(3)),
    ("CLEARLY_BETTER", 1, "Goal: A->C\n" + listing(3, "{s}->{t}"), perfect(3)),
    ("NEARLY_ALL", 0, "AB\nAC\nBC\n" + "These are only initials in a note\n" * 9, "No moves were found"),
    ("FEWEST_IN_A_LIST", 4, "AB\nAC\nBC", perfect(2)),
    ("MOST_WORDINGS", 1, listing(3, "{s} gives {t}\n{t} thanks {s}"), "could each be the moves"),
    ("SECOND_WORDING_SHARE", 0.9, edited(edited(listing(3), 2, "A to B"), 3, "C to B"), "could each be the moves"),
    ("SAME_BUT_FOR_A_WORD", 1, listing(4, "Move the disk from {s} to {t}").replace("disk", "disc", 4), perfect(4)),
    ("DAMAGED_LIKENESS", 1, edited(listing(3, SENTENCE), 7, "Move disk from A to C"), "Line 7 looks like a damaged"),
    ("SUSPECT_LIKENESS", 1, edited(listing(3, SENTENCE), 4, "disk 3 to C", keep=True), "Line 4 looks like a damaged"),
    ("FRAGMENT_SHARE", 0.1, "Move\n" + listing(3, SENTENCE), perfect(3)),
    ("FRAGMENT_SHARE", 0.9, listing(3, SENTENCE) + "\nMove disk 1 from", "Line 8 looks like a damaged"),
    ("REMARK_WORDS", 9, edited(listing(3), 4, "Next comes A -> C", keep=True), perfect(3)),
    ("REMARK_WORDS", 1, edited(listing(3, SENTENCE), 4, "Mvoe disk 3 from A to C", keep=True), "damaged"),
    ("COMMENTARY_SHARE", 9, listing(3, SENTENCE + "\ndisk {d} on {t}"), perfect(3)),
    ("STRAY_PEG_SHARE", 0, listing(5).replace("B -> A", "B -> Q", 2), ("illegal", 31, 4)),
    ("MOST_MOVES_IN_SOURCE", 0, 'def go():\n    print("A -> C")\n    print("A -> B")', "is program code"),
    ("MOST_MOVES_IN_SOURCE", 9, "def go():\n    pass\n" + listing(3), perfect(3)),
    ("POSITIONS_COMPARED", 1, "[2, 1] [] [] []\n[2] [1] [] []\n[] [1] [] [2]\n[] [] [] [2, 1]", perfect(2)),
    (
        "WIDEST_DISC",
        9,
        drawn(3, lambda disc: ("=" * (2 * disc - 1) or "|").center(5), "\n" + "=" * 17 + "\n"),
        perfect(3),
    ),
]


def is_read_as(text, expected):
    found = outcome_or_refusal(text)
    return expected in found if isinstance(expected, str) else found == expected


@pytest.mark.parametrize(("name", "other", "text", "expected"), CASES, ids=[f"{c[0]} {c[1]}" for c in CASES])
def test_a_threshold_decides_something(name, other, text, expected, monkeypatch):
    assert is_read_as(text, expected)
    monkeypatch.setattr(thresholds, name, other)
    assert not is_read_as(text, expected)


def test_every_threshold_has_a_case():
    assert {name for name in vars(thresholds) if name.isupper()} == {name for name, *_ in CASES}
