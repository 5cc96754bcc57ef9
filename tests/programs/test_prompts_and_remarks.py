"""What shares a text with the moves: prompts, headings, totals, remarks, a second wording, a second solution."""

from itertools import product

import pytest

from hanoi.core.slices import finish
from hanoi.judge.output.checking import check
from hanoi.judge.output.options import Unreadable
from programs.printing import judged, listing, outcome, perfect, printed, solution, true_outcome

SHAPES = [
    "{s} -> {t}",
    "{s} {t}",
    "{d} {s} {t}",
    "from {s} to {t}",
    "Move disk {d} from {s} to {t}",
    "第{k}步：{s}移到{t}",
]


def choices(text, **options):
    """The verdict under each reading that the refusal offers."""
    with pytest.raises(Unreadable) as refused:
        judged(text, **options)
    assert all(f"{label} (--" in str(refused.value) for label, _ in refused.value.readings)
    return [outcome(finish(check(text, chosen))) for _, chosen in refused.value.readings]


@pytest.mark.parametrize(
    "prompt",
    [
        "How many discs ",
        "Enter n",
        "n=",
        ">>> ",
        "Discs, please (1 to 10). ",
        "Enter a number between 1 and 9: ",
        "Anzahl der Scheiben; ",
        "Сколько дисков - ",
        "请输入层数",
        "盘子有几个，",
        "枚数を入力",
        "원반 수 ",
        "Enter n: Moves for those discs: ",
        "Solution ",
        "Welcome!\n\n" + "A very long greeting. " * 20 + "Discs? ",
    ],
)
def test_a_prompt_on_the_line_of_the_first_move(prompt):
    for shape, names, discs in product(SHAPES, ("ABC", "123", ("left", "middle", "right")), (3, 4)):
        text = prompt + listing(discs, shape, names)
        assert outcome(judged(text)) == perfect(discs), text


@pytest.mark.parametrize("label", ["The answer is ", "moves = ", "结果为", "Steps for 3 discs: ", "Enter n"])
def test_a_label_before_a_list_on_one_line(label):
    ways = [("ABC"[src], "ABC"[dst]) for _, src, dst in solution(3)]
    arrows = [f"{src}->{dst}" for src, dst in ways]
    for items in (str(ways), str(arrows), ", ".join(arrows), " ".join(arrows)):
        assert outcome(judged(label + items)) == perfect(3), label + items


@pytest.mark.parametrize(
    "heading", ["Solving 3 discs: A -> C", "Goal: A -> C", "The tower goes from A -> C", "Hanoi A -> C\n"]
)
def test_a_heading_is_no_move_even_when_the_list_could_use_one(heading):
    lines = printed(solution(3), "{s} -> {t}")
    assert outcome(judged("\n".join([heading, *lines]))) == perfect(3)
    assert choices("\n".join([heading, *lines[1:]]), discs=3) == [perfect(3), ("illegal", 6, 1)]


def test_a_prompt_is_not_taken_for_a_heading_because_the_list_would_pass():
    assert choices("Discs? A -> C\n" + listing(3)) == [("illegal", 8, 1), perfect(3)]


def test_a_heading_or_a_total_of_two_numbers_is_not_called_an_illegal_move():
    assert choices("3 7\n" + listing(3, "{s} {t}", "123"))[1] == perfect(3)
    assert choices(listing(3, "{s} {t}", "123") + "\n3 7") == [("illegal", 8, 7), perfect(3)]


def test_remarks_on_some_of_the_moves():
    text = listing(
        4, "Move disk {d} from {s} to {t}\nA big one went from {s} to {t}", base="Move disk 1 from {s} to {t}"
    )
    assert outcome(judged(text)) == perfect(4)


@pytest.mark.parametrize("shape", SHAPES)
def test_words_around_the_last_move(shape):
    *lines, last = printed(solution(3), shape)
    assert outcome(judged("\n".join([*lines, last + " and done"]))) == perfect(3)
    assert choices("\n".join([*lines, "and last " + last])) == [perfect(3), ("unfinished", 6, 6)]


@pytest.mark.parametrize(
    "remark",
    [
        "Round {k} uses {lo} and {hi}",
        "Comparing the tops of {lo} and {hi}",
        "  {t} has gained what {s} lost",
        "比较{lo}柱和{hi}柱",
        "Next: {s} => {t}",
        "{v} rests while {s} works",
    ],
)
@pytest.mark.parametrize("names", ["ABC", "123"])
def test_a_remark_with_two_pegs_beside_every_move(remark, names):
    for move, discs in product(("Move disk {d} from {s} to {t}", "{s} -> {t}"), (3, 5)):
        for shape in (f"{remark}\n{move}", f"{move}\n{remark}"):
            text = "n? " + listing(discs, shape, names)
            assert outcome(judged(text)) == perfect(discs), text


@pytest.mark.parametrize(
    "call", ["Moving {n} discs from {s} to {t}", "Solve {n}: {s} to {t} using {v}", "把{n}个盘子从{s}移到{t}"]
)
def test_remarks_on_the_calls(call):
    def lines(n, s, v, t):
        if n == 1:
            return [f"disk 1: {s} -> {t}"]
        said = call.format(n=n, s=s, v=v, t=t)
        return [said, *lines(n - 1, s, t, v), f"disk {n}: {s} -> {t}", *lines(n - 1, v, s, t)]

    for discs in (2, 3, 5):
        assert outcome(judged("\n".join(lines(discs, *"ABC")))) == perfect(discs)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_lone_remark_is_skipped_unless_the_list_needs_that_move(shape):
    lines = printed(solution(3), shape)
    remark = "now please take the largest one A -> C"
    assert outcome(judged("\n".join([*lines[:3], remark, *lines[3:]]))) == perfect(3)
    assert choices("\n".join([*lines[:3], remark, *lines[4:]]))[0] == perfect(3)


@pytest.mark.parametrize(
    ("base", "other"),
    [
        ("smallest: {s} to {t}", "Move disk {d} from {s} to {t}"),
        ("{s} {t}", "{s} -> {t}"),
        ("Move 1 disk from {s} to {t}", "Move {d} disks from {s} to {t}"),
        ("1번 원반을 {s}에서 {t}로", "{d}번 원반은 {s} 에서 {t} 로 간다"),
        ("最後に{s}から{t}へ", "円盤{d}を{s}から{t}へ"),
        ("{t} <- {s}", "Disc {d}: {s} -> {t}"),
    ],
)
def test_a_base_case_in_other_words(base, other):
    for discs, names, prompt in product((3, 4, 10), ("ABC", "123"), ("", "Discs: ")):
        text = prompt + listing(discs, other, names, base)
        assert outcome(judged(text)) == perfect(discs), text[:300]


def test_two_wordings_that_contradict_each_other_are_both_offered():
    assert choices(listing(3, "Move {s} to {t}\nSent {t} -> {s}")) == [perfect(3), ("illegal", 7, 1)]


@pytest.mark.parametrize(
    ("first", "between", "second"),
    [
        (listing(3), "\nFour discs\n", listing(4)),
        (listing(1), "\n\n", listing(2)),
        (listing(3), "\n", listing(3)),
        (listing(2, "disk {d}: {s} to {t}"), "\nn = 3\n", listing(3, "disk {d}: {s} to {t}")),
        (listing(3), "\nAnd back\n", listing(3, names="CBA")),
        (listing(3), "\n", listing(3, names="XYZ")),
        (listing(3, "{k}. {s} => {t}"), "\nagain: ", listing(4, "{s} to {t}", "123")),
        (listing(10), "\n", listing(4, "Take a disc off {s} and put it on {t}")),
    ],
    ids=range(8),
)
def test_two_solutions_are_both_offered(first, between, second):
    assert choices(first + between + second) == [outcome(judged(each)) for each in (first, second)]


def test_a_move_after_the_end_is_no_second_solution():
    assert outcome(judged(listing(3) + "\nA -> B", discs=3)) == ("illegal", 8, 7)


@pytest.mark.parametrize(
    "label", [lambda disc: 5 - disc, lambda disc: 2 * disc - 1], ids=["from the largest", "widths"]
)
def test_discs_numbered_in_another_way_are_asked_about(label):
    text = "\n".join(printed([(label(d), s, t) for d, s, t in solution(4)], "Move disk {d} from {s} to {t}"))
    ignored, taken = choices(text)
    assert (ignored, taken[0]) == (perfect(4), "illegal")


def test_fields_that_are_not_clear_are_offered_both_ways():
    assert choices(listing(3, "{s} {v} {t}")) == [perfect(3), ("illegal", 7, 3)]


@pytest.mark.parametrize("pause", ["Press Enter to continue...", "Hit <Enter> for the next", "按回车继续", "next? "])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_prompt_after_every_move(pause, shape):
    assert outcome(
        judged("Enter n: " + "".join(f"{line}\n{pause}" for line in printed(solution(3), shape)))
    ) == perfect(3)


@pytest.mark.parametrize("shape", ["{s} {t}", "{d} from {s} to {t}"])
def test_a_number_that_runs_into_the_first_move_is_no_illegal_move(shape):
    with pytest.raises(Unreadable, match="On line 1, a number seems to run into the first move"):
        judged("3" + listing(3, shape, "123"))


@pytest.mark.parametrize("shape", ["{t} = {s}", "{t} receives {s}", "{t}へ{s}から移動"])
def test_unknown_words_may_name_the_target_first(shape):
    assert choices(listing(3, shape)) == [("illegal", 7, 1), perfect(3)]


def test_a_disc_may_stand_between_numbered_pegs():
    text = "\n".join(printed(solution(3)[:3] + solution(3)[4:], "{s}:{d}->{t}", "123"))
    assert choices(text, discs=3) == [("illegal", 6, 1), ("unfinished", 6, 6)]


def test_moves_with_no_line_ends():
    assert outcome(judged("n? " + "".join(printed(solution(3), "Move disk {d} from {s} to {t}")))) == perfect(3)
    with pytest.raises(Unreadable):
        judged("".join(printed(solution(3), "{s} to {t}")))


@pytest.mark.parametrize("shape", ["Step {k:4}: {s} -> {t}", "{k} {d} {s} {t}", "{s}>{t} #{k}", "第{k}步{s}到{t}"])
def test_a_long_numbered_list_keeps_its_lines(shape):
    lines = printed(solution(11), shape)
    del lines[2000]
    report = judged("\r\n\r\n".join(lines))
    legal = true_outcome(solution(11)[:2000] + solution(11)[2001:], 11, "{d" in shape)[2]
    assert (outcome(report), report.line) == (("illegal", 2046, legal), 2 * legal + 1)


def test_the_heading_of_a_table_that_lacks_its_targets_is_no_move():
    with pytest.raises(Unreadable):
        judged("move,disc,from,to\n" + listing(3, "{k},{d},{s},"))
