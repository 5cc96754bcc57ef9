"""The student's hand: picks a disc up and puts it down. The model hears only of finished, legal moves."""

from hanoi.core.history.legs import HandMove
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import Move
from hanoi.scene.geometry import Point
from hanoi.scene.picture import Airborne
from hanoi.state.board.clock import Clock
from hanoi.state.board.feedback import Feedback
from hanoi.state.board.model import HanoiModel
from hanoi.text.tone import Tone


class Hand:
    def __init__(self, model: HanoiModel, clock: Clock, feedback: Feedback) -> None:
        self._model, self._clock, self._feedback = model, clock, feedback
        self.peg: int | None = None
        """Where the held disc came from. In the model it is still there."""
        self.at: Point | None = None
        self.lock: Phrase | None = None
        """Why no disc may be picked up just now."""
        self.is_watching = False
        """Whether it is a program that moves the discs."""
        self.is_away = False
        """Whether the board is out of sight, or only to be looked at."""

    @property
    def airborne(self) -> Airborne | None:
        return None if self.peg is None else Airborne(self.peg, self.peg, lifted=True, at=self.at)

    @property
    def welcoming(self) -> tuple[int, ...]:
        src, puzzle, position = self.peg, self._model.puzzle, self._model.step.position
        if src is None:
            return ()
        return tuple(dst for dst in range(puzzle.pegs) if dst != src and not puzzle.rules.refusal(position, src, dst))

    def touch(self, peg: int) -> None:
        """Pick up from this peg, or put the held disc down on it."""
        if self.is_away:
            return
        if self.peg is not None:
            self.put(peg)
            return
        if self.lock or self.is_watching:
            self._feedback.tell(self.lock or Phrase("Here the program moves the discs"), Tone.ADVICE)
            return
        self._clock.stop()
        position = self._model.step.position
        self.peg = peg if position[peg] else None
        self._feedback.tell(None if position[peg] else self._model.puzzle.rules.refusal(position, peg, peg))

    def drag(self, at: Point) -> None:
        if self.peg is not None:
            self.at = at

    def put(self, dst: int | None = None) -> None:
        """Put the held disc on a peg, or back where it was."""
        src, at, model = self.peg, self.at, self._model
        if src is None:
            return
        self.let_go()
        dst = src if dst is None else dst
        refusal = model.puzzle.rules.refusal(model.step.position, src, dst) if dst != src else None
        if refusal or dst == src:
            self._clock.fly(Airborne(src, src, lifted=True, at=at), None)
            self._feedback.tell(refusal)
            if refusal:
                self._feedback.coach.note_refusal()
            return
        move, advice = Move(model.step.position[src][-1], src, dst), self._feedback.hint
        hinted = self._feedback.coach.shows_move and advice is not None and advice.move == move
        model.branch(
            model.timeline.with_move(HandMove(model.number, move, hinted, self._feedback.predicting)), model.number
        )
        self._clock.fly(Airborne(src, dst, lifted=True, at=at), model.number + 1)

    def let_go(self) -> None:
        self.peg = self.at = None
