"""Changes the number of discs where the program itself gives it, so that all the rest of it runs as it is."""

import ast

from hanoi.judge.running.outline import Function, SourceOutline, called_name, is_size_name

_PEGS = 3
_FURTHEST = 6
"""How many assignments and calls a number is followed through."""


def _stored(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _assigned(outline: SourceOutline, name: str) -> list[ast.expr]:
    values: list[ast.expr] = []
    for node in ast.walk(outline.tree):
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                several = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
                pairs = zip(target.elts, node.value.elts, strict=False) if several else [(target, node.value)]  # type: ignore[attr-defined]
                values += [value for each, value in pairs if _stored(each) == name]
    return values


def _arguments(outline: SourceOutline, function: Function, parameter: str) -> list[ast.expr]:
    return [given for call in outline.calls_of(function) if (given := function.argument(call, parameter))]


def _reads(node: ast.expr) -> bool:
    return any(_stored(each) in ("input", "stdin") for each in ast.walk(node) if isinstance(each, ast.expr))


def _origins(outline: SourceOutline, nodes: list[ast.expr], reach: int = _FURTHEST) -> set[ast.expr]:
    """The literals and the inputs that the values come from."""
    found: set[ast.expr] = set()
    for node in nodes if reach else ():
        earlier: list[ast.expr] = []
        if isinstance(node, (ast.Constant, ast.List)) or (_reads(node) and not isinstance(node, ast.BinOp)):
            found.add(node)
        elif isinstance(node, ast.BinOp):
            earlier = [node.left]
        elif isinstance(node, ast.Call) and called_name(node) in ("len", "int", "list", "reversed", "range"):
            earlier = [each for each in node.args if not isinstance(each, ast.UnaryOp)][:2]
        elif isinstance(node, (ast.Name, ast.Attribute)):
            name, scope = _stored(node), outline.scopes[node]
            around = next((each for each in outline.functions if each.node is scope), None)
            is_parameter = around and isinstance(node, ast.Name) and name in around.parameters
            earlier = _arguments(outline, around, name) if around and is_parameter else _assigned(outline, name)
        found |= _origins(outline, earlier, reach - 1)
    return found


def _numbers(node: ast.AST) -> list[object] | None:
    return [getattr(each, "value", None) for each in node.elts] if isinstance(node, ast.List) else None


def _starts(outline: SourceOutline, function: Function | None, parameter: str | None) -> list[ast.expr]:
    if function and parameter:
        return _arguments(outline, function, parameter)
    names = {node.id for node in ast.walk(outline.tree) if isinstance(node, ast.Name) and is_size_name(node.id)}
    return [value for name in names for value in _assigned(outline, name)]


def reads_its_size(outline: SourceOutline, function: Function | None, parameter: str | None) -> bool:
    """If so, a number in the code is only a default or a cap."""
    return any(map(_reads, _origins(outline, _starts(outline, function, parameter))))


def resized(
    outline: SourceOutline,
    function: Function | None,
    parameter: str | None,
    old: int,
    new: int,
    has_lists: bool = False,
) -> str | None:
    """None if the number can't be found. Every line keeps its place. `has_lists` says that its pegs are lists."""
    starts = _starts(outline, function, parameter)
    changes = {node: str(new) for node in _origins(outline, starts) if getattr(node, "value", None) == old}
    for node in ast.walk(outline.tree):
        for first in (0, 1):
            up, other = list(range(first, old + first)), list(range(first, new + first))
            # [0, 1, 2] and [1, 2, 3] may well be the pegs' names.
            is_tower = _numbers(node) == up[::-1] or (
                _numbers(node) == up and (has_lists or node in _origins(outline, starts))
            )
            if isinstance(node, ast.List) and old > 1 and is_tower:
                items = ", ".join(map(str, other if _numbers(node) == up else other[::-1]))
                changes[node] = f"{{{items}}}" if outline.is_compiled else f"[{items}]"
        if isinstance(node, ast.Call) and called_name(node) == "range" and changes:
            ends = [getattr(each, "value", None) for each in node.args]
            if ends[:2] == [old, 0]:
                changes[node.args[0]] = str(new)
            elif ends == [1, old + 1] and old != _PEGS:
                changes[node.args[1]] = str(new + 1)
    return _rewritten(outline, changes)


def _rewritten(outline: SourceOutline, changes: dict[ast.expr, str]) -> str | None:
    if not changes or any(node.lineno != node.end_lineno for node in changes):
        return None
    lines = outline.source.encode(errors="replace").split(b"\n")
    for node in sorted(changes, key=lambda node: -node.col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + changes[node].encode() + line[node.end_col_offset :]
    return b"\n".join(lines).decode()


def is_worked_out(outline: SourceOutline, function: Function, parameter: str) -> bool:
    """Whether it is first called with a sum or a difference."""
    return any(isinstance(each, ast.BinOp) for each in _arguments(outline, function, parameter))


def counts_from_zero(outline: SourceOutline, function: Function, parameter: str) -> bool:
    """Whether it is first called with one less than some number."""
    given = _arguments(outline, function, parameter)
    return any(isinstance(each, ast.BinOp) and isinstance(each.op, ast.Sub) for each in given)


def with_its_one_number(outline: SourceOutline, old: int, new: int) -> str | None:
    """For a program that holds the old number just once, whatever it is there for."""
    found = [node for node in ast.walk(outline.tree) if isinstance(node, ast.Constant) and node.value == old]
    return _rewritten(outline, {found[0]: str(new)}) if len(found) == 1 else None
