"""A hint: the aim that the next moves serve, and the next move itself."""

from typing import NamedTuple

from hanoi.core.history.route import Call, Part, Route, Stacks
from hanoi.core.puzzle.position import Move, places
from hanoi.core.puzzle.puzzle import Puzzle


class Hint(NamedTuple):
    aim: Move
    """The next move of the largest disc that still has to move."""
    aim_is_home: bool
    aside: tuple[int, ...]
    """The pegs on which the smaller sizes must stand for that move."""
    move: Move
    shortest: bool


def hint(puzzle: Puzzle, route: Route) -> Hint | None:
    """The hint at the start of a route, unless it is already at the goal."""
    move = next(route.walk()).move
    if move is None:
        return None
    stacks = route.stacks()
    part = _play_until_largest(puzzle, route.parts, stacks)
    while isinstance(part, Call):
        part = _play_until_largest(puzzle, part.parts(), stacks)
    aim = Move(stacks[part.src][-1], part.src, part.dst)
    rules, size = puzzle.rules, puzzle.rules.size(aim.disc)
    aside = tuple(peg for peg, stack in enumerate(stacks) if stack and rules.size(stack[-1]) < size)
    homes = places(puzzle.goal)[(size - 1) * rules.discs_per_size : size * rules.discs_per_size]
    return Hint(aim, aim.dst in homes, aside, move, route.shortest)


def _play_until_largest(puzzle: Puzzle, parts: tuple[Part, ...], stacks: Stacks) -> Part:
    """Play the parts before the first one that moves the largest size, and return that one."""
    trial = [stack[:] for stack in stacks]
    sizes = []
    for part in parts:
        sizes.append(puzzle.rules.size(trial[part.src][-part.discs]))
        part.carry(trial)
    first = sizes.index(max(sizes))
    for part in parts[:first]:
        part.carry(stacks)
    return parts[first]
