"""Texts that lie near the line between one reading and another."""

import pytest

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
    ("Welcome. Now, we begin\n" * 100 + listing(3), perfect(3)),
    ("Welcome\n" * 200 + LISTS, perfect(3)),
    (listing(3, "{s}" + "-" * 100 + ">{t}"), perfect(3)),
    (listing(3, "and so we take the top disc from {s} and we then put it down on {t}"), perfect(3)),
    (listing(3, "从{s}移到{t}", ["左边", "中间", "右边"]), perfect(3)),
    (listing(3, SENTENCE, ["Start", "T1", "End"]), perfect(3)),
    (listing(4, "{left} left: {s} -> {t}"), perfect(4)),
    (listing(3, "Disk {d} to peg {t}", "123"), "No moves were found"),
    ("1 2\n2 3\n1 2", ("unfinished", 3, 3)),
    (listing(3, "x y {s} {t}"), perfect(3)),
    (listing(3, "{s} {t}\n") + "1 2\n2 1\n2 1\n1 2\n1 2", perfect(3)),
    ("0 0\n1 0\n0 0\n0 2\n0 0\n2 1\n0 0", "No moves were found"),
    (TRACED, perfect(3)),
    (listing(3, SENTENCE, ["A", "temp", "C"]), perfect(3)),
    ("Goal: A->C\n" + listing(3, "{s}->{t}"), perfect(3)),
    ("AB\nAC\nBC\n" + "These are only initials in a note\n" * 9, "No moves were found"),
    ("AB\nAC\nBC", perfect(2)),
    (listing(3, "{s} gives {t}\n{t} thanks {s}"), "could each be the moves"),
    (edited(edited(listing(3), 2, "A to B"), 3, "C to B"), "could each be the moves"),
    (listing(4, "Move the disk from {s} to {t}").replace("disk", "disc", 4), perfect(4)),
    (edited(listing(3, SENTENCE), 7, "Move disk from A to C"), "Line 7 looks like a damaged"),
    (edited(listing(3, SENTENCE), 4, "disk 3 to C", keep=True), "Line 4 looks like a damaged"),
    ("Move\n" + listing(3, SENTENCE), perfect(3)),
    (listing(3, SENTENCE) + "\nMove disk 1 from", "Line 8 looks like a damaged"),
    (edited(listing(3), 4, "Next comes A -> C", keep=True), perfect(3)),
    (edited(listing(3, SENTENCE), 4, "Mvoe disk 3 from A to C", keep=True), "damaged"),
    (listing(3, SENTENCE + "\ndisk {d} on {t}"), perfect(3)),
    (listing(5).replace("B -> A", "B -> Q", 2), ("illegal", 31, 4)),
    ('def go():\n    print("A -> C")\n    print("A -> B")', "is program code"),
    ("def go():\n    pass\n" + listing(3), perfect(3)),
    ("[2, 1] [] [] []\n[2] [1] [] []\n[] [1] [] [2]\n[] [] [] [2, 1]", perfect(2)),
    (drawn(3, lambda disc: ("=" * (2 * disc - 1) or "|").center(5), "\n" + "=" * 17 + "\n"), perfect(3)),
]


@pytest.mark.parametrize(("text", "expected"), CASES, ids=range(len(CASES)))
def test_a_close_call_is_read_rightly(text, expected):
    found = outcome_or_refusal(text)
    assert expected in found if isinstance(expected, str) else found == expected


def test_a_letter_that_a_mac_writes_in_two_parts_is_one_letter():
    text = listing(2, "Scheibe {d} u\N{COMBINING DIAERESIS}ber {s} nach {t}")
    assert outcome_or_refusal(text) == perfect(2)
