"""Right and wrong solutions in generated shapes get the true verdict or a refusal, and few get a refusal."""

import random

from programs.printing import outcome_or_refusal, positions, printed, solution, true_outcome, upright

NAMES = [
    *["ABC"] * 4,
    *["123"] * 3,
    "abc",
    "012",
    "XYZ",
    "LCR",
    "SAD",
    "甲乙丙",
    ("left", "middle", "right"),
    ("source", "helper", "target"),
    ("Start", "T1", "End"),
    ("T1", "T2", "T3"),
    ("src", "B", "dst"),
    ("Rod 1", "Rod 2", "Rod 3"),
]
COUNTERS = ["", "", "", "{k}. ", "Step {k}: ", "[{k0:03}] ", "第{k}步 "]
SHAPES = [
    "{s} -> {t}",
    "{s}-->{t}",
    "{s} {t}",
    "{s} to {t}",
    "{t} <- {s}",
    "({s}, {t})",
    "from {s} to {t}",
    "{d}: {s} => {t}",
    "Move disk {d} from {s} to {t}",
    "Move a disc from peg {s} to peg {t}.",
    "Ring {d0} goes from {s} onto {t}",
    "Mover disco {d} de {s} para {t}",
    "Scheibe {d} von {s} nach {t}",
    "把{d}号盘从{s}移到{t}",
    "円盤{d}を{s}から{t}へ移す",
    "원반 {d}: {s}에서 {t}로 옮김",
]
BASE_CASES = ["Take the smallest from {s} to {t}", "disk {d} only: {s} ---> {t}", "直接从{s}放到{t}"]
PROMPTS = [
    "",
    "",
    "{n}\n",
    "Enter the number of disks: ",
    "How many discs? ",
    "How many discs (1-10)?",
    "Number of discs ",
    "n=",
    "Enter n",
    "请输入盘子的个数：",
    "请输入层数",
    "Введите число дисков ",
    "원반 개수? ",
    "Discs: {n}\n\n",
    "Tower of Hanoi\n==============\nMoving {n} discs from {a} to {c}, using {b}\n",
    "Enter n: The steps for {n} disks are:\n",
]
REMARKS = [
    "This turn is between {lo} and {hi}",
    "  (so {s} has one fewer and {t} one more)",
    "  {left} still to do",
    "  the spare was {v}",
    "-----",
]
ASIDES = ["Now the rest of the tower goes from {b} to {c}", "Halfway there!", "现在把剩下的盘子都从{b}搬去{c}"]
TOTALS = ["", "", "\n", "\n{total}", "\nTotal moves: {total}\n", "\nDone: all {n} discs are on {c}", "\n共{total}步"]
DRAWINGS = [
    lambda p: " ".join(str(list(stack)) for stack in p),
    lambda p: str({name: list(stack[::-1]) for name, stack in zip("ABC", p, strict=True)}),
    lambda p: "".join(f"Peg {name}: {' '.join(map(str, stack))}\n" for name, stack in zip("123", p, strict=True)),
    lambda p: upright(p, lambda disc: ("*" * (2 * disc - 1) or "|").center(11)) + "\n" + "=" * 35,
    lambda p: upright(p, str, "\t") + "\nA\tB\tC\n",
]


def attempt(chance, discs):
    """Half are right. The others have the faults of real programs, or one slip."""
    moves = solution(discs)
    at = chance.randrange(1, len(moves) - 1)
    disc, src, dst = moves[at]
    wrong = [
        solution(discs, 0, 2, 1),
        moves[: max(at, 3)],
        moves[:at] + moves[at + 1 :],
        [*moves[:at], (disc, dst, src), *moves[at + 1 :]],
        [*moves[: at + 1], (disc, dst, src), *moves[at:]],
        [(disc, src, 2) for disc, src, _ in moves],
        [(disc, 0, 2) for disc, _, _ in moves],
        [(disc, src, dst if disc > 1 else (3 - src - dst)) for disc, src, dst in moves],
    ]
    return chance.choice([moves, chance.choice(wrong)])


def output(chance):
    """A program's output, its number of discs, and the outcome that it deserves."""
    discs, names = chance.choice([3, 3, 3, 4, 4, 5]), chance.choice(NAMES)
    moves = attempt(chance, discs) if chance.random() < 0.9 else solution(discs := 2)
    facts = {"n": discs, "total": len(moves), "a": names[0], "b": names[1], "c": names[2]}
    counter, shape, habit = chance.choice(COUNTERS), chance.choice(SHAPES), chance.randrange(10)
    base = counter + chance.choice(BASE_CASES) if habit == 0 and "d0" not in shape else None
    truth = true_outcome(moves, discs, "{d" in shape)
    lines = printed(moves, counter + shape, names, base)
    if habit == 1:
        lines = printed(moves, f"{counter}{shape}\n{chance.choice(REMARKS)}", names)
    elif habit == 2:
        lines.insert(len(lines) // 2 + 1, chance.choice(ASIDES).format(**facts))
    elif habit in (3, 4) and truth[0] != "illegal":
        draw = chance.choice(DRAWINGS)
        drawn = [draw(position) for position in positions(moves, discs)]
        both = [f"{line}\n{picture}" for line, picture in zip(lines, drawn[1:], strict=True)]
        lines = both if habit == 3 else drawn[chance.randrange(2) :]
    text = chance.choice(PROMPTS).format(**facts) + "\n".join(lines) + chance.choice(TOTALS).format(**facts)
    return text, discs, truth


def test_generated_output_gets_the_true_verdict_or_seldom_a_refusal():
    refusals, count = 0, 600
    for seed in range(count):
        text, discs, truth = output(random.Random(seed))
        found = outcome_or_refusal(text, discs=discs, pegs=3, start="A", goal="C")
        refusals += isinstance(found, str)
        assert isinstance(found, str) or found == truth, text
        if truth[0] == "optimal":
            unaided = outcome_or_refusal(text)
            assert isinstance(unaided, str) or unaided == truth, text
    assert refusals < 0.05 * count
