"""Move lists as streams of text, in constant memory however long the solution is."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

from hanoi.core.history.route import Part, Route
from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.rules.base import Rules
from hanoi.files.pictures import picture

_Block = TypeVar("_Block")
_Named = list[tuple[str, str, str]]
_LONGEST_BLOCK = 2048


def _named(move: Move, rules: Rules) -> tuple[str, str, str]:
    return rules.label(move.disc), PEG_NAMES[move.src], PEG_NAMES[move.dst]


def _lines(moves: _Named) -> str:
    return "".join([f"disc {disc}: {src} -> {dst}\n" for disc, src, dst in moves])


def _blocks(route: Route, rules: Rules, span: range, write: Callable[[_Named], _Block]) -> Iterator[_Block]:
    """The moves in `span`, a small sub-tower at a time. The same ones recur, so each is written only once."""

    @lru_cache(maxsize=256)
    def block(part: Part, discs: tuple[int, ...]) -> _Block:
        alone = Route(tuple(discs if peg == part.src else () for peg in range(len(route.start))), (part,))
        return write([_named(step.move, rules) for step in alone.walk() if step.move])

    stacks = route.stacks()
    for frame, _ in route.unfold(
        stacks, span.start, lambda first, call: call.length <= min(_LONGEST_BLOCK, span.stop - first)
    ):
        if frame.first >= span.stop:
            return
        yield block(frame.part, tuple(stacks[frame.part.src][-frame.part.discs :]))


def _text(route: Route, rules: Rules, span: range) -> Iterator[str]:
    return _blocks(route, rules, span, _lines)


def _json(route: Route, rules: Rules, span: range) -> Iterator[str]:
    quote = '"' if rules.shades > 1 else ""

    def items(moves: _Named) -> str:
        return ", ".join([f'[{quote}{disc}{quote}, "{src}", "{dst}"]' for disc, src, dst in moves])

    yield "["
    for index, block in enumerate(_blocks(route, rules, span, items)):
        yield f", {block}" if index else block
    yield "]\n"


def _csv(route: Route, rules: Rules, span: range) -> Iterator[str]:
    yield "move,disc,from,to\n"
    done = span.start
    for rows in _blocks(route, rules, span, lambda moves: [",".join(move) for move in moves]):
        yield "".join([f"{number},{row}\n" for number, row in enumerate(rows, done + 1)])
        done += len(rows)


def _pictures(route: Route, rules: Rules, span: range) -> Iterator[str]:
    for step in route.walk(span.start):
        if step.number == span.start:
            yield picture(step.position, rules)
        if step.move is None or step.number >= span.stop:
            return
        after = rules.after(step.position, step.move.src, step.move.dst)
        yield f"\n{_lines([_named(step.move, rules)])}{picture(after, rules)}"


MOVE_FORMATS: dict[str, Callable[[Route, Rules, range], Iterator[str]]] = {
    "text": _text,
    "json": _json,
    "csv": _csv,
    "pictures": _pictures,
}
