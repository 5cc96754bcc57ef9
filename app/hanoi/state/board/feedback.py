"""What the app is telling the class: hints, refusals, the review and the prediction game."""

from hanoi.core.history.legs import Leg
from hanoi.core.phrase import Phrase
from hanoi.core.teach.grading import Score, score_of
from hanoi.core.teach.hints import Hint, hint, no_way
from hanoi.core.teach.review import Review, review
from hanoi.state.board.model import HanoiModel
from hanoi.text.captions import Tone

_MOVE_STAGE = 2
"""The stage at which a hint shows the move itself. Its first stage gives only the aim."""


class Feedback:
    def __init__(self, model: HanoiModel) -> None:
        self._model = model
        self.notice: tuple[Phrase, Tone] | None = None
        self.hint: Hint | None = None
        self.hint_stage = 0
        self.slip: Leg | None = None
        """The wasted move being looked at."""
        self.review: Review | None = None
        self.is_review_open = False
        """Whether the student has asked to go on from the result to the review."""
        self.predicting = False
        self._reviewed: Leg | None = None

    @property
    def shows_move(self) -> bool:
        return self.hint is not None and self.hint_stage == _MOVE_STAGE

    @property
    def score(self) -> Score | None:
        """The score of the finished game, or None unless every move of it was made by hand."""
        timeline = self._model.timeline
        score = score_of(timeline) if self.review else None
        if not (score and self.review):
            return None
        # A child may play on from the goal, and come back to it.
        is_all_by_hand = score.moves == self.review.moves or len(timeline.hand_legs()) == self.review.moves
        return score._replace(moves=self.review.moves) if is_all_by_hand else None

    def tell(self, phrase: Phrase | None, tone: Tone = Tone.BAD) -> None:
        self.notice = (phrase, tone) if phrase else None

    def ask_hint(self) -> None:
        model = self._model
        if model.puzzle.solved_by(model.step.position):
            self.tell(Phrase("The puzzle is solved: there is nothing left to hint"), Tone.GOOD)
            return
        if stuck := no_way(model.timeline, model.number):
            self.tell(stuck, Tone.ADVICE)
            return
        if not self.hint_stage:
            model.count_hint()
        self.notice, self.slip, self.hint_stage = None, None, min(self.hint_stage + 1, _MOVE_STAGE)
        self.follow_model()

    def show_slip(self, number: int) -> None:
        self._model.seek(number)
        self.slip = self._model.timeline.leg_at(number)

    def forget(self) -> None:
        self.notice, self.hint, self.hint_stage, self.slip = None, None, 0, None
        if self._reviewed is not self._model.timeline.last or (self.review is None and self._model.step.move):
            self.review = self._reviewed = None
            self.is_review_open = False

    def follow_model(self) -> None:
        model, timeline = self._model, self._model.timeline
        if not model.busy:
            if self.hint_stage and self.hint is None:
                self.hint = hint(model.puzzle, timeline.plan_from(model.number))
            if model.step.move is None and self._reviewed is None and timeline.is_attempt and timeline.reaches_goal:
                self.review, self._reviewed = review(timeline), timeline.last
