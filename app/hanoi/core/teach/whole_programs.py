"""A listing with all that it needs to run as it is, and to print what `hanoi moves` prints."""

import re
from textwrap import indent
from typing import NamedTuple

from hanoi.core.history.route import Call, Route
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.listings import listing, type_of
from hanoi.core.trace.script import Script

_DEEP = 300
"""With more discs than this, Python's own limit on recursion may be too low."""


class _Helper(NamedTuple):
    """One thing that a listing uses, in each language. Words in capitals after $ are filled in."""

    python: str
    c: str
    java: str


_HELPERS = {
    r"move\(\w, ": _Helper(
        'def move(disc, src, dst):\n  print(f"disc {disc}: {src} -> {dst}")',
        'void move(int disc, char src, char dst) {\n  printf("disc %d: %c -> %c\\n", disc, src, dst);\n}',
        "static void move(int disc, char src, char dst) {\n"
        '  System.out.println("disc " + disc + ": " + src + " -> " + dst);\n}',
    ),
    r"move\(src": _Helper(
        "board = dict(zip($PEGS, [$STACKS]))\n\n"
        "def move(src, dst):\n  disc = board[src].pop()\n  board[dst].append(disc)\n"
        '  print(f"disc {disc}: {src} -> {dst}")',
        "const char *board[][$ROOM] = {$STACKS};\nint heights[] = {$HEIGHTS};\n\n"
        "void move(char src, char dst) {\n  const char *disc = board[src - 'A'][--heights[src - 'A']];\n"
        "  board[dst - 'A'][heights[dst - 'A']++] = disc;\n"
        '  printf("disc %s: %c -> %c\\n", disc, src, dst);\n}',
        "static String[][] board = {$STACKS};\nstatic int[] heights = {$HEIGHTS};\n\n"
        "static void move(char src, char dst) {\n  String disc = board[src - 'A'][--heights[src - 'A']];\n"
        "  board[dst - 'A'] = java.util.Arrays.copyOf(board[dst - 'A'], $ROOM);\n"
        "  board[dst - 'A'][heights[dst - 'A']++] = disc;\n"
        '  System.out.println("disc " + disc + ": " + src + " -> " + dst);\n}',
    ),
    r"allowed\(": _Helper(
        "def allowed(src, dst):\n  return src + dst in $ARROWS",
        "int allowed(char src, char dst) {\n  char way[] = {src, dst, 0};\n  return strstr($ARROWS, way) != NULL;\n}",
        'static boolean allowed(char src, char dst) {\n  return $ARROWS.contains("" + src + dst);\n}',
    ),
    r"third\(": _Helper(
        'def third(src, dst):\n  return "ABC".replace(src, "").replace(dst, "")',
        "char third(char src, char dst) {\n  return 'A' + 'B' + 'C' - src - dst;\n}",
        "static char third(char src, char dst) {\n  return (char) ('A' + 'B' + 'C' - src - dst);\n}",
    ),
    r"omit\(": _Helper(
        "known = [[0] * $ROOM for p in range($ROWS)]\n\n"
        'def omit(pegs, peg):\n  return pegs.replace(peg, "")\n\n'
        "def spare(src, dst, pegs):\n  return (omit(omit(pegs, src), dst) + dst)[0]",
        "typedef struct { int count; char names[$ROWS]; } Pegs;\ndouble known[$ROWS][$ROOM];\n"
        "int best_k(int n, int p);\ndouble cost(int n, int k, int p);\ndouble fewest(int n, int p);\n\n"
        'Pegs omit(Pegs pegs, char peg) {\n  Pegs rest = {0, ""};\n  for (int i = 0; i < pegs.count; i++) {\n'
        "    if (pegs.names[i] != peg) rest.names[rest.count++] = pegs.names[i];\n  }\n  return rest;\n}\n\n"
        "char spare(char src, char dst, Pegs pegs) {\n  Pegs rest = omit(omit(pegs, src), dst);\n"
        "  return rest.count ? rest.names[0] : dst;\n}",
        "static double[][] known = new double[$ROWS][$ROOM];\n\n"
        'static String omit(String pegs, char peg) {\n  return pegs.replace("" + peg, "");\n}\n\n'
        "static char spare(char src, char dst, String pegs) {\n"
        "  return (omit(omit(pegs, src), dst) + dst).charAt(0);\n}",
    ),
    r"in_order\(": _Helper("", "void pairs(int n, char src, char via, char dst);", ""),
    r"pop\(": _Helper(
        "stack = []\npop = stack.pop\n\ndef push($NAMES):\n  if n > 0:\n    stack.append(($NAMES))",
        "typedef struct { $FIELDS } Task;\nTask stack[4 * $ROOM];\nint height;\n\n"
        "void push($PARAMETERS) {\n  if (n > 0) stack[height++] = (Task) {$NAMES};\n}\n\n"
        "Task pop(void) {\n  return stack[--height];\n}",
        "static class Task { $FIELDS }\nstatic java.util.Stack<Task> stack = new java.util.Stack<>();\n\n"
        "static void push($PARAMETERS) {\n  Task t = new Task();\n  $COPIES\n  if (n > 0) stack.push(t);\n}\n\n"
        "static Task pop() {\n  return stack.pop();\n}",
    ),
}


def _literal(name: str, value: object, language: str) -> str:
    if name == "pegs" and language == "c":
        return f'(Pegs) {{{len(str(value))}, "{value}"}}'
    if name == "n":
        return str(value)
    return f'"{value}"' if name == "pegs" or language == "python" else f"'{value}'"


def _main(script: Script, plan: Route, language: str) -> list[str]:
    lines, stacks = [], plan.stacks()
    for part in plan.parts:
        if isinstance(part, Call):
            job = script.job(part)
            function, given = job.function, job.variables[: len(script.parameters(job.function))]
        else:
            disc = [("n", stacks[part.src][-1])] if "move(n, " in script.source else []
            function, given = "move", (*disc, ("src", PEG_NAMES[part.src]), ("dst", PEG_NAMES[part.dst]))
        lines.append(f"{function}({', '.join(_literal(name, value, language) for name, value in given)})")
        part.carry(stacks)
    return lines


def _blanks(script: Script, puzzle: Puzzle, language: str) -> dict[str, object]:
    stacks = [", ".join(f'"{puzzle.rules.label(disc)}"' for disc in stack) for stack in puzzle.start]
    written = {"python": "[{}]", "c": "{{{}}}", "java": "{{{}}}"}[language]
    arrows = " ".join(PEG_NAMES[src] + PEG_NAMES[dst] for src, dst in sorted(puzzle.rules.arrows(puzzle.pegs)))
    names = script.parameters("solve") if script.is_loop else []
    typed = [f"{type_of(name, language)} {name}" for name in names]
    return {
        "PEGS": f'"{PEG_NAMES[: puzzle.pegs]}"',
        "STACKS": ", ".join(written.format(stack or ("0" if language == "c" else "")) for stack in stacks),
        "HEIGHTS": ", ".join(str(len(stack)) for stack in puzzle.start),
        "ROOM": puzzle.discs + 1,
        "ROWS": puzzle.pegs + 1,
        "ARROWS": f'"{arrows}"',
        "NAMES": ", ".join(names),
        "PARAMETERS": ", ".join(typed),
        "FIELDS": " ".join(f"{each};" for each in typed),
        "COPIES": " ".join(f"t.{name} = {name};" for name in names),
    }


def whole_program(script: Script, puzzle: Puzzle, solution: Route, language: str) -> str:
    """The listing as a complete program in Python, C or Java."""
    blanks, main = _blanks(script, puzzle, language), _main(script, solution, language)
    helpers = (getattr(helper, language) for used, helper in _HELPERS.items() if re.search(used, script.source))
    pieces = [re.sub(r"\$([A-Z]+)", lambda blank: str(blanks[blank[1]]), helper) for helper in helpers if helper]
    pieces.append("\n".join(line.text for line in listing(script.source, language)))
    if language == "python":
        opening = ["import sys\nsys.setrecursionlimit(10_000)"] if puzzle.discs > _DEEP else []
        return "\n\n".join([*opening, *pieces, "\n".join(main)]).rstrip() + "\n"
    calls = "".join(f"  {line};\n" for line in main)
    if language == "c":
        opening = ["#include <stdio.h>" + ("\n#include <string.h>" if "allowed(" in script.source else "")]
        return "\n\n".join([*opening, *pieces, f"int main(void) {{\n{calls}  return 0;\n}}\n"])
    members = "\n\n".join([*pieces, f"public static void main(String[] args) {{\n{calls}}}"])
    # Not public, so that the file may have any name.
    return f"class Main {{\n{indent(members, '  ')}\n}}\n"
