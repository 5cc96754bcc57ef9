import json
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES
from hanoi.core.solve.planner import solve
from hanoi.files.move_lists import MOVE_FORMATS
from hanoi.judge.output import verdicts
from programs.printing import judged, outcome, printed, solution, true_outcome

NAMES = {
    "upper": "ABC",
    "lower": "abc",
    "xyz": "XYZ",
    "from 1": "123",
    "from 0": "012",
    "words": ["left", "middle", "right"],
    "roles": ["Source", "Auxiliary", "Destination"],
    "initials": "SAD",
    "cities": ["Hue", "Hanoi", "Saigon"],
    "stems": "甲乙丙",
    "uneven": ["源", "辅助", "目标"],
}
SHAPES = [
    "{s} -> {t}",
    "{s} {t}",
    "{s}=>{t};",
    "{t} <-- {s}",
    "{d} {s} {t}",
    "{s},{t},{d}",
    "{k}\t{d}\t{s}\t{t}",
    "Move disk {d} from rod {s} to rod {t}.",
    "Step {k:3}: move a disc from {s} to {t}",
    "#{k0:03} [{s}] ---> [{t}] (ring {d0})",
    "Put disc {d} onto {t}, taking it from {s}",
    "[12:00:{clock:02}] INFO disk={d} src='{s}' dst='{t}'",
    "{s} --{d}--> {t}",
    "Move disc {d} from Tower_{s} to Tower_{t}, {left} left",
    "\x1b[32mmove\x1b[0m {d}: {s} → {t}",
    "第{k}次：把{d}号盘从{s}柱移到{t}柱。",
    "第 {k} 步，{s} ——> {t}",
    "Déplacer le disque {d} de {s} à {t}",
    "Перенести диск {d} с {s} на {t}",
]
ON_ONE_LINE = [
    ("{s}->{t}", " "),
    ("{s} to {t}", ", "),
    ("({s}, {t})", ", "),
    ("{s},{t}", "; "),
    ("({d} {s} {t})", " "),
    ('{{\n  "disc": {d},\n  "from": "{s}",\n  "to": "{t}"\n}}', ",\n"),
    ("Move disk {d} from {s} to {t}", " "),
    ("- disc: {d}\n  from: {s}\n  to: {t}", "\n"),
    ("{s}→{t}", "、"),
]
AROUND = [
    ("", ""),
    ("{total}\n", "\nAll done"),
    (
        "Enter the number of disks: {n}\n\nSolving for {n} disks, from {a} to {c} using {b}\n",
        "\nTotal moves: {total}\nDone!",
    ),
    ("C:\\work> java Hanoi {n}\n======\n", "\n======\nProcess finished with exit code 0"),
    ("请输入盘子数：{n}\n", "\n共移动{total}次\n请按任意键继续. . ."),
]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_solution_is_read_in_any_shape_with_any_names(shape):
    for names, discs, (head, foot) in product(NAMES.values(), (2, 4), AROUND):
        values = {"n": discs, "total": 2**discs - 1, "a": names[0], "b": names[1], "c": names[2]}
        text = head.format(**values) + "\n".join(printed(solution(discs), shape, names)) + foot.format(**values)
        assert outcome(judged(text)) == ("optimal", 2**discs - 1, 2**discs - 1), text


@pytest.mark.parametrize(("shape", "between"), ON_ONE_LINE)
def test_items_need_no_line_of_their_own(shape, between):
    for names, discs, (head, foot) in product(
        ("ABC", "123", NAMES["words"]), (2, 3, 9), (("", ""), ("Moves: [", "]\n"))
    ):
        text = head + between.join(printed(solution(discs), shape, names)) + foot
        assert outcome(judged(text)) == ("optimal", 2**discs - 1, 2**discs - 1), text[:200]


def with_towers(discs, shape, draw):
    position, lines = oracle.tower("classic", discs, 3, 0), []
    for line, (_, src, dst) in zip(printed(solution(discs), shape), solution(discs), strict=True):
        position = oracle.after(position, src, dst)
        lines.append(line + draw(position))
    return "\n".join(lines)


def grid(position):
    height = sum(map(len, position))
    return "".join("\n" + " ".join(str(s[h] if h < len(s) else 0) for s in position) for h in reversed(range(height)))


@pytest.mark.parametrize("shape", ["{s} -> {t}", "Move disk {d} from {s} to {t}", "{s} {t}"])
@pytest.mark.parametrize(
    "draw",
    [
        lambda p: "".join(f"\n{name}: {list(stack)}" for name, stack in zip("ABC", p, strict=True)),
        lambda p: "".join(f"\nPeg {name} | {' '.join(map(str, stack))}" for name, stack in zip("ABC", p, strict=True)),
        lambda p: "\n" + " ".join(f"{name}={list(stack)}" for name, stack in zip("ABC", p, strict=True)),
        lambda p: f"   {[list(stack) for stack in p]}",
        lambda p: grid(p) + "\nA B C\n",
    ],
)
@pytest.mark.parametrize("discs", [2, 3, 6])
def test_towers_drawn_in_between_are_skipped(shape, draw, discs):
    assert outcome(judged(with_towers(discs, shape, draw))) == ("optimal", 2**discs - 1, 2**discs - 1)


def traced(discs, src="A", via="B", dst="C", depth=0):
    call = f"{'  ' * depth}hanoi({discs}, {src}, {via}, {dst})\n"
    inner = (traced(discs - 1, *pegs, depth + 1) if discs else "" for pegs in ((src, dst, via), (via, src, dst)))
    return call + (f"{src} -> {dst}\n" if discs else "").join(inner)


@pytest.mark.parametrize("discs", [2, 3, 5])
def test_other_things_that_programs_do(discs):
    moves = solution(discs)

    def two_ways(base, other):
        return "\n".join(printed([move], base if move[0] == 1 else other)[0] for move in moves)

    for text in (
        two_ways("Move disk 1 from source {s} to destination {t}", "Move disk {d} from {s} to {t}"),
        two_ways("{s} --> {t}", "disk {d}: {s} to {t}"),
        two_ways("将盘子0从{s}移到{t}", "把盘子{d0}从{s}移动到{t}"),
        "How many disks (1-10)? " + "\n".join(printed(moves, "{s} -> {t}")),
        "请输入层数：" + "\n".join(printed(moves, "{d}:{s}->{t}")),
        f"Move {discs} disks from A to C\n" + "\n".join(printed(moves, "Move disk {d} from {s} to {t}")),
        "\r\n\r\n".join(printed(moves, "{d}：{s}－＞{t}", "ＡＢＣ")),
        "\n".join(printed(moves, "{s}{t}")),
        " ".join(printed(moves, "{s}{t}", "123")),
        " ".join(printed(moves, "{s} {t}")),
        "".join(printed(moves, "Move {d} from {s} to {t}.")),
        "\n".join(printed(moves, "Moving {s} to {t}\nDisk {d} went: {s}, {t}")),
        "\n".join(f"disc {d} from {'ABC'[s]} to {'ABC'[t]} via {'ABC'[3 - s - t]}" for d, s, t in moves),
        "\n".join(
            f"{['red', 'blue', 'green', 'pink', 'grey'][d - 1]} disc: {'ABC'[s]} to {'ABC'[t]}" for d, s, t in moves
        ),
        traced(discs),
        "".join(printed(moves, "{s}->{t}")),
        "".join(printed(moves, "{s}-->{t}", "123")),
        f"请输入盘子数：移动{discs}个盘子的步骤：" + "\n".join(printed(moves, "{s}-->{t}")),
        f"Solving {discs} discs: A -> C\n" + "\n".join(printed(moves, "{s} -> {t}")),
        "\n".join(printed(moves, "{s}->{t}")) + f" Total: {len(moves)}",
        "\n".join(printed(moves, "{s}->{t}")) + f"共{len(moves)}步",
        "\n".join(printed(moves, "move 1 disk from {s} to {t}")),
        "to,from,disc\n" + "\n".join(printed(moves, "{t},{s},{d}")),
    ):
        assert outcome(judged(text)) == ("optimal", len(moves), len(moves)), text


@pytest.mark.parametrize("end", ["/n", "\\n"])
def test_a_mistyped_line_end_is_named(end):
    with pytest.raises(Problem) as refused:
        judged(end.join(printed(solution(3), "{s} -> {t}")) + end)
    assert str(refused.value) == f"Line 1 has “{end}” where a new line was meant"


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ('def h(n, a, b, c):\n    h(n-1, a, c, b)\n    print(a, "->", c)\n    h(n-1, b, a, c)\n', 1),
        ('// Hanoi\n#include <stdio.h>\nint main() { puts("A -> C"); }\n', 2),
        ('class H {\n  public static void go(int n, char a, char c) {\n    System.out.println(a + " to " + c);\n}}', 2),
        ("function hanoi(n) {\n  return n;\n}", 1),
    ],
)
def test_a_program_pasted_in_place_of_its_output_gets_no_verdict(source, line):
    with pytest.raises(Problem, match=f"Line {line} is program code"):
        judged(source)


def test_output_pasted_under_its_program_is_still_judged():
    text = "def hanoi(n):\n    pass\n\n" + "\n".join(printed(solution(3), "Move disk {d} from {s} to {t}"))
    assert outcome(judged(text)) == ("optimal", 7, 7)


def test_a_disc_beyond_the_given_number_is_named():
    report = judged("\n".join(printed(solution(4), "disk {d}: {s} to {t}")), discs="3")
    assert str(verdicts.verdict(report)) == "Line 8, move 8: There is no disc 4: the largest is 3"


@pytest.mark.parametrize("seed", range(6))
def test_legal_and_broken_solutions_in_generated_shapes_get_the_oracles_verdict(seed):
    chance = random.Random(seed)
    for _ in range(60):
        discs, names = chance.randint(3, 6), chance.choice(["ABC", "abc", "123", "012", NAMES["words"], "甲乙丙"])
        moves = solution(discs) if chance.random() < 0.85 else solution(discs, 0, 2, 1)
        at, (disc, src, dst) = chance.choice(list(enumerate(moves))[3:])
        moves[at : at + 1] = chance.choice(
            [[moves[at]], [], [(disc, dst, src)], [(disc + 1, src, dst)], [moves[at], (disc, dst, src), moves[at]]]
        )
        disc_part = chance.choice(["", "{d} ", "disk {d}: ", "({d0}) ", "盘子{d} "])
        shape = (
            chance.choice(["", "{k}. ", "step {k0} - ", "第{k}步 "])
            + chance.choice(["", "shift ", "MOVE "])
            + disc_part
        )
        shape += chance.choice(["{s} {t}", "{s}-->{t}", "from peg {s} to peg {t}", "[{s}, {t}]", "{s} ⇒ {t}!"])
        text = chance.choice(["", "Towers\n"]) + "\n".join(printed(moves, shape, names))
        report = judged(text, discs=discs, pegs=3, start="A", goal="C")
        assert outcome(report) == true_outcome(moves, discs, bool(disc_part)), text


@pytest.mark.parametrize(
    ("shape", "damage"),
    [
        *(("{s} -> {t}", damage) for damage in ("A ->", "-> C", "A -> ?", "A - C", "A C")),
        *(("{s} {t}", damage) for damage in ("A ?", "A B C")),
        *(
            ("Move disk {d} from {s} to {t}", damage)
            for damage in (
                "Move disk 1 from A to",
                "Move disk from A to C",
                "Mvoe disk 1 from A to C",
                "Move disk x from A to C",
            )
        ),
        ("第{k}步：从{s}移到{t}", "第9步：从A移到"),
        ("{k},{d},{s},{t}", "n/a,1,A,B"),
        ("Move disk {d} from {s} to {t}", "C->A"),
    ],
)
def test_a_damaged_move_is_reported_with_its_line(shape, damage):
    for line in (1, 6, 15) if "->" in damage or len(damage) > 5 else (6,):
        lines = printed(solution(4), shape)
        lines[line - 1] = damage
        with pytest.raises(Problem, match=f"Line {line} looks like a damaged move|whether line {line} is a move"):
            judged("\n".join(lines))


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("A -> B\nC -> A\nB -> C", {}, "Line 2, move 2: Peg C has no disc to move"),
        ("go\nA -> C\nA -> C", {}, "Line 3, move 2: Disc 2 can't go on disc 1: it is larger"),
        ("1 A C\n3 A B\n1 C B", {}, "Line 2, move 2: Disc 3 is not on top of A: disc 2 is"),
        ("disk 1: A B\ndisk 1: A C\ndisk 1: B C", {"discs": 2}, "Line 2, move 2: Disc 1 is not on top of A: disc 2 is"),
        ("S A\nS D\nA D", {"goal": "D"}, "It reaches C (“D”) in 3 moves, the fewest possible"),
        ("A -> C", {"rules": "adjacent"}, "Line 1, move 1: A and C are not neighbours: go by way of B"),
        ("A -> B\nA -> C\nB -> B", {}, "Line 3, move 3: The disc goes from B to the same peg"),
        ("A -> B\nA -> C\nB -> D", {"pegs": 3}, "Line 3, move 3: There is no peg D"),
        ("A -> C\nA -> B\nC -> B", {}, "It reaches B in 3 moves, the fewest possible"),
        ("A -> C\nA -> B\nC -> B", {"goal": "C"}, "The tower ends on B, but the goal is C"),
        ("A -> C\nA -> B\nC -> B", {"discs": 3}, "Every move is legal, but it moves a tower of 2, not of 3 discs"),
        ("A -> C\nA -> B", {"discs": 3}, "Every move is legal, but it stops after 2 moves, short of the goal"),
        (
            "n=2\nA B\nA C\nB A\nA C",
            {},
            "It reaches C in 4 moves, 1 over the minimum. The first is lost at move 3, line 4",
        ),
    ],
)
def test_verdicts_in_words(text, options, message):
    assert str(verdicts.verdict(judged(text, **options))).split("was that the task? ")[-1] == message


def test_what_was_not_given_is_reported_as_assumed():
    report = judged("7\n" + "\n".join(printed(solution(4)[:7], "{s} {t}", "012")), pegs=3)
    assert "; ".join(map(str, verdicts.reading(report))) == (
        "discs: 3 (assumed); pegs: 3; start: A (assumed); goal: B (assumed); names: 0 = A, 1 = B, 2 = C; "
        "fields: from, to; skipped: 1 (line 1)"
    )


def test_ambiguous_text_says_why_and_can_be_corrected():
    three_pegs = "\n".join(f"{'ABC'[s]} {'ABC'[3 - s - t]} {'ABC'[t]}" for _, s, t in solution(3))
    with pytest.raises(Problem, match="what the fields of line 1 are"):
        judged(three_pegs)
    assert judged(three_pegs, fields="from,other,to").verdict == "optimal"
    cities = "\n".join(printed(solution(3), "{s} > {t}", NAMES["cities"]))
    with pytest.raises(Problem, match="order of the pegs"):
        judged(cities, goal="C")
    assert (
        judged(cities, goal="Saigon").verdict == judged(cities, goal="C", names="hue,hanoi,saigon").verdict == "optimal"
    )


@pytest.mark.parametrize(
    "text",
    [
        "I could not do it.\nSorry about that.",
        "7",
        "Moving 3 discs from A to C",
        "[3, 2, 1]",
        "x = 1, y = 3",
        "3 0 0\n2 1 0\n1 1 1\n1 0 2\n0 1 2",
        "AAA\nCAA\nCBA\nBBA\nBBC",
        "It takes 7 moves for 3 discs",
        "Move disk 1 to peg 3\nMove disk 2 to peg 2\nMove disk 1 to peg 2\nMove disk 3 to peg 3\n"
        "Move disk 1 to peg 1\nMove disk 2 to peg 3\nMove disk 1 to peg 3",
    ],
)
def test_a_text_without_moves_says_so(text):
    with pytest.raises(Problem, match="No moves were found"):
        judged(text)


def test_lists_are_judged_under_two_colours_and_drawn_arrows():
    assert outcome(judged("A->B\nC->A\nB->C", rules="two-colour")) == ("optimal", 3, 3)
    assert outcome(judged("A->B\nA->C\nB->C", arrows="AB,BC,AC")) == ("optimal", 3, 3)
    assert judged("A->B\nB->A", arrows="AB,BC,AC", discs=2).verdict == "illegal"
    assert judged("A->C\nA->B", arrows="AB,BC,AC", discs=2, goal="C").timeline.dead_end == 0


@pytest.mark.parametrize("form", MOVE_FORMATS)
def test_our_own_lists_read_back(form):
    cases = [
        (rules, sizes, 3, goal)
        for rules in RULES
        for sizes in (0, 1, 2, 3, 5)
        for goal in (1, 2)
        if RULES[rules].one_tower
    ]
    for rules, sizes, pegs, goal in [*cases, ("classic", 3, 6, 5), ("classic", 9, 4, 1), ("classic", 40, 20, 19)]:
        puzzle = Puzzle.of_towers(sizes, pegs, RULES[rules], 0, goal)
        route = solve(puzzle)
        text = "".join(MOVE_FORMATS[form](route, puzzle.rules, range(route.length)))
        report = judged(text, rules=rules, discs=sizes, pegs=pegs, goal="ABCDEFGHIJKLMNOPQRST"[goal])
        assert outcome(report) == ("optimal", route.length, route.length), (rules, sizes, pegs, goal)


def test_a_long_list_seeks_and_reviews_like_any_attempt():
    moves = solution(13)
    moves[5000:5000] = [(1, moves[4998][2], moves[4998][1]), moves[4998]] if moves[4999][0] > 1 else []
    report = judged(json.dumps(moves))
    assert (report.verdict, report.moves) == ("solved", 2**13 + 1)
    assert next(report.timeline.walk(4000)).position == oracle.classic_position(13, 4000)
    assert next(report.timeline.walk(7002)).position == oracle.classic_position(13, 7000)
    assert report.first_lost in (5000, 5001)


PIECES = [
    "A",
    "B",
    "c",
    "0",
    "1",
    "2",
    "3",
    "99999",
    "1a",
    "->",
    " ",
    " ",
    "\n",
    "\n",
    ",",
    "[",
    "]",
    "from",
    "to",
    "从",
    "甲",
    "²",
    "٣",
    "_",
    "İ",
    "\\",
]


@settings(max_examples=400)
@given(
    st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=60).map("".join)),
    st.fixed_dictionaries(
        {},
        optional={
            "rules": st.sampled_from(list(RULES)),
            "discs": st.integers(0, 3),
            "pegs": st.integers(3, 4),
            "goal": st.sampled_from(["A", "B", "1/2/"]),
        },
    ),
)
def test_arbitrary_text_gets_a_verdict_or_a_reason(text, options):
    try:
        report = judged(text, **options)
    except Problem as problem:
        assert str(problem)
    else:
        assert report.verdict in verdicts.TITLES
        assert str(verdicts.verdict(report)) and verdicts.reading(report)
        assert (verdicts.departure(report) is None) == (report.solves or report.first_lost is None)


def test_an_empty_text_says_so():
    with pytest.raises(Problem, match="It is empty"):
        judged(" \r\n")
