"""Everything the scene needs to draw one frame. It holds no other state."""

from typing import NamedTuple

from hanoi.core.puzzle.position import Move, Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.alternating import clockwise
from hanoi.core.teach.panels import PANELS
from hanoi.scene.geometry import Point


class Airborne(NamedTuple):
    """The top disc of `src` on its way to `dst`, or held still if `phase` stays 0."""

    src: int
    dst: int
    phase: float = 0.0
    lifted: bool = False
    """Whether it sets off from above its peg rather than from the stack."""
    at: Point | None = None
    """The point that it sets off from, if it was dragged there."""
    poised: bool = False
    """Whether it waits above `dst`."""
    discs: int = 1
    """How many discs are in the air. Several travel together as a block."""


class Ghost(NamedTuple):
    """Discs as a faint picture, where they are not yet."""

    peg: int
    height: int
    """How many discs lie under them there."""
    discs: tuple[int, ...]


class Picture(NamedTuple):
    puzzle: Puzzle
    position: Position
    airborne: Airborne | None = None
    welcoming: tuple[int, ...] = ()
    """The pegs that can take the held disc."""
    suggested: Move | None = None
    outlined: range = range(0)
    """Discs to draw a frame around."""
    marks_goal: bool = True
    roles: tuple[str, ...] | None = None
    """A word to show under each peg. An empty tuple shows none but keeps their room, which None does not."""
    badge: tuple[int, str] | None = None
    """A peg, and the words to show over it or over the block in the air."""
    clockwise: tuple[int, int, int] | None = None
    """If given, the pegs stand in a triangle, clockwise in this order from the top."""
    golden: bool = False
    ghosts: tuple[Ghost, ...] = ()

    def beside(self, panel: str) -> "Picture":
        """The picture as it looks beside this panel, which may set the pegs in a triangle or make the discs gold."""
        look = PANELS[panel].board_look
        return self._replace(clockwise=clockwise(self.puzzle) if look == "triangle" else None, golden=look == "golden")

    def about_to(self, way: tuple[int, int]) -> "Picture":
        """With a move that waits in the air, if there is a disc to make it with."""
        can_lift = max(way) < len(self.position) and self.position[way[0]]
        return self._replace(airborne=Airborne(*way, lifted=True, poised=True)) if can_lift else self

    @property
    def carried(self) -> tuple[int, ...]:
        return self.position[self.airborne.src][-self.airborne.discs :] if self.airborne else ()

    @property
    def resting(self) -> Position:
        src = self.airborne.src if self.airborne else None
        return tuple(stack[: -len(self.carried)] if peg == src else stack for peg, stack in enumerate(self.position))
