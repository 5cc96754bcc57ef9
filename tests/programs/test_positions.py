"""Programs that print the pegs and no moves."""

import pytest

from hanoi.judge.output.options import Unreadable
from programs.printing import judged, outcome, perfect, positions, solution, upright


def each_peg(shape, between="\n", names="ABC", order=1):
    def draw(position):
        stacks = (stack[::order] for stack in position)
        return between.join(
            shape.format(name=name, list=list(s), spaced=" ".join(map(str, s)))
            for name, s in zip(names, stacks, strict=True)
        )

    return draw


FORMS = {
    "lists": each_peg("{list}", " "),
    "top first": each_peg("{list}", ", ", order=-1),
    "a list a line": lambda p: each_peg("{list}")(p) + "\n#######",
    "nested": lambda p: f"State: {[list(stack) for stack in p]}",
    "tuples": str,
    "named lists": each_peg("{name}柱：{list}", names="甲乙丙"),
    "deques": each_peg("{name} = deque({list})", names=("left", "middle", "right")),
    "labels": lambda p: "Towers:\n" + each_peg("Peg {name}: {spaced}", names="123")(p),
    "labels on a line": each_peg("{name}: {spaced}", "   "),
    "label and bar": each_peg("{name} | {spaced}"),
    "bare labels": each_peg("{name} {spaced}"),
    "numbers between bars": lambda p: upright(p, lambda d: str(d or " "), " | ") + "\n---------",
    "glued digits": lambda p: "\n".join(f"{n}:{''.join(map(str, s))}" for n, s in zip("ABC", p, strict=True)),
    "bars": each_peg("{spaced}", " | "),
    "padded": lambda p: "\n".join(f"{n}: {[*s, *[0] * 6][:6]}" for n, s in zip("ABC", p, strict=True)),
    "padded with bare zeros": lambda p: "\n".join(
        f"{n}:  " + "  ".join(map(str, [*[0] * 6, *s[::-1]][-6:])) for n, s in zip("ABC", p, strict=True)
    ),
    "named discs": lambda p: str([[f"disk{disc}" for disc in stack] for stack in p]),
    "a bare line a peg": lambda p: "".join(f"{' '.join(map(str, stack)) or '-'}\n" for stack in p),
    "digits between bars": lambda p: "|".join("".join(map(str, stack)) for stack in p),
    "strokes on their side": lambda p: "".join(
        f"{n}: {' '.join('*' * d for d in s)}\n" for n, s in zip("ABC", p, strict=True)
    ),
    "strokes of digits": lambda p: upright(p, lambda d: (str(d) * (2 * d - 1) or "|").center(11)) + "\n",
    "labels by role": each_peg("{name}: {list}", "  ", names=("Source", "Spare", "Target")),
    "from zero": lambda p: str([[disc - 1 for disc in stack] for stack in p]),
    "grid": lambda p: upright(p, str) + "\n",
    "grid with no gaps": lambda p: upright(p, str),
    "numbers and poles": lambda p: upright(p, lambda d: str(d or "|"), "   ") + "\n---------\n1   2   3\n",
    "numbers in the air": lambda p: upright(p, lambda d: f"[{d}]" if d else "   ") + "\nA   B   C",
    "strokes": lambda p: upright(p, lambda d: ("=" * (2 * d - 1) or "|").center(11)) + "\n",
    "poles through the discs": lambda p: (
        upright(p, lambda d: f"{'+' * d}|{'+' * d}".center(13)) + "\n" + "XXXXXXXXXXX   " * 3
    ),
    "bracketed strokes": lambda p: "Next\n" + upright(p, lambda d: (f"<{'-' * 2 * d}>" if d else "||").center(14)),
    "letters": lambda p: upright(p, lambda d: ("O" * (2 * d - 1) or "!").center(11)) + "\n" + "_" * 35,
    "flush left": lambda p: upright(p, lambda d: ("*" * d or ".").ljust(6)) + "\n",
}


def shown(form, moves, discs, skip=0):
    return "\n".join(map(FORMS[form], positions(moves, discs)[skip:]))


@pytest.mark.parametrize("form", FORMS)
def test_moves_are_taken_from_the_differences(form):
    for discs in (2, 3, 5):
        for skip, prompt in ((0, ""), (1, ""), (0, "Enter n: ")):
            text = prompt + shown(form, solution(discs), discs, skip) + "\nDone"
            assert outcome(judged(text)) == perfect(discs), text


@pytest.mark.parametrize("form", FORMS)
def test_faults_show_in_positions_too(form):
    assert outcome(judged(shown(form, solution(4)[:7], 4))) == ("unfinished", 7, 7)
    assert judged(shown(form, solution(3, 0, 2, 1), 3), goal="C").verdict == "wrong-goal"
    larger_on_smaller = [(1, 0, 2), (2, 0, 1), (3, 0, 1), (1, 2, 0), (3, 1, 2)]
    assert outcome(judged(shown(form, larger_on_smaller, 3))) == ("illegal", 5, 2)


@pytest.mark.parametrize("form", FORMS)
def test_a_final_position_is_no_list_and_neither_is_the_start_with_it(form):
    first, *_, last = map(FORMS[form], positions(solution(3), 3))
    for text in (last, f"Before\n{first}\nAfter\n{last}"):
        with pytest.raises(Unreadable):
            judged(text)


@pytest.mark.parametrize("discs", [3, 4])
def test_pegs_printed_in_an_unknown_way_are_not_failed_as_moves(discs):
    all_shown = positions(solution(discs), discs)
    lettered = [str([[" abcd"[disc] for disc in stack] for stack in each]) for each in all_shown]
    counted = [" ".join(str(len(stack)) for stack in each) for each in all_shown]
    for text in ("\n".join(lettered), "\n".join(counted), counted[-1], f"Before\n{counted[0]}\nAfter\n{counted[-1]}"):
        with pytest.raises(Unreadable):
            judged(text)


def test_positions_that_are_not_one_move_apart_name_their_lines():
    lines = shown("lists", solution(3), 3).split("\n")
    with pytest.raises(Unreadable, match="lines 3 and 4 are not one move apart"):
        judged("\n".join(lines[:3] + lines[4:]))


def test_pegs_printed_in_a_changing_order_are_followed_by_their_names():
    lines = [list(zip("ABC", p, strict=True)) for p in positions(solution(3), 3)]
    turned = (pegs[turn % 3 :] + pegs[: turn % 3] for turn, pegs in enumerate(lines))
    text = "\n".join(" ".join(f"{name}={list(stack)}" for name, stack in pegs) for pegs in turned)
    assert outcome(judged(text)) == perfect(3)


def test_a_scattered_start_must_be_given():
    text = shown("lists", solution(3), 3, skip=5)
    with pytest.raises(Unreadable, match="is not the start"):
        judged(text)
    assert outcome(judged(text, start="/2,1/3", goal="C")) == ("optimal", 3, 3)


def test_a_move_from_positions_has_its_line_and_words():
    report = judged("n? 3\n" + shown("a list a line", solution(3), 3))
    assert (report.line_of(1), report.words_of(1)) == (10, "2: A → B")
