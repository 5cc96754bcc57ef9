"""Help for someone who plays by hand. It names a subgoal, and a smaller one each time that it is asked again."""

from collections import Counter
from collections.abc import Callable
from itertools import takewhile

from hanoi.core.puzzle.position import Position
from hanoi.core.teach.hints import Hint, hints
from hanoi.state.board.model import HanoiModel

_VISITS_IN_A_CIRCLE, _REFUSALS_IN_A_ROW = 3, 3


class Coach:
    def __init__(self, model: HanoiModel) -> None:
        self._model = model
        self.may_offer_help: Callable[[], bool] = lambda: True
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        self._solution, self._position = self._model.timeline.solution, self._model.step.position
        self._subgoals: list[Hint] = []
        """Those that were asked for and are not done yet, the largest first."""
        self._visits, self._refusals, self._has_offered = Counter[Position]([self._position]), 0.0, False
        self._owed, self._is_stale = 0, False
        self.was_asked = self.offers_help = False
        """Both hold only until the next move."""
        self.reached: Hint | None = None
        """The subgoal that the last move reached."""

    @property
    def subgoal(self) -> Hint | None:
        return self._subgoals[-1] if self._subgoals and not self._is_stale else None

    @property
    def shows_move(self) -> bool:
        return self.was_asked and self.subgoal is not None and self.subgoal.is_one_move

    def ask(self) -> None:
        """While a search is under way, the answer comes when it ends."""
        if not (self.was_asked or self._owed):
            self._model.count_hint()
        self._owed, self.reached, self.offers_help = self._owed + 1, None, False
        self.follow_plan()

    def note_refusal(self) -> None:
        self._refusals += 1
        if self._refusals >= _REFUSALS_IN_A_ROW - 0.5:
            self._offer_help()

    def _offer_help(self) -> None:
        if not (self._has_offered or self._subgoals) and self.may_offer_help():
            self._has_offered = self.offers_help = True

    def follow_move(self) -> None:
        model, position = self._model, self._model.step.position
        if model.timeline.solution is not self._solution:
            self._begin_attempt()
            return
        self._owed, self.was_asked, self.offers_help, self.reached = 0, False, False, None
        if position == self._position:
            return
        self._position = position
        if model.number and not model.timeline.leg_at(model.number - 1).by_hand:
            self._subgoals = []
            return
        self.reached = next((each for each in self._subgoals if self._is_reached(each)), None)
        self._subgoals = list(takewhile(lambda each: each.aim.disc not in position[each.aim.dst], self._subgoals))
        self._is_stale = bool(self._subgoals)
        # A refusal now and then is no sign of trouble, so each move lets a little of them be forgotten.
        self._refusals = max(0, self._refusals - 0.25)
        self._visits[position] += 1
        if self._visits[position] >= _VISITS_IN_A_CIRCLE and not self._is_reviewed():
            self._offer_help()

    def _is_reviewed(self) -> bool:
        """Going back and forth through moves that are already made is not going round in circles."""
        model = self._model
        return model.puzzle.solved_by(model.step.position) or model.number != model.timeline.last.first

    def _is_reached(self, subgoal: Hint) -> bool:
        """Twins may have changed places on the way, and on many pegs any spare ones will do."""
        puzzle, position, (disc, src, dst) = self._model.puzzle, self._position, subgoal.aim
        size = puzzle.rules.size
        if subgoal.is_one_move or not position[src] or size(position[src][-1]) != size(disc):
            return False
        return not puzzle.rules.refusal(position, src, dst)

    def follow_plan(self) -> None:
        """Subgoals are worked out afresh after each move, so that they stay true wherever the player goes."""
        model, size = self._model, self._model.puzzle.rules.size
        if model.busy or not (self._owed or self._is_stale):
            return
        held, self._subgoals, self._is_stale = {size(each.aim.disc) for each in self._subgoals}, [], False
        for hint in hints(model.puzzle, model.timeline.plan_from(model.number)):
            if size(hint.aim.disc) in held:
                self._subgoals.append(hint)
            elif not held or size(hint.aim.disc) < min(held):
                if not self._owed:
                    break
                self._subgoals.append(hint)
                self._owed, self.was_asked = self._owed - 1, True
        self._owed, self.was_asked = 0, self.was_asked or self._owed > 0
