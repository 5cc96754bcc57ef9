"""Runs one call of a listing, without running the calls that it makes.

A listing may use `if`, `return`, assignments, its own functions and `move`; or one `while` with `push` and `pop`.
The helpers in its expressions, such as `best_k`, are answered at once and not stepped into.
"""

import ast
from collections.abc import Iterator
from functools import cache, lru_cache
from types import CodeType
from typing import Any, NamedTuple

from hanoi.core.history.route import Call, Hop, Recursion
from hanoi.core.numbers import brief
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.solve.frame_stewart import best_parking, fewest_moves
from hanoi.core.trace.trace import MomentKind, Values

_BOTTOMS = ("1", "n - k")
"""The size arguments by which a listing means the bottom part of a tower. Any other argument means the top."""


class ScriptCall(NamedTuple):
    """A call to be run, or a task for one turn of the loop."""

    function: str
    variables: tuple[tuple[str, Any], ...]
    is_bottom: bool = False
    parked: int | None = None
    """How many discs to park (the listing's k), if the class chose that itself."""

    @property
    def n(self) -> int:
        return int(self.variables[0][1])


class Own(NamedTuple):
    """An event of the call itself, such as a line or a move, rather than of a call that it makes."""

    kind: MomentKind
    line: int
    values: Values
    hop: Hop | None = None
    remark: Phrase | None = None
    pushed: tuple[ScriptCall, ...] | None = ()
    """What this turn of the loop has pushed so far; None while its own task is still on the stack."""


class Size(NamedTuple):
    moments: int = 1
    moves: int = 0
    calls: int = 0
    depth: int = 0


def total(sizes: list[Size]) -> Size:
    moments, moves, calls, depths = zip(Size(0), *sizes, strict=True)
    return Size(sum(moments), sum(moves), sum(calls), max(depths))


@cache
def _compiled(expression: ast.expr) -> CodeType:
    return compile(ast.Expression(expression), "listing", "eval")


_text = cache(ast.unparse)


def _shown(variables: dict[str, Any]) -> Values:
    return _as_text(*variables.items())


@lru_cache(maxsize=64)
def _as_text(*variables: tuple[str, Any]) -> Values:
    """The variables as they are shown. It is cached so that the lines of a call share one copy."""
    return tuple((name, str(value)) for name, value in variables)


def _why_k(n: int, k: int, pegs: int) -> Phrase:
    if n == 1:
        return Phrase("One disc needs no parking: k = 0")
    parked, rest = fewest_moves(k, pegs), fewest_moves(n - k, pegs - 1)
    costs = {"k": k, "parked": brief(parked, 7), "rest": brief(rest, 7), "cost": brief(2 * parked + rest, 7)}
    if k == best_parking(n, pegs):
        return Phrase("k = {k} costs least: 2 × {parked} + {rest} = {cost}", **costs)
    return Phrase("We chose k = {k}, which costs 2 × {parked} + {rest} = {cost}", **costs)


class Script:
    def __init__(self, method: Recursion, pegs: int, base: int, is_loop: bool) -> None:
        self.source = (method.loop(pegs) if is_loop else method.source(pegs, base)).strip()
        self.is_loop, self.discs_per_size = is_loop, method.discs_per_size
        self._functions = {node.name: node for node in ast.parse(self.source).body if isinstance(node, ast.FunctionDef)}
        self._is_directed = "allowed(" in self.source
        self._helpers = {
            "allowed": lambda src, dst: len(method.hops(PEG_NAMES.index(src), PEG_NAMES.index(dst))) == 1,
            "best_k": best_parking,
            "third": lambda src, dst: min(set("ABC") - {src, dst}),
            "spare": lambda src, dst, usable: min(set(usable) - {src, dst}, default=dst),
            "omit": lambda usable, peg: usable.replace(peg, ""),
        }
        self._sizes: dict[object, Size] = {}

    def parameters(self, function: str) -> list[str]:
        return [argument.arg for argument in self._functions[function].args.args]

    def job(self, call: Call, parked: int | None = None) -> ScriptCall:
        function, n = next(iter(self._functions)), call.discs if self.is_loop else call.sizes
        pegs = {"src": call.src, "dst": call.dst, "via": call.spare[0] if call.spare else 0}
        known = {name: PEG_NAMES[peg] for name, peg in pegs.items()} | {"n": n}
        known["pegs"] = "".join(PEG_NAMES[peg] for peg in call.pegs)
        whole = [("whole", n)] if "whole" in self.source else []
        return ScriptCall(
            function, (*((name, known[name]) for name in self.parameters(function)), *whole), parked=parked
        )

    def last_test(self) -> Own:
        """The event of the loop's last test, which finds the stack empty."""
        return Own(MomentKind.LINE, self._loop().lineno, (), remark=Phrase("The stack is empty, so the loop ends"))

    def _loop(self) -> ast.While:
        return next(node for node in self._functions["solve"].body if isinstance(node, ast.While))

    def body(self, job: ScriptCall) -> tuple[Own | ScriptCall, ...]:
        return _body(self, job)

    def _run_body(self, job: ScriptCall) -> tuple[Own | ScriptCall, ...]:
        variables = dict(job.variables)
        if self.is_loop:
            loop, pushed = self._loop(), list[ScriptCall]()
            own = [Own(MomentKind.LINE, node.lineno, (), pushed=None) for node in (loop, loop.body[0])]
            for entry in self._run(loop.body[1:], job, variables):
                if isinstance(entry, Own):
                    own.append(entry._replace(pushed=tuple(pushed)))
                elif entry.n:
                    pushed.append(entry)
            return (*own, *reversed(pushed))
        function = self._functions[job.function]
        entries: list[Own | ScriptCall] = [Own(MomentKind.CALL, function.lineno, _shown(variables))]
        line = function.lineno
        for entry in self._run(function.body, job, variables):
            entries.append(entry)
            if isinstance(entry, Own):
                line = entry.line
                if entry.kind is MomentKind.RETURN:
                    return tuple(entries)
        return (*entries, Own(MomentKind.RETURN, line, _shown(variables)))

    def _run(
        self, statements: list[ast.stmt], job: ScriptCall, variables: dict[str, Any]
    ) -> Iterator[Own | ScriptCall]:
        def value(expression: ast.expr) -> Any:
            return eval(_compiled(expression), self._helpers, variables)

        for statement in statements:
            line = Own(MomentKind.LINE, statement.lineno, _shown(variables))
            match statement:
                case ast.If(test, body, orelse):
                    holds = value(test)
                    yield line._replace(remark=self._verdict(_text(test), holds, variables))
                    yield from self._run(body if holds else orelse, job, variables)
                case ast.Return():
                    yield from (line, line._replace(kind=MomentKind.RETURN))
                case ast.Assign([ast.Name("k")], expression):
                    variables["k"] = job.parked or value(expression)
                    yield line._replace(remark=_why_k(job.n, variables["k"], len(variables["pegs"])))
                case ast.Assign([ast.Name(name)], expression):
                    variables[name] = value(expression)
                    yield line
                case ast.Expr(ast.Call(ast.Name("move"), [*_, src, dst])):
                    hop = Hop(PEG_NAMES.index(value(src)), PEG_NAMES.index(value(dst)))
                    yield from (line, line._replace(kind=MomentKind.MOVE, hop=hop))
                case ast.Expr(ast.Call(ast.Name(name), arguments)):
                    function = job.function if name == "push" else name
                    given = tuple(zip(self.parameters(function), map(value, arguments), strict=True))
                    yield line
                    yield ScriptCall(function, given + job.variables[len(given) :], _text(arguments[0]) in _BOTTOMS)
                case _:
                    raise NotImplementedError(_text(statement))

    def _verdict(self, test: str, holds: bool, variables: dict[str, Any]) -> Phrase:
        if test in ("n == 0", "n == 1") and not self.is_loop:
            if holds:
                return Phrase("n is {n}: this is the base case", n=variables["n"])
            return Phrase("n is {n}, so this is not the base case", n=variables["n"])
        return Phrase("The test is true") if holds else Phrase("The test is false")

    def _shape(self, job: ScriptCall) -> object:
        """A key shared by calls that run the same lines, whatever their pegs are called."""
        if self._is_directed:
            return job.variables
        return (
            job.function,
            job.parked,
            *(len(value) if isinstance(value, str) else value for _, value in job.variables),
        )

    def size(self, entry: Own | ScriptCall) -> Size:
        if isinstance(entry, Own):
            return Size(1, entry.kind is MomentKind.MOVE)
        if known := self._sizes.get(self._shape(entry)):
            return known
        # This is a loop and not a recursion, since calls nest a thousand deep.
        waiting = [entry]
        while waiting:
            body = self.body(waiting[-1])
            unknown = (part for part in body if isinstance(part, ScriptCall) and self._shape(part) not in self._sizes)
            if inner := next(unknown, None):
                waiting.append(inner)
            else:
                moments, moves, calls, depth = total([self.size(part) for part in body])
                self._sizes[self._shape(waiting.pop())] = Size(moments, moves, calls + 1, depth + 1)
        return self.size(entry)


_body = lru_cache(maxsize=1 << 12)(Script._run_body)
"""One cache of call bodies serves all scripts, so that they have one limit."""
script = lru_cache(maxsize=8)(Script)
