"""Makes a program that Turbo C, Dev-C++ or Visual Studio accepts into one that clang does too."""

import ast
import re
from collections.abc import Iterator

from hanoi.judge.languages.c.compiler import HOME, TOOLS
from hanoi.judge.languages.c.syntax import (
    MAIN_NAMES,
    CFunction,
    Edit,
    edited,
    functions_in,
    on_one_line,
    only_code,
    parsed,
    text_of,
    within,
)

OWN = "_of_the_program"
"""Goes after a name that the library has too."""
_UNTYPED_FUNCTION = re.compile(rb"(?:\A|[;}>]|^[ \t]*#.*$)\s*+(?=\w+\s*+\([^(){};]*+\)(?:[^(){};]++;)*+\s*+\{)", re.M)
_WIDE_SPACE = re.compile("\xa0|\u3000".encode())
MAIN = re.compile(rb"\b(?:main|_tmain)(?=\s*\()")
_CLASH = re.compile(
    r"error: (?:reference to|call to|redefinition of|conflicting types for|static declaration of|typedef redefinition"
    r" of) '(\w+)'.*\n(?:.*note: .*\n)*?" + re.escape(TOOLS) + r".*note: (?:candidate|previous)"
)
_WRONG_WIDTH = re.compile(
    r"specifies type '(?:unsigned )?(?:int|long|long long)' but the argument has type [^*\n]*\b(?:int|long)'.*\n"
    r'fix-it:"([^"]+)":\{(\d+):(\d+)-\d+:(\d+)\}:"(%[^"]*)"'
)


def readable(source: bytes) -> bytes:
    """Code from a web page has no-break spaces. A function with no type returns an int, as it did before 1999."""
    source = edited(source, (Edit(*found.span(), " ") for found in _WIDE_SPACE.finditer(only_code(source))))
    code, depth, edits = only_code(source), 0, []
    braces = iter(re.finditer(rb"[{}]", code))
    brace = next(braces, None)
    for found in _UNTYPED_FUNCTION.finditer(code):
        while brace and brace.start() < found.end():
            depth, brace = depth + (1 if brace[0] == b"{" else -1), next(braces, None)
        if not depth:
            edits.append(Edit(found.end(), found.end(), "int "))
    return edited(source, edits)


def _usual_main(function: CFunction) -> Iterator[Edit]:
    """Students end with `return 1` as gladly as with `return 0`, so only an earlier return can be a failure."""
    if (kind := function.node.child_by_field_name("type")) and kind.text == b"void":
        yield Edit(kind.start_byte, kind.end_byte, "int")
    last = [each for each in function.body.named_children if each.type != "comment"][-1:]
    for each in within(function.body, ["return_statement"], skipping=["lambda_expression"]):
        if not each.named_children:
            yield Edit(each.end_byte - 1, each.end_byte - 1, " 0")
        elif each in last and (value := each.named_children[0]).type == "number_literal":
            yield Edit(value.start_byte, value.end_byte, "0")


def _has_clear_head(function: CFunction) -> bool:
    return not any(part.has_error for part in function.node.children if part != function.body)


def _prototypes(source: bytes, functions: list[CFunction]) -> Iterator[Edit]:
    """In C a function may be called above its definition."""
    known: set[str] = set()
    for caller in functions:
        known.add(text_of(caller.name))
        called = {text_of(each.children[0]) for each in within(caller.body, ["call_expression"])}
        for callee in (each for each in functions if text_of(each.name) in called - known and _has_clear_head(each)):
            known.add(name := text_of(callee.name))
            is_old = not all(each.kind for each in callee.parameters)
            head = on_one_line(
                source[callee.node.start_byte : callee.name.end_byte if is_old else callee.body.start_byte]
            )
            if not re.search(rf"\b{name}\b", on_one_line(source[: caller.node.start_byte])):
                yield Edit(caller.node.start_byte, caller.node.start_byte, f"{head}{'()' if is_old else ''}; ")


def adapted(source: bytes, is_cpp: bool) -> bytes:
    source = re.sub(rb"%([-0-9]*)I64", rb"%\1ll", readable(source))
    functions = functions_in(root := parsed(source, is_cpp))
    edits = [] if is_cpp else list(_prototypes(source, functions))
    if is_cpp and not re.search(rb"#\s*include|\bmain\b", only_code(source)):
        # An online judge puts this above the part that the student writes.
        first = [each.start_byte for each in root.named_children if not each.type.startswith(("comment", "preproc"))]
        edits += (Edit(start, start, "using namespace std; ") for start in first[:1])
    edits += (edit for each in functions if text_of(each.name) in MAIN_NAMES for edit in _usual_main(each))
    return edited(source, edits)


def _argument(value: object, kind: str, number: int) -> tuple[str, str]:
    """As the parameter's type wants it, with what must come before the call."""
    if isinstance(value, list):
        items = f"{{{', '.join(map(str, value))}}}"
        items = f"(std::deque<int>{items})" if "stack" in kind else items
        return f"{kind.rstrip('& ')} peg{number}{items}; ", f"peg{number}"
    if isinstance(value, str) and re.search(r"string|char *[*\[]", kind):
        return f'char peg{number}[99] = "{value}"; ', f"peg{number}"
    if re.search(r"[*\[]", kind):
        # Nothing says what it is to point at, so this is left for the compiler to refuse.
        return "", "?"
    return "", repr(value)


def _calling(call: str, functions: list[CFunction]) -> str:
    """`call` is written in Python, as in `print(count(3))`."""
    node = ast.parse(call, mode="eval").body
    assert isinstance(node, ast.Call)
    is_printed = ast.unparse(node.func) == "print"
    node = node.args[0] if is_printed else node
    assert isinstance(node, ast.Call)
    callee, values = ast.unparse(node.func), list(map(ast.literal_eval, node.args))
    named = [each for each in functions if text_of(each.name) == callee.rpartition(".")[2]]
    function = min(named, key=lambda each: abs(len(each.parameters) - len(values)))
    parts = [
        _argument(value, each.kind, at)
        for at, (value, each) in enumerate(zip(values, function.parameters, strict=False))
    ]
    text = f"{callee}({', '.join(argument for _, argument in parts)})"
    if is_printed and text_of(function.node.child_by_field_name("type")) != "void":
        text = f'printf("%.0Lf\\n", (long double){text})'
    return f"{''.join(before for before, _ in parts)}{text};"


def with_main(copy: bytes, source: bytes, call: str, is_cpp: bool) -> bytes:
    """A file that only defines its function gets a main, which makes the call. `copy` may be the traced source."""
    code = only_code(copy)
    if not call and MAIN.search(code):
        return copy
    statements = _calling(call, functions_in(parsed(source, is_cpp))) if call else ""
    renamed = edited(copy, (Edit(*found.span(), "hanoi_own_main") for found in MAIN.finditer(code)))
    return renamed + f"\n\nsigned main(void) {{ {statements} return 0; }}\n".encode()


def repaired(source: bytes, name: str, said: str) -> bytes:
    """Mends what is an error only here, by what the compiler said.

    Every program gets all the usual headers, so its own `count` or `stack` may meet the library's. And a PC forgives
    `%d` for a long long, which WebAssembly does not.
    """
    starts = [0, *(found.end() for found in re.finditer(b"\n", source))]
    edits = [
        Edit(starts[int(line) - 1] + int(first) - 1, starts[int(line) - 1] + int(last) - 1, text)
        for file, line, first, last, text in set(_WRONG_WIDTH.findall(said))
        if file == HOME + name
    ]
    code = re.sub(rb"(?m)^[ \t]*#[ \t]*include.*", lambda found: b" " * len(found[0]), only_code(source))
    for clash in set(_CLASH.findall(said)):
        uses = re.finditer(rb"(?<!std::)\b%s\b" % clash.encode(), code)
        edits += (
            Edit(*found.span(), f"{clash}{OWN}") for found in uses if not code.endswith((b".", b"->"), 0, found.start())
        )
    return edited(source, edits)
