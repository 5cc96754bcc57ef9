"""Right C and C++ programs in many styles, and their faulty copies."""

import re
from itertools import permutations
from typing import NamedTuple

STYLES = {
    "plain.c": r"""#include <stdio.h>

void hanoi(int n, char a, char b, char c)
{
    if (n == 1)
        printf("%c -> %c\n", a, c);
    else {
        hanoi(n - 1, a, c, b);
        printf("%c -> %c\n", a, c);
        hanoi(n - 1, b, a, c);
    }
}

int main(void)
{
    hanoi(3, 'A', 'B', 'C');
    return 0;
}
""",
    "textbook.c": r"""#include <stdio.h>
#include <conio.h>
void main()
{
    int m;
    printf("请输入盘子的个数：");
    scanf_s("%d", &m);
    printf("移动 %d 个盘子的步骤是：\n", m);
    hanoi(m, 'A', 'B', 'C');
    system("pause");
    getch();
}
void hanoi(int n, char one, char two, char three)
{
    void move(char x, char y);
    if (n == 1)
        move(one, three);
    else
    {
        hanoi(n - 1, one, three, two);
        move(one, three);
        hanoi(n - 1, two, one, three);
    }
}
void move(char x, char y)
{
    printf("%c-->%c\n", x, y);
}
""",
    "counted.c": r"""#include <stdio.h>
#define DISCS 4
long long steps;
void towers(int n, const char *from, const char *to, const char *spare) {
    if (n == 0) return;
    towers(n - 1, from, spare, to);
    printf("Step %d: move disc %d from %s to %s\n", ++steps, n, from, to);
    towers(n - 1, spare, to, from);
}
int main() {
    towers(DISCS, "left", "right", "middle");
    printf("Total: %ld\n", steps);
}
""",
    "only-defines.c": r"""int solve(int n, int src, int via, int dst) {
    if (n > 0) {
        solve(n - 1, src, dst, via);
        printf("%d %d\n", src, dst);
        solve(n - 1, via, src, dst);
    }
    return 0;
}
""",
    "streams.cpp": r"""#include <bits/stdc++.h>
using namespace std;
int count = 0;
void hanoi(int n, string a, string b, string c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    cout << ++count << ": " << a << " -> " << c << endl;
    hanoi(n - 1, b, a, c);
}
int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    hanoi(n, "A", "B", "C");
}
""",
    "class.cpp": r"""#include <iostream>
class Puzzle {
public:
    void solve(int n, char source, char goal, char spare) {
        if (n == 1) {
            say(n, source, goal);
            return;
        }
        solve(n - 1, source, spare, goal);
        say(n, source, goal);
        solve(n - 1, spare, goal, source);
    }
private:
    void say(int disc, char from, char to) const {
        std::cout << "Move disk " << disc << " from " << from << " to " << to << '\n';
    }
};
int main() {
    Puzzle puzzle;
    const int discs = 3;
    puzzle.solve(discs, 'A', 'C', 'B');
}
""",
}
PLAIN_C = STYLES["plain.c"]
SILENT_VECTORS = """class Solution {
public:
    void hanota(vector<int>& A, vector<int>& B, vector<int>& C) {
        move(A.size(), A, B, C);
    }
    void move(int n, vector<int>& A, vector<int>& B, vector<int>& C) {
        if (n == 0) return;
        move(n - 1, A, C, B);
        C.push_back(A.back());
        A.pop_back();
        move(n - 1, B, A, C);
    }
};
"""


class Mutant(NamedTuple):
    source: str
    lines: set[int]
    """Those that were changed."""


def mutants(source):
    """The same mistakes as for Python. Some copies may still be right."""
    lines = source.split("\n")
    first, last = (number for number, line in enumerate(lines) if "(n - 1," in line)
    pegs = re.findall(r"\w+", lines[first].partition("n - 1,")[2])
    peg = re.compile(rf"(?<![%\w])({'|'.join(pegs)})\b(?=[,)]| <<)")
    head = max(number for number in range(first) if "(int n," in lines[number])
    test = next(number for number in range(head, first) if "if (n" in lines[number])

    def changed(number, line):
        return Mutant("\n".join([*lines[:number], line, *lines[number + 1 :]]), {number + 1})

    def with_pegs(number, names):
        names = iter(names)
        return changed(number, peg.sub(lambda _: next(names), lines[number]))

    for call in (first, last):
        given = peg.findall(lines[call])
        yield from (with_pegs(call, order) for order in list(permutations(given))[1:])
        for old, new in permutations(given, 2):
            yield with_pegs(call, [new if each == old else each for each in given])
        yield from (changed(call, lines[call].replace("n - 1", size)) for size in ("n", "n + 1", "n - 2"))
    for move in range(test, last):
        if len(given := peg.findall(lines[move])) == 2:
            yield from (with_pegs(move, way) for way in permutations(pegs, 2) if list(way) != given)
    stops = "==" in lines[test]
    for text in ("== 0", "== 1", "== 2", "< 0") if stops else ("> 1", "> 2", ">= 0"):
        yield changed(test, re.sub(r"\(n .+? \d\)", f"(n {text})", lines[test]))
    if lines[test].endswith("return;"):
        yield changed(test, "")._replace(lines={head + 1})
    aside, move, back = lines[first : last + 1]
    for order, blamed in (
        ((move, aside, back), {first + 1}),
        ((aside, back, move), {last + 1}),
        ((back, move, aside), {first + 1, last + 1}),
    ):
        yield Mutant("\n".join([*lines[:first], *order, *lines[last + 1 :]]), blamed)
