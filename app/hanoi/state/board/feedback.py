"""What the app is telling the class: hints, refusals, the review and the prediction game."""

from hanoi.core.history.legs import Leg
from hanoi.core.phrase import Phrase
from hanoi.core.teach.grading import Score, score_of
from hanoi.core.teach.hints import Hint, no_way
from hanoi.core.teach.review import Review, review
from hanoi.state.board.coach import Coach
from hanoi.state.board.model import HanoiModel
from hanoi.text.tone import Tone


class Feedback:
    def __init__(self, model: HanoiModel) -> None:
        self._model = model
        self.notice: tuple[Phrase, Tone] | None = None
        self.coach = Coach(model)
        self.slip: Leg | None = None
        """The wasted move being looked at."""
        self.review: Review | None = None
        self.is_review_open = False
        """Whether the student has asked to go on from the result to the review."""
        self.predicting = False
        self._reviewed: Leg | None = None

    @property
    def hint(self) -> Hint | None:
        """The one that was asked for at this very position."""
        return self.coach.subgoal if self.coach.was_asked else None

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
        self.notice, self.slip = None, None
        self.coach.ask()

    def show_slip(self, number: int) -> None:
        self._model.seek(number)
        self.slip = self._model.timeline.leg_at(number)

    def forget(self) -> None:
        self.notice, self.slip = None, None
        self.coach.follow_move()
        if self._reviewed is not self._model.timeline.last or (self.review is None and self._model.step.move):
            self.review = self._reviewed = None
            self.is_review_open = False

    def follow_model(self) -> None:
        model, timeline = self._model, self._model.timeline
        self.coach.follow_plan()
        is_over = model.step.move is None and not model.busy
        if is_over and self._reviewed is None and timeline.is_attempt and timeline.reaches_goal:
            self.review, self._reviewed = review(timeline), timeline.last
