"""Judges a program's output, or a list of moves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Unpack

from hanoi.api.options import PuzzleOptions, as_typed, as_value_errors
from hanoi.core.slices import finish
from hanoi.files.disk import too_large
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.marking import finding
    from hanoi.judge.output import checking
    from hanoi.judge.output import options as typed_options


class Checked(NamedTuple):
    """The keys of `hanoi check --json`. Those that an unreadable text lacks are None."""

    verdict: str
    message: str
    moves: int | None
    legal_moves: int | None
    minimum: int | None
    line: int | None
    discs: int | None
    pegs: int | None
    start: str | None
    goal: str | None
    assumed: tuple[str, ...]
    skipped: int | None
    first_lost: int | None
    crash: str | None


def _line(move: str | Sequence[object]) -> str:
    match move:
        case str():
            return move.rstrip("\n")
        case [src, dst]:
            return f"{src} -> {dst}"
        case [disc, src, dst]:
            return f"disc {disc}: {src} -> {dst}"
    raise TypeError(f"a move is (src, dst) or (disc, src, dst), not {move!r}")


def check(
    moves: str | Iterable[str | Sequence[object]],
    discs: int | None = None,
    *,
    names: str | Sequence[object] | None = None,
    fields: str | None = None,
    lines: str | None = None,
    like: str | None = None,
    **options: Unpack[PuzzleOptions],
) -> Checked:
    """What is not given of the puzzle is taken from the moves, and listed in `assumed`."""

    def text() -> str:
        written, size = list[str](), 0
        for line in [moves] if isinstance(moves, str) else map(_line, moves):
            if (size := size + len(line) + 1) > checking.LARGEST_LIST:
                raise too_large(checking.LARGEST_LIST)
            written.append(line)
        return "\n".join(written)

    listed = names if names is None or isinstance(names, str) else ",".join(map(str, names))
    typed = typed_options.Options(names=listed, fields=fields, lines=lines, like=like, **as_typed(discs, options))
    with as_value_errors():
        typed_options.check_options(typed)
    row = finish(finding.judge_output(text, typed))
    return Checked(row.verdict.value, row.note(), *(getattr(row, key) for key in Checked._fields[2:]))
