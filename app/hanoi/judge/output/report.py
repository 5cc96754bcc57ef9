"""What came of checking one text."""

from collections.abc import Sequence
from dataclasses import dataclass

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.records import line_at
from hanoi.judge.reading.scan import Scan
from hanoi.judge.reading.templates import MoveLayout


@dataclass(frozen=True, eq=False)
class OutputReport:
    """The verdict on one text, with what it rests on. Moves are counted from 0 here."""

    verdict: Verdict
    timeline: Timeline
    """The legal moves, and a way on from where they stop."""
    moves: int
    assumed: tuple[str, ...]
    """Which of discs, pegs, start and goal were taken from the text."""
    peg_names: Sequence[str]
    text: str
    """What was read. Its lines keep their numbers, though a prompt or a traceback is taken out."""
    scan: Scan
    layout: MoveLayout | None
    """None if the moves come from positions, or there are none."""
    fault: Phrase | None = None
    """The reason why the first illegal move is illegal."""
    attempted: tuple[int, int] | None = None
    first_lost: int | None = None
    """The first move that is on no shortest way, where that is known. It may be the illegal one."""
    crash: str | None = None
    """The name of the error that ended the program."""
    crash_line: int | None = None
    needless: tuple[int, int] | None = None
    """The first and last move of a stretch that could be shorter. It is looked for only if no minimum is proved."""

    @property
    def solves(self) -> bool:
        return self.verdict.passes

    @property
    def line(self) -> int | None:
        """The line of the illegal move, if there is one."""
        return self.line_of(self.timeline.listed) if self.fault else None

    def line_of(self, move: int) -> int:
        return line_at(self.text, self.scan.offsets[move])

    def words_of(self, move: int) -> str:
        """The move as the program printed it, or as its positions show it."""
        scan = self.scan
        if self.layout is None:
            pegs, disc = list(scan.peg_names), list(scan.disc_names)[scan.discs[move]]
            return f"{disc}: {pegs[scan.sources[move]]} → {pegs[scan.targets[move]]}"
        found = self.layout.cut.match(self.text, scan.offsets[move])
        return " ".join(found[0][: thresholds.LONGEST_RECORD].split()) if found else ""
