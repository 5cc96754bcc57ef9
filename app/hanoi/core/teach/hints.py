"""Help with a position: the subgoals that lead down to the next move, and what the class might miss."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.history.route import Call, Part, Route, Stacks, Step, snapshot
from hanoi.core.history.timeline import Timeline
from hanoi.core.numbers import grouped
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Move, Position, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.planner import NO_SOLUTION


class Hint(NamedTuple):
    """One subgoal on the way to the goal."""

    aim: Move
    """The next move of the largest disc that has to move."""
    before: Position
    """Where every disc must be for that move."""
    aside: tuple[int, ...]
    """The pegs on which the smaller sizes stand then."""
    move: Move
    """The very next move."""
    shortest: bool

    @property
    def is_one_move(self) -> bool:
        return self.aim == self.move


def hints(puzzle: Puzzle, route: Route) -> Iterator[Hint]:
    """The subgoals at the start of a route: each is what the one before needs first, and the last is a single move.

    There are none at the goal, or where `no_way` explains why.
    """
    move, rules, parts = next(route.walk()).move, puzzle.rules, route.parts
    while move and parts:
        stacks, earlier = route.stacks(), list[Part]()
        part = _play_until_largest(puzzle, parts, stacks, earlier)
        while isinstance(part, Call):
            part = _play_until_largest(puzzle, part.parts(), stacks, earlier)
        aim, parts = Move(stacks[part.src][-1], part.src, part.dst), tuple(earlier)
        size = rules.size(aim.disc)
        aside = tuple(peg for peg, stack in enumerate(stacks) if stack and rules.size(stack[-1]) < size)
        yield Hint(aim, snapshot(stacks), aside, move, route.shortest)


def _play_until_largest(puzzle: Puzzle, parts: tuple[Part, ...], stacks: Stacks, played: list[Part]) -> Part:
    """Play the parts before the first one that moves the largest size, and return that one."""
    trial = [stack[:] for stack in stacks]
    sizes = []
    for part in parts:
        sizes.append(puzzle.rules.size(trial[part.src][-part.discs]))
        part.carry(trial)
    first = sizes.index(max(sizes))
    for part in parts[:first]:
        part.carry(stacks)
    played += parts[:first]
    return parts[first]


def no_way(timeline: Timeline, number: int) -> Phrase | None:
    """Why the goal can't be reached from this step, if it can't."""
    if not timeline.is_stuck(number):
        return None
    if timeline.solution.impossible:
        return NO_SOLUTION
    if timeline.dead_end is None:
        return Phrase("A dead end: the goal can't be reached from here")
    return Phrase(
        "A dead end: the goal can't be reached from here. Go back to before move {number}",
        number=grouped(timeline.dead_end + 1),
    )


def wrong_peg(puzzle: Puzzle, position: Position) -> Phrase | None:
    """A remark on a whole tower that stands neither where it began nor where it should, or None."""
    peg, goal = tower_peg(position), puzzle.goal_peg
    if peg is None or goal is None or peg in (goal, tower_peg(puzzle.start)):
        return None
    return Phrase("The tower is well built on {peg}, but the goal is {goal}", peg=PEG_NAMES[peg], goal=PEG_NAMES[goal])


def remark(timeline: Timeline, step: Step) -> Phrase | None:
    """The one thing most worth saying about the position at a step."""
    puzzle, number = timeline.puzzle, step.number
    if stuck := no_way(timeline, number):
        return stuck
    # The app's own way may lead over another peg, and that needs no comment.
    misplaced = wrong_peg(puzzle, step.position)
    if misplaced and (number <= timeline.listed or timeline.leg_at(number - 1).by_hand):
        return misplaced
    return puzzle.rules.remark(step.position, puzzle.goal)
