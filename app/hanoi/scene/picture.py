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
    """It sets off from above its peg, not from the stack."""
    at: Point | None = None
    """It sets off from this point, where it was dragged."""
    poised: bool = False
    """It waits above `dst`."""
    discs: int = 1
    """More than one travel as a block."""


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
    """A word under each peg. Even when empty, their room is kept."""
    badge: tuple[int, str] | None = None
    """Words over a peg, or over the block in the air."""
    clockwise: tuple[int, int, int] | None = None
    """Sets the pegs in a triangle, in this order from the top."""
    golden: bool = False

    def beside(self, panel: str) -> "Picture":
        """Some panels change how the board itself looks."""
        look = PANELS[panel].board_look
        return self._replace(clockwise=clockwise(self.puzzle) if look == "triangle" else None, golden=look == "golden")

    @property
    def carried(self) -> tuple[int, ...]:
        return self.position[self.airborne.src][-self.airborne.discs :] if self.airborne else ()

    @property
    def resting(self) -> Position:
        src = self.airborne.src if self.airborne else None
        return tuple(stack[: -len(self.carried)] if peg == src else stack for peg, stack in enumerate(self.position))
