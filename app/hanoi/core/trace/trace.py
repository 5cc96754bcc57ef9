"""A trace is a row of moments, one for each event. Its views don't know whether it was derived or recorded."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import Move

Values = tuple[tuple[str, str], ...]
"""Names and their values, as they are shown."""


class MomentKind(Enum):
    CALL = auto()
    """A frame has just opened."""
    LINE = auto()
    """The line is about to run."""
    MOVE = auto()
    """The line has just moved a disc."""
    RETURN = auto()
    """The innermost frame is about to close."""
    END = auto()
    """Every call has returned."""


class Tower(NamedTuple):
    """What a call is asked to move."""

    discs: int
    src: int
    dst: int
    roles: tuple[str, ...] = ()
    """For each peg, the name of the argument that holds it, or an empty string."""
    smaller: int = 0
    """How many smaller discs stand elsewhere. With twins, this and `discs` count sizes."""


class Node(NamedTuple):
    """One call in the tree."""

    name: str
    arguments: Values
    first: int
    """The index of the moment at which it is called."""
    last: int
    """The index of its return, or the trace's length if it never returns."""
    tower: Tower | None = None


class Leaf(NamedTuple):
    """One move in the tree."""

    move: Move
    first: int

    @property
    def last(self) -> int:
        return self.first


class Frame(NamedTuple):
    node: Node
    line: int
    """The line that it runs or waits on, from 1."""
    values: Values


class Moment(NamedTuple):
    number: int
    """Its index in the trace."""
    step: int
    """The step of the timeline: how many moves have been made, this one included."""
    kind: MomentKind
    line: int
    """The number of the line, counted from 1, or 0 for none."""
    frames: tuple[Frame, ...]
    """The open calls, outermost first."""
    calls_made: int
    deepest: int
    """The most frames that have been open at once so far."""
    result: str = ""
    """What a return hands back, if anything."""
    remark: Phrase | None = None
    """A note on what the line is about to find, such as “The test is true”."""


class Fault(NamedTuple):
    """From the moment with this index on, the line is marked as wrong, and so is the call that begins at `call`."""

    moment: int
    line: int
    call: int | None = None


class Trace(ABC):
    source: tuple[str, ...]
    language = "python"
    length: int
    """How many moments it has: at least one."""
    steps: range
    """The steps of the timeline that it covers."""
    fault: Fault | None = None

    @abstractmethod
    def moment(self, index: int) -> Moment: ...

    @cached_property
    def depth(self) -> int:
        """The most frames that are ever open at once."""
        return self.moment(self.length - 1).deepest

    @abstractmethod
    def index_of(self, step: int) -> int:
        """The moment of the move that led to this step, or 0 for the first step."""

    def lines_after(self, step: int) -> int:
        """How many moments lie between the move that led to this step and the next move, or the end."""
        return (self.index_of(step + 1) if step + 1 in self.steps else self.length) - self.index_of(step) - 1

    @abstractmethod
    def parts(self, node: Node | None) -> Sequence[Node | Leaf]:
        """The calls and moves that a call makes itself, in order. None stands for the program as a whole."""
