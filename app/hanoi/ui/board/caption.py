"""The caption over the board: one large line, and a smaller one under it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.solve.alternating import clockwise
from hanoi.scene.typeset import CENTRE, draw_block, fit
from hanoi.state.classroom import Game
from hanoi.state.pending_move import trial_of
from hanoi.text import amounts, captions, recursion
from hanoi.text.captions import Caption, Line, Tone
from hanoi.text.language import say, tr
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


def caption_of(game: Game) -> Caption:
    model, coach, flight = game.model, game.coach, game.clock.flight
    rules, move, last_move = model.puzzle.rules, model.step.move, model.last_move
    order = clockwise(model.puzzle) if game.panel == "alternating" else None
    if coach.notice:
        return Caption(Line(say(coach.notice[0]), coach.notice[1]))
    if flight and flight.lands_on is not None:
        if flight.block:
            return Caption(recursion.crossing(flight.block, back=flight.lands_on < model.number))
        if flight.lands_on > model.number and move:
            if order:
                return recursion.by_the_rule(model.number + 1, move, order, rules)
            return Caption(captions.moving(model.number + 1, move, rules), _standing_note(game))
        if last_move:
            return Caption(captions.rewinding(model.number, last_move, rules))
    if trial := trial_of(game):
        return trial.caption
    if coach.slip:
        return captions.slip(coach.slip, rules)
    if coach.hint:
        return captions.hint(coach.hint, coach.shows_move, rules)
    headline, note = captions.at_rest(model.timeline, model.step, last_move)
    if (peg := game.hand.peg) is not None:
        disc = rules.label(model.step.position[peg][-1])
        holding = Line(tr("Disc {disc} from {src} to…", disc=disc, src=PEG_NAMES[peg]))
        advice = tr("Choose a marked peg") if game.hand.welcoming else tr("No peg can take it now: put it back")
        return Caption(holding, Line(advice))
    if model.level and model.focus and not coach.predicting:
        return recursion.next_stride(model.focus, "count" in game.hidden)
    if model.can_wrap(1) and not game.tutor.lesson:
        return Caption(headline, Line(tr("Step forward to go again, with the blocks opened"), Tone.ADVICE))
    if order and last_move and not coach.predicting:
        headline, named = recursion.by_the_rule(model.number, last_move, order, rules)
        note = note if note.text else named
    if game.tutor.lesson and not last_move:
        note = Line()
    standing = _standing_note(game)
    if coach.predicting and not standing.text:
        standing = Line(tr("Which move comes next? Make it on the board"), Tone.ADVICE)
    return Caption(headline, note if note.tone != Tone.PLAIN or not standing.text else standing)


def _standing_note(game: Game) -> Line:
    model = game.model
    if model.busy:
        return Line(tr("Working out the shortest way…"))
    leg = model.timeline.leg_at(model.number)
    if model.timeline.parked and not leg.zero and not game.coach.hint:
        return Line(tr("This way parks {discs} first", discs=amounts.discs(model.timeline.parked)))
    unsure = not leg.plan.shortest and (leg.plan is not model.timeline.solution or not model.puzzle.is_standard)
    return Line(captions.may_be_longer()) if unsure and not leg.by_hand and not game.coach.predicting else Line()


class CaptionLine(View):
    def __init__(self, game: Game, look: Look, main: bool) -> None:
        super().__init__(game, look, "caption" if main else "captionNote", tr("Caption") if main else tr("Note"))
        self._main, self._line = main, Line()

    def restyle(self) -> None:
        self.setFixedHeight(self._px(58 if self._main else 28))

    def _px(self, size: float) -> int:
        """Larger for the back row, unless a lesson's card needs the room."""
        return self.look.px(size * (0.84 if self.game.tutor.lesson else 1.22 if self.game.presenting else 1))

    def refresh(self) -> None:
        self.restyle()
        line = caption_of(self.game)[0 if self._main else 1]
        if line != self._line:
            before, self._line = self._line, line
            self.setAccessibleDescription(line.text)
            self.update()
            is_news = bool(before.text) if self._main else line.tone != Tone.PLAIN
            if is_news and not (self.game.clock.playing and self.game.clock.speed > 1):
                self.announce(line.text)

    def paint(self, painter: QPainter) -> None:
        px, theme, (text, tone) = self._px, self.look.theme, self._line
        box = QRectF(self.rect()).adjusted(px(16), px(6) if self._main else 0, -px(16), 0)
        block = fit(text, box, px(33 if self._main else 20), bold=self._main, align=CENTRE)
        if self._main and block.px < px(23):
            block = fit(text, box, px(23), bold=True, wrap=True, align=CENTRE)
        draw_block(painter, box, block, self.look.ink(tone, theme.ink if self._main else theme.soft_ink), CENTRE)
