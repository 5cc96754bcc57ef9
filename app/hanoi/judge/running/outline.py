"""What can be seen in a program without running it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from hanoi.judge.languages.choice import is_compiled, syntax_tree
from hanoi.judge.reading.vocabulary import GOALS, SOURCES
from hanoi.judge.sandbox.record import RunRequest

_SIZE_NAME = re.compile(r"n|h|.*(dis[ckq]|ring|plate|height|level|layer|size|盘|层).*|num(ber)?|count|depth", re.I)
_NOT_A_SIZE = re.compile("move|step", re.I)
_MORE_SOURCES = {"fr", "frm", "fro", "s", "f", "here", "orig", "ori", "org", "origem", "init", "current"}
_MORE_GOALS = {"d", "t", "there", "tgt", "tar", "dist", "aim", "stop"}

Definition = ast.FunctionDef | ast.Lambda


def is_size_name(name: str) -> bool:
    return bool(_SIZE_NAME.fullmatch(name)) and not _NOT_A_SIZE.search(name)


def role_of(name: str) -> str:
    """ "source", "goal" or nothing. A name settles only what the moves leave open."""
    words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+|[^\W\d_A-Za-z]+", name.rstrip("柱塔杆"))}
    bare = re.sub("(peg|rod|pole|tower|stack|pillar)s?$", "", "".join(sorted(words))) if len(words) == 1 else ""
    words = {word for word in words if len(word) > 1 or len(words) == 1} | {bare}
    is_source, is_goal = bool(words & (SOURCES | _MORE_SOURCES)), bool(words & (GOALS | _MORE_GOALS))
    return "" if is_source == is_goal else "source" if is_source else "goal"


def called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def mentions(node: ast.AST, name: str) -> bool:
    return any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node))


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    node: Definition
    owner: ast.AST
    """The module, class or function that it is defined in."""

    @cached_property
    def parameters(self) -> list[str]:
        names = [each.arg for each in (*self.node.args.posonlyargs, *self.node.args.args)]
        return names[1:] if names[:1] in (["self"], ["cls"]) else names

    @property
    def defaults(self) -> dict[str, ast.expr]:
        return dict(zip(reversed(self.parameters), reversed(self.node.args.defaults), strict=False))

    @property
    def calls(self) -> list[ast.Call]:
        return [each for each in ast.walk(self.node) if isinstance(each, ast.Call)]

    @cached_property
    def own_calls(self) -> list[ast.Call]:
        """A method such as `self.pegs.move()` is not the function `move`."""
        named = [call for call in self.calls if called_name(call) == self.name]
        if isinstance(self.owner, ast.ClassDef):
            own = ("self", "cls", self.owner.name)
            return [call for call in named if getattr(getattr(call.func, "value", None), "id", "") in own]
        return [call for call in named if isinstance(call.func, ast.Name)]

    def _steps(self, parameter: str) -> list[ast.BinOp]:
        given = (self.argument(call, parameter) for call in self.own_calls)
        return [each for each in given if isinstance(each, ast.BinOp) and getattr(each.left, "id", "") == parameter]

    def is_stepped(self, parameter: str) -> bool:
        """Whether it counts, as a size or a depth does."""
        return any(isinstance(each.right, ast.Constant) for each in self._steps(parameter))

    @cached_property
    def counter(self) -> str | None:
        """The parameter that its calls of itself count down."""
        falling = [name for name in self.parameters if any(isinstance(each.op, ast.Sub) for each in self._steps(name))]
        return next(filter(self.is_stepped, falling), None)

    def assigns(self, names: Sequence[str]) -> bool:
        stored = (each for each in ast.walk(self.node) if isinstance(each, ast.Name))
        return any(each.id in names and isinstance(each.ctx, ast.Store) for each in stored)

    def own_calls_at(self, line: int) -> list[ast.Call]:
        return [call for call in self.own_calls if call.lineno <= line <= (call.end_lineno or line)]

    def argument(self, call: ast.Call, parameter: str) -> ast.expr | None:
        given = dict(zip(self.parameters, call.args, strict=False)) | {each.arg: each.value for each in call.keywords}
        return given.get(parameter, self.defaults.get(parameter))

    def tests_of(self, parameter: str) -> list[int]:
        """The lines that ask about it."""
        asked = (getattr(each, "test", None) or getattr(each, "subject", None) for each in self._decisions())
        return sorted({test.lineno for test in asked if test and mentions(test, parameter)})

    def _decisions(self) -> Iterator[ast.AST]:
        return (each for each in ast.walk(self.node) if isinstance(each, (ast.If, ast.IfExp, ast.While, ast.Match)))

    @property
    def decides(self) -> bool:
        return any(self._decisions()) or any(isinstance(each, (ast.BoolOp, ast.Try)) for each in ast.walk(self.node))

    def lines_naming(self, names: Sequence[str]) -> set[int]:
        """Where two of them are used, outside its calls of itself."""
        inside = {id(each) for call in self.own_calls for each in ast.walk(call)}
        counts: dict[int, int] = defaultdict(int)
        for each in ast.walk(self.node):
            if isinstance(each, ast.Name) and each.id in names and id(each) not in inside:
                counts[each.lineno] += isinstance(each.ctx, ast.Load)
        return {line for line, count in counts.items() if count > 1}


class SourceOutline:
    def __init__(self, request: RunRequest) -> None:
        self.source, self.tree = syntax_tree(request.name, request.source)
        self.is_compiled = is_compiled(request)

    @cached_property
    def may_hide_pegs(self) -> bool:
        """Whether it may move discs in arrays or objects of its own. Only in Python are all of those watched."""
        nodes = ast.walk(self.tree) if self.is_compiled else ()
        return any(
            (isinstance(each, (ast.Subscript, ast.Attribute)) and isinstance(each.ctx, ast.Store))
            or (isinstance(each, ast.Call) and called_name(each) in ("append", "pop"))
            for each in nodes
        )

    @cached_property
    def scopes(self) -> dict[ast.AST, ast.AST]:
        """For each node, the function, class or module around it."""
        scopes: dict[ast.AST, ast.AST] = {}
        for node in ast.walk(self.tree):
            is_scope = isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef, ast.Lambda))
            scopes.update(dict.fromkeys(ast.iter_child_nodes(node), node if is_scope else scopes[node]))
        return scopes

    @cached_property
    def functions(self) -> list[Function]:
        found = []
        for node in ast.walk(self.tree):
            if isinstance(node, ast.FunctionDef):
                found.append(Function(node.name, node, self.scopes[node]))
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                found.append(Function(getattr(node.targets[0], "id", ""), node.value, self.scopes[node]))
        return found

    @property
    def repeats(self) -> bool:
        """Whether it may work its moves out. With no loop, import or recursion they can only be typed out."""
        kinds = (ast.For, ast.While, ast.comprehension, ast.Import, ast.ImportFrom)
        if not self.tree.body or any(isinstance(node, kinds) for node in ast.walk(self.tree)):
            return True
        try:
            TopologicalSorter({each.name: map(called_name, each.calls) for each in self.functions}).prepare()
        except CycleError:
            return True
        return False

    def is_assigned_in(self, scope: ast.AST, name: str) -> bool:
        stored = (node for node in ast.walk(scope) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        return any(node.id == name and self.scopes[node] is scope for node in stored)

    def function_at(self, name: str, line: int) -> Function | None:
        """A decorated function begins at its first decorator."""
        for function in self.functions:
            first = min(each.lineno for each in (function.node, *getattr(function.node, "decorator_list", ())))
            if name in (function.name, "<lambda>") and first == line:
                return function
        return None

    def calls_of(self, function: Function) -> list[ast.Call]:
        """From outside itself."""
        name = getattr(function.owner, "name", "") if function.name == "__init__" else function.name
        own = set(function.own_calls)
        calls = (node for node in ast.walk(self.tree) if isinstance(node, ast.Call))
        return [call for call in calls if called_name(call) == name and call not in own]

    def lines_printing_in_a_loop(self) -> set[int]:
        inside = (each for loop in ast.walk(self.tree) if isinstance(loop, ast.For) for each in ast.walk(loop))
        return {each.lineno for each in inside if isinstance(each, ast.Call) and called_name(each) == "print"}

    def statement_at(self, line: int) -> ast.stmt | None:
        """The innermost."""
        statements = (node for node in ast.walk(self.tree) if isinstance(node, ast.stmt))
        return next(
            (each for each in reversed(list(statements)) if each.lineno <= line <= (each.end_lineno or 0)), None
        )
