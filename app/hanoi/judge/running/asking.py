"""The ways in which a program that counts may be given its discs and pegs."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.judge.running.calling import entries_of
from hanoi.judge.running.outline import SourceOutline
from hanoi.judge.running.resizing import resized
from hanoi.judge.running.task import ProgramTask, filled
from hanoi.judge.sandbox.record import RunRequest

_INPUTS = (
    "{discs}",
    *("{discs} {pegs}", "{pegs} {discs}", "{discs}\n{pegs}", "{pegs}\n{discs}"),
    # The number of cases comes first, or a zero ends them.
    *("1\n{discs}", "1\n{discs} {pegs}", "1\n{pegs} {discs}", "{discs}\n0"),
)
_MOST_OF_A_KIND = 4


class Case(NamedTuple):
    discs: int
    pegs: int


class Way(NamedTuple):
    request: Callable[[Sequence[Case]], RunRequest]
    takes_pegs: bool = False
    is_asked_for: bool = False
    """Whether it goes through the program's input. Any other way is a guess."""
    can_repeat: bool = False
    """Whether one request can hold several cases."""


def _by_input(request: RunRequest, pattern: str) -> Way:
    def typed(cases: Sequence[Case]) -> RunRequest:
        return request._replace(typed="\n".join(filled(pattern, *case) for case in cases))

    return Way(typed, "{pegs}" in pattern, is_asked_for=True, can_repeat=pattern.startswith("{"))


def _by_call(request: RunRequest, call: Callable[[int, int], str], takes_pegs: bool = False) -> Way:
    return Way(lambda cases: request._replace(call=f"print({call(*cases[0])})"), takes_pegs)


def _by_its_own_number(request: RunRequest, outline: SourceOutline) -> Iterator[Way]:
    """For `n = 5` or `print(count(5))`."""

    def rewriting(change: Callable[[int], str | None]) -> Way:
        return Way(lambda cases: request._replace(source=change(cases[0].discs) or request.source))

    constants = (node.value for node in ast.walk(outline.tree) if isinstance(node, ast.Constant))
    numbers = sorted({each for each in constants if type(each) is int and each > 1}, reverse=True)
    takers = [(each, each.parameters[0]) for each in outline.functions if len(each.parameters) == 1]
    changes = (partial(resized, outline, *taker, old) for taker in (*takers, (None, None)) for old in numbers)
    yield from map(rewriting, [change for change in changes if change(1)][:_MOST_OF_A_KIND])


def _by_its_functions(request: RunRequest, outline: SourceOutline) -> Iterator[Way]:
    functions = [each for each in outline.functions if isinstance(each.owner, ast.Module)]
    # One that no other calls is the likeliest to give the answer.
    for function in sorted(functions, key=lambda each: bool(outline.calls_of(each)))[:_MOST_OF_A_KIND]:
        needed = len(function.parameters) - len(function.defaults)
        for arguments in {1: ["{discs}"], 2: ["{discs}, {pegs}", "{pegs}, {discs}"]}.get(needed, []):
            yield _by_call(request, partial(filled, f"{function.name}({arguments})"), needed == 2)
    for entry in entries_of(outline)[:_MOST_OF_A_KIND]:
        if entry.pegs or "(" in entry.callee:
            yield _by_call(request, lambda discs, _, entry=entry: entry.call(discs, range(len(entry.pegs))))  # type: ignore[misc]


def ways_to_ask(request: RunRequest, task: ProgramTask, reads_input: bool) -> Iterator[Way]:
    """The likeliest first."""
    if reads_input and task.typed is not None:
        pattern = task.typed if "{discs}" in task.typed else re.sub(r"\b[0-9]+\b", "{discs}", task.typed, count=1)
        yield _by_input(request, pattern)
    elif reads_input:
        yield from (_by_input(request, pattern) for pattern in _INPUTS)
    else:
        outline = SourceOutline(request)
        yield from _by_its_own_number(request, outline)
        yield from _by_its_functions(request, outline)
