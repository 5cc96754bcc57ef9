"""Right programs in the styles that students write, and every way to spoil one line of them."""

import ast
from contextlib import redirect_stdout
from io import StringIO
from itertools import permutations
from typing import NamedTuple

STYLES = {
    "plain": """
def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(f"disc {n}: {src} -> {dst}")
    hanoi(n - 1, via, src, dst)

hanoi(4, "A", "B", "C")
""",
    "goal-second": """
def tower(k, p, q, r):
    if k == 1:
        print("Move disk 1 from rod", p, "to rod", q)
        return
    tower(k - 1, p, r, q)
    print("Move disk", k, "from rod", p, "to rod", q)
    tower(k - 1, r, q, p)

discs = 3
print("Solving for", discs, "discs")
tower(discs, "A", "C", "B")
""",
    "letters": """
def f(n, a, b, c):
    if n > 0:
        f(n - 1, a, c, b)
        print(a + "-->" + c)
        f(n - 1, b, a, c)

f(int(input("n? ")), "X", "Y", "Z")
""",
    "helper": """
def move_disk(fp, tp):
    print("moving disk from", fp, "to", tp)

def move_tower(height, from_pole, to_pole, with_pole):
    if height >= 1:
        move_tower(height - 1, from_pole, with_pole, to_pole)
        move_disk(from_pole, to_pole)
        move_tower(height - 1, with_pole, to_pole, from_pole)

def main():
    move_tower(4, "left", "right", "middle")

if __name__ == "__main__":
    main()
""",
    "third-call": """
count = 0

def move(a, b, c, n):
    global count
    if n == 1:
        count += 1
        print("第{}步：{} → {}".format(count, a, c))
    else:
        move(a, c, b, n - 1)
        move(a, b, c, 1)
        move(b, a, c, n - 1)

move("甲", "乙", "丙", 4)
print("共", count, "步")
""",
    "two-pegs": """
def towers(n, start, finish):
    if n == 0:
        return
    other = 6 - start - finish
    towers(n - 1, start, other)
    print(start, finish)
    towers(n - 1, other, finish)

towers(4, 1, 3)
""",
    "indexes": """
NAMES = ["Left", "Middle", "Right"]

def solve(n, i, j, k):
    if n == 1:
        print(NAMES[i], "to", NAMES[k])
    else:
        solve(n - 1, i, k, j)
        print(NAMES[i], "to", NAMES[k])
        solve(n - 1, j, i, k)

solve(4, 0, 1, 2)
""",
    "generator": """
def plan(n, source, target, spare):
    if n:
        yield from plan(n - 1, source, spare, target)
        yield source, target
        yield from plan(n - 1, spare, target, source)

for one, other in plan(4, "A", "C", "B"):
    print(one, "->", other)
""",
    "returned": """
def hanoi(n, source, helper, target):
    if n == 0:
        return []
    moves = hanoi(n - 1, source, target, helper)
    moves.append((source, target))
    moves += hanoi(n - 1, helper, source, target)
    return moves

print(hanoi(4, "A", "B", "C"))
""",
    "one-expression": """
def hanoi(n, src, via, dst):
    if n == 0:
        return []
    return (
        hanoi(n - 1, src, dst, via)
        + [f"{src} to {dst}"]
        + hanoi(n - 1, via, src, dst)
    )

print("\\n".join(hanoi(3, "A", "B", "C")))
""",
    "collected": """
steps = []

def hanoi(n, start, end, temp):
    if n == 1:
        steps.append([start, end])
        return
    hanoi(n - 1, start, temp, end)
    steps.append([start, end])
    hanoi(n - 1, temp, end, start)

hanoi(int(input()), 1, 3, 2)
print(len(steps))
for step in steps:
    print(*step)
""",
    "silent-lists": """
def carry(n, source, helper, target):
    if n > 0:
        carry(n - 1, source, target, helper)
        target.append(source.pop())
        carry(n - 1, helper, source, target)

a, b, c = [4, 3, 2, 1], [], []
carry(len(a), a, b, c)
print(a, b, c)
""",
    "dictionary": """
pegs = {"A": list(range(4, 0, -1)), "B": [], "C": []}

def hanoi(n, source, auxiliary, target):
    if n <= 0:
        return
    hanoi(n - 1, source, target, auxiliary)
    pegs[target].append(pegs[source].pop())
    print(pegs)
    hanoi(n - 1, auxiliary, source, target)

hanoi(4, "A", "B", "C")
""",
    "method": """
class Game:
    def __init__(self, size):
        self.size, self.count = size, 0

    def say(self, disc, origin, goal):
        self.count += 1
        print(f"{self.count}. disc {disc} from {origin} to {goal}")

    def solve(self, n, origin, goal, spare):
        if n == 0:
            return
        self.solve(n - 1, origin, spare, goal)
        self.say(n, origin, goal)
        self.solve(n - 1, spare, goal, origin)

game = Game(4)
game.solve(game.size, "A", "C", "B")
""",
    "only-defines": """
def hanoi(n, source, destination, auxiliary):
    if n == 1:
        print(f"Move disk 1 from {source} to {destination}")
        return
    hanoi(n - 1, source, auxiliary, destination)
    print(f"Move disk {n} from {source} to {destination}")
    hanoi(n - 1, auxiliary, destination, source)
""",
    "keywords": """
def hanoi(n, src="A", via="B", dst="C"):
    if not n:
        return
    hanoi(n - 1, src=src, via=dst, dst=via)
    line = src + dst
    print(line[0], "=>", line[1])
    hanoi(n - 1, src=via, via=src, dst=dst)

hanoi(4)
""",
}
STYLES = {name: source.lstrip() for name, source in STYLES.items()}


class Mutant(NamedTuple):
    mistake: str
    source: str
    lines: set[int]
    """Those that were changed."""


def _solver(tree):
    def own_calls(function):
        calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
        return [call for call in calls if function.name in (getattr(call.func, key, "") for key in ("id", "attr"))]

    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    function = max(functions, key=lambda each: len(own_calls(each)))
    return function, sorted(own_calls(function), key=lambda call: (call.lineno, call.col_offset))


def _with(source, changes):
    lines = source.encode().split(b"\n")
    for node, text in sorted(changes, key=lambda change: -change[0].col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + text.encode() + line[node.end_col_offset :]
    return b"\n".join(lines).decode()


def mutants(source):
    """Some may still be right."""
    function, calls = _solver(ast.parse(source))
    steps = [each for call in calls for each in call.args if isinstance(each, ast.BinOp)]
    size = steps[0].left.id
    pegs = {each.arg for each in function.args.args} - {size, "self"}

    def names_in(node):
        found = (each for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load))
        return [each for each in found if each.id in pegs or each.id == "other"]

    for call in calls:
        given = names_in(call)
        for order in list(permutations(given))[1:]:
            changes = [(old, new.id) for old, new in zip(given, order, strict=True)]
            yield Mutant("pegs of a call", _with(source, changes), {call.lineno})
        for old, new in permutations(given, 2):
            yield Mutant("a peg twice", _with(source, [(old, new.id)]), {call.lineno})
    for step in steps:
        for text in (size, f"{size} + 1", f"{size} - 2"):
            yield Mutant("size of a call", _with(source, [(step, text)]), {step.lineno})
    inside = {id(each) for call in calls for each in ast.walk(call)}
    by_line = {}
    for name in names_in(function):
        if id(name) not in inside and "6 -" not in source.split("\n")[name.lineno - 1]:
            by_line.setdefault(name.lineno, []).append(name)
    for line, (one, other) in ((line, names) for line, names in by_line.items() if len(names) == 2):
        for way in sorted(set(permutations(pegs, 2)) - {(one.id, other.id)}):
            yield Mutant("pegs of a move", _with(source, zip((one, other), way, strict=True)), {line})
    test = next(node for node in ast.walk(function) if isinstance(node, ast.If))
    stops = not any(call in set(ast.walk(each)) for each in test.body for call in calls)
    for text in ("== 0", "== 1", "== 2", "< 0", "== '1'") if stops else ("> 1", "> 2", ">= 0", "!= '0'"):
        yield Mutant("base case", _with(source, [(test.test, f"{size} {text}")]), {test.lineno})
    lines = source.split("\n")
    if stops and not test.orelse:
        without = [*lines[: test.lineno - 1], *lines[test.end_lineno :]]
        yield Mutant("no base case", "\n".join(without), {function.lineno})
    first, last = calls[0].lineno, calls[-1].lineno
    if last - first == 2 and "+ [" not in source and "moves =" not in source:
        aside, move, back = lines[first - 1 : last]
        for mistake, order, blamed in (
            ("move too early", (move, aside, back), {first}),
            ("move too late", (aside, back, move), {last}),
            ("calls exchanged", (back, move, aside), {first, last}),
        ):
            yield Mutant(mistake, "\n".join([*lines[: first - 1], *order, *lines[last:]]), blamed)


def _shown(style, source):
    names = {"__name__": "__main__", "input": lambda _prompt="": "3"}
    with redirect_stdout(StringIO()) as output:
        exec(source + '\nhanoi(3, "A", "C", "B")' * (style == "only-defines"), names)
    return output.getvalue()


def plays_right(style, source):
    """The shortest solution is unique, so a copy is right just if Python shows the same for it as for the original."""
    try:
        return _shown(style, source) == _shown(style, STYLES[style])
    except (RecursionError, IndexError):
        return False


PLAIN = STYLES["plain"]
FUNCTION = PLAIN.partition("\nhanoi(4")[0] + "\n"
TYPED_OUT = 'print("A -> C\\nA -> B\\nC -> B\\nA -> C\\nB -> A\\nB -> C\\nA -> C")\n'


def holds(row, **facts):
    assert {key: row.get(key) for key in facts} == facts, row["message"]


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


C_PROGRAM = """#include <stdio.h>
void hanoi(int n, char src, char via, char dst) {
    if (n == 0) return;
    hanoi(n - 1, src, dst, via);
    printf("%c -> %c\\n", src, dst);
    hanoi(n - 1, via, src, dst);
}
"""
