"""Writes the call for a file that only defines its function."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.judge.running.outline import Function, SourceOutline, called_name, is_size_name, mentions, role_of

_FEWEST_PEGS = 2
_USUAL_PEGS = 3


class EntryPoint(NamedTuple):
    """How to call it."""

    callee: str
    parameters: tuple[str, ...]
    """Those that must be given."""
    size: str | None
    pegs: tuple[str, ...]
    """In the order source, spares, goal, as far as the names tell."""
    spelling: str
    """letters, lists, from-0 or from-1."""

    def call(self, discs: int, order: Sequence[int]) -> str:
        """`order` gives the board's peg for each of `pegs`."""
        tower = list(range(discs, 0, -1))
        spellings: dict[str, list[object]] = {
            "letters": [PEG_NAMES[peg] for peg in order],
            "lists": [tower, *[[]] * (len(order) - 1)],
            "from-0": list(order),
            "from-1": [peg + 1 for peg in order],
        }
        values = dict(zip(self.pegs, spellings[self.spelling], strict=False)) | {self.size or "": discs}
        return f"{self.callee}({', '.join(repr(values.get(name, [])) for name in self.parameters)})"


def _size(function: Function) -> str | None:
    if function.counter:
        return function.counter
    plain = function.parameters if len(function.parameters) in (1, _USUAL_PEGS + 1) else []
    return next(filter(is_size_name, function.parameters), plain[0] if plain else None)


def _methods_used(outline: SourceOutline, names: Sequence[str]) -> set[str]:
    used = (node for node in ast.walk(outline.tree) if isinstance(node, ast.Attribute))
    return {node.attr for node in used if getattr(node.value, "id", "") in names}


def _spelling(outline: SourceOutline, pegs: Sequence[str]) -> str:
    if "pop" in _methods_used(outline, pegs):
        return "lists"
    nodes = list(ast.walk(outline.tree))
    for node in nodes:
        if isinstance(node, ast.BinOp) and sum(mentions(node, peg) for peg in pegs) > 1:
            numbers = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
            if 6 in numbers or isinstance(node.op, ast.BitXor):
                return "from-1"
            if 3 in numbers:
                return "from-0"
    hints = {
        ast.unparse(each.annotation)
        for each in nodes
        if isinstance(each, ast.arg) and each.arg in pegs and each.annotation
    }
    return "from-1" if hints == {"int"} else "letters"


def _entry(outline: SourceOutline, function: Function) -> EntryPoint | None:
    callee, size = function.name, _size(function)
    if isinstance(function.owner, ast.ClassDef):
        makers = [each for each in outline.functions if each.owner is function.owner and each.name == "__init__"]
        if any(len(each.parameters) > len(each.defaults) for each in makers) or callee.startswith("__"):
            return None
        callee = f"{function.owner.name}().{callee}"
    elif not isinstance(function.owner, ast.Module):
        return None
    needed = [name for name in function.parameters if name not in function.defaults]
    parameters = function.parameters[: max(len(needed), function.parameters.index(size) + 1 if size else 0)]
    pegs = [name for name in parameters if name != size]
    if len(pegs) > _USUAL_PEGS:
        # One that is only appended to collects the moves.
        pegs = [name for name in pegs if _methods_used(outline, [name]) != {"append"}] or pegs
        pegs = pegs if len(pegs) >= _USUAL_PEGS else [name for name in parameters if name != size][:_USUAL_PEGS]
    spelling = _spelling(outline, pegs)
    if (size is None and spelling != "lists") or 0 < len(pegs) < _FEWEST_PEGS or len(pegs) > len(PEG_NAMES):
        return None
    pegs.sort(key=lambda name: {"source": -1, "": 0, "goal": 1}[role_of(name)])
    return EntryPoint(callee, tuple(parameters), size, tuple(pegs), spelling)


def entries_of(outline: SourceOutline) -> list[EntryPoint]:
    """The likeliest first: a function that starts the recursion, then the recursive one, then any other."""
    recursive = {function.name for function in outline.functions if function.own_calls}

    def rank(function: Function) -> tuple[bool, bool, bool, bool]:
        starts = not function.own_calls and any(called_name(call) in recursive for call in function.calls)
        is_named = any(word in function.name.lower() for word in ("hano", "tower", "solve", "toh"))
        return not starts, len(function.own_calls) < 2, not is_named, bool(outline.calls_of(function))

    return [entry for function in sorted(outline.functions, key=rank) if (entry := _entry(outline, function))]
