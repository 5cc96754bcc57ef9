"""Takes the moves from the differences between the positions that a program printed."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Position
from hanoi.core.puzzle.puzzle import MOST_DISCS
from hanoi.core.rules.base import Rules
from hanoi.core.slices import Slices
from hanoi.judge.output.options import Unreadable
from hanoi.judge.reading import drawings, stacks, thresholds
from hanoi.judge.reading.records import line_at
from hanoi.judge.reading.scan import Scan
from hanoi.judge.reading.stacks import Notation, Shown

_BATCH = 20


class PrintedBoard(NamedTuple):
    """What the positions say of the puzzle."""

    names: list[str]
    """The names of the pegs, as they are printed from left to right."""
    discs: int


def _from_first_whole(found: Iterator[Shown]) -> Iterator[Shown]:
    """The positions, without the first if it lacks a disc, as it does when a prompt shares its top row."""
    first = list(islice(found, 2))
    if len(first) == 2 and set(first[0].discs) < set(first[1].discs):
        del first[0]
    return chain(first, found)


def find(head: str, rules: Rules) -> Slices[Notation | None]:
    """The notation under which the text shows the most positions with the same discs."""
    best, most = None, 0
    for notation in chain(stacks.notations(head, rules.discs_per_size), drawings.notations(head)):
        first = list(islice(_from_first_whole(notation(head)), thresholds.POSITIONS_COMPARED))
        fits = stacks.hold_the_same_discs(first, rules.discs_per_size) and len(first[0].discs) <= MOST_DISCS
        # “3 0 0” counts the discs on each peg: a position with only one disc must call it 0 or 1.
        if fits and len(first) > most and not (len(first[0].discs) == 1 < first[0].discs[0]):
            best, most = notation, len(first)
        if most == thresholds.POSITIONS_COMPARED:
            break
        yield None
    return best


def _difference(before: Position, after: Position) -> tuple[int, int, int] | None:
    """The disc, source and target of the one move between two positions, or None if they are not one move apart."""
    changed = [peg for peg, stack in enumerate(before) if stack != after[peg]]
    if len(changed) != 2:
        return None
    src, dst = changed if len(after[changed[0]]) < len(before[changed[0]]) else reversed(changed)
    if (len(before[src]) - len(after[src]), len(after[dst]) - len(before[dst])) != (1, 1):
        return None
    disc = sum(before[src]) - sum(after[src])
    return (disc, src, dst) if disc in before[src] and sum(after[dst]) - sum(before[dst]) == disc else None


def _before_the_first(text: str, first: Shown, start: Position | None) -> Position:
    """The start position. Many programs print only after moving, so it may be one move before the first one shown."""
    discs, occupied = first.discs, [stack for stack in first.stacks if stack]
    if start and sum(map(len, start)) == len(discs) and len(start) == len(first.stacks):
        given = tuple(tuple(discs[disc - 1] for disc in stack) for stack in start)
        given = tuple(
            shown if sorted(shown) == sorted(stack) else stack for stack, shown in zip(given, first.stacks, strict=True)
        )
        if given == first.stacks or _difference(given, first.stacks):
            return given
    elif len(occupied) == 1:
        return first.stacks
    elif len(occupied) == 2 and min(map(len, occupied)) == 1:
        lone, rest = sorted(occupied, key=lambda stack: (len(stack), stack))
        return tuple(rest + lone if stack is rest else () for stack in first.stacks)
    line = line_at(text, first.start)
    cause = Phrase("The first position, on line {line}, is not the start. Print the start, or give it", line=line)
    raise Unreadable(cause, line)


def _jump(text: str, before: Shown, after: Shown) -> Unreadable:
    one, two = (line_at(text, each.start) for each in (before, after))
    cause = Phrase(
        "The positions on lines {one} and {two} are not one move apart. "
        "Print the moves, or the pegs in the same order after every move",
        one=one,
        two=two,
    )
    return Unreadable(cause, two)


def _one_position() -> Unreadable:
    return Unreadable(Phrase("It shows one position and no moves. Print each move, or the pegs after every move"))


def moves_between(
    text: str, notation: Notation, rules: Rules, start: Position | None
) -> Slices[tuple[Scan, PrintedBoard]]:
    found = _from_first_whole(notation(text))
    previous, second = next(found), next(found, None)
    if second is None:
        raise _one_position()
    result, labels, discs = Scan(), previous.labels, previous.discs
    names = list(labels or PEG_NAMES[: len(previous.stacks)])
    codes = [result.peg_names[name] for name in names]
    sizes = {disc: str(size) for size, disc in enumerate(sorted(set(discs)), 1)}
    position, ends = _before_the_first(text, previous, start), {0, -1}
    for count, shown in enumerate(chain([previous, second], found)):
        if set(shown.labels) != set(labels):
            raise _jump(text, previous, shown)
        after = shown.stacks if shown.labels == labels else tuple(shown.stacks[shown.labels.index(n)] for n in labels)
        if after != position:
            move = _difference(position, after)
            # Either end of a list may be the top, but it must always be the same one.
            ends = {end for end in ends if move and after[move[2]][end] == move[0]}
            if not (move and ends):
                raise _jump(text, previous, shown)
            result.discs.append(result.disc_names[sizes[move[0]]])
            result.sources.append(codes[move[1]])
            result.targets.append(codes[move[2]])
            result.offsets.append(shown.start)
        previous, position = shown, after
        if count % _BATCH == 0:
            yield shown.end / len(text)
    if not result.offsets:
        raise _one_position()
    return result, PrintedBoard(names, len(discs) // rules.discs_per_size)
