"""Over the two boards: what to do, the countdown, the clock, and then the result."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.scene.painting import columns
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, RIGHT, draw_text
from hanoi.text.amounts import clock_face
from hanoi.text.language import tr
from hanoi.ui.features.race import words
from hanoi.ui.features.race.race import Mode, Race
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class Scoreboard(Painted):
    """Its height never changes: one player may be in mid-drag when the other wins."""

    def __init__(self, race: Race, look: Look) -> None:
        super().__init__(look, "result", tr("Result"))
        self._race = race
        self._texts = "", "", ""
        self._is_decided = False
        self.follow(race.changed, race.ticked)

    def restyle(self) -> None:
        px = self.look.px
        self.setFixedHeight(px(58 if self.look.is_short else 92))
        self.setContentsMargins(px(16), self.look.margin(10), px(16), self.look.margin(6))

    def _headline(self) -> str:
        race = self._race
        if not race.is_timed:
            return words.comparison(race.finishes) or tr("Which takes fewer moves?")
        if race.winners:
            return words.winner(race.winners, race.mode is Mode.APP)
        if race.countdown:
            return tr("Get ready: {seconds}", seconds=race.countdown)
        if race.has_begun:
            return tr("Go!") if race.tenths < 10 else clock_face(race.tenths // 10)
        if not race.can_run:
            return tr("There is nothing to race for. Choose another puzzle")
        return tr("Press Start, or just lift a disc")

    def refresh(self) -> None:
        race, headline = self._race, self._headline()
        self._is_decided = bool(race.winners) or all(race.finishes)
        clock = clock_face(race.tenths // 10) if race.winners and not all(race.finishes) else ""
        wins = tr("Wins {left} : {right}", left=race.wins[0], right=race.wins[1]) if any(race.wins) else ""
        described = [headline]
        if race.winners:
            sides = zip(words.side_names(race.mode is Mode.APP), race.finishes, strict=True)
            described += [tr("{name}: {summary}", name=name, summary=words.finish_words(each)) for name, each in sides]
        if (text := "\n".join(described)) != self.accessibleDescription():
            self.setAccessibleDescription(text)
            if self._is_decided or race.countdown or (race.has_begun and race.tenths < 10):
                self.announce(text)
        if (texts := (clock, headline, wins)) != self._texts:
            self._texts = texts
            self.update()

    def still_state(self) -> object:
        return self._texts

    def paint(self, painter: QPainter) -> None:
        theme, px, (clock, headline, wins) = self.look.theme, self.look.px, self._texts
        card = QRectF(self.contentsRect())
        if self._is_decided:
            fill_round(painter, card, px(16), theme.accent)
        ink, soft = (theme.on_accent,) * 2 if self._is_decided else (theme.ink, theme.soft_ink)
        left, middle, right = columns(card.adjusted(px(20), 0, -px(20), 0), 1, 4, 1)
        size = 60 if self._race.has_begun or self._is_decided else 38
        draw_text(painter, left, clock, px(34), soft, bold=True)
        draw_text(painter, middle, headline, px(size), ink, bold=True, align=CENTRE)
        draw_text(painter, right, wins, px(30), soft, bold=True, align=RIGHT)
