"""Why the count is 2ⁿ − 1, a line and a picture at a time."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.puzzle.position import Move
from hanoi.core.rules.base import Offer
from hanoi.core.teach.proof import LINES, PARTS, ProofLine
from hanoi.scene.discs import disc_box, paint_disc
from hanoi.scene.geometry import in_rows
from hanoi.scene.overlays import paint_suggestion
from hanoi.scene.painting import columns, rows
from hanoi.scene.pegs import paint_pegs
from hanoi.scene.shapes import fill_polygon, fill_round
from hanoi.scene.theme import disc_colours
from hanoi.scene.typeset import CENTRE, draw_block, draw_text, fit, kept_together
from hanoi.state.lesson_player import LessonPlayer
from hanoi.text.language import say, tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_DRAWN_DISCS, _BARS = 4, 4


class _Argument(Painted):
    """Where there is room, the earlier lines of the part stay in sight."""

    def __init__(self, player: LessonPlayer, look: Look) -> None:
        super().__init__(look)
        self._player = player

    def still_state(self) -> object:
        return (self._player.proof_line,)

    def paint(self, painter: QPainter) -> None:
        px, box, (part, place) = self.look.px, self.paint_card(painter), LINES[self._player.proof_line]
        lines = PARTS[part]
        if box.width() > self.window().width() * 0.7:
            words, _, picture = columns(box, 59, 2, 39)
            self._paint_lines(painter, words, lines, place, self.window().height() / 18)
        else:
            words, picture = rows(box, 24, 76)
            self._paint_lines(painter, words, lines[place : place + 1], 0, px(27))
        picture.setTop(max(picture.top(), picture.center().y() - picture.width() * 0.5))
        picture.setHeight(min(picture.height(), picture.width()))
        label, drawing = rows(picture, 18, 82)
        draw_text(painter, label, lines[place].label, px(34), self.look.theme.accent, bold=True, align=CENTRE)
        if lines[place].pegs:
            self._paint_towers(painter, drawing, lines[place])
        else:
            self._paint_bars(painter, drawing, lines[place].adds_one)

    def _paint_lines(self, painter: QPainter, box: QRectF, lines: tuple[ProofLine, ...], last: int, px: float) -> None:
        """Each has its place from the start, so that nothing moves when another comes."""
        theme = self.look.theme
        while True:
            room = QRectF(0, 0, box.width() - px * 0.5, 1e6)
            blocks = [
                fit(kept_together(say(each.text)), room, px, bold=each.is_conclusion, wrap=True) for each in lines
            ]
            spare = box.height() - sum(block.height for block in blocks)
            if spare >= px * 0.1 * len(lines) or px <= 2:
                break
            px -= 1
        top, gap = box.top(), min(spare / len(lines), px * 0.7)
        for place, block in enumerate(blocks[: last + 1]):
            row = QRectF(box.left(), top, box.width(), block.height + gap)
            if place == last:
                fill_round(painter, row, px * 0.3, theme.tint)
            draw_block(
                painter,
                row.adjusted(px * 0.25, 0, 0, 0),
                block,
                theme.accent if lines[place].is_conclusion else theme.ink,
            )
            top = row.bottom()

    def _paint_towers(self, painter: QPainter, box: QRectF, line: ProofLine) -> None:
        """The smaller tower is one shape, since it stands for any number of discs."""
        assert line.pegs
        theme, (smaller, largest) = self.look.theme, line.pegs
        layout = in_rows((box.x(), box.y(), box.width(), box.height()), 3, _DRAWN_DISCS, _DRAWN_DISCS)
        paint_pegs(painter, layout, theme, None)
        disc = disc_box(layout.rest(largest, 0), layout.disc_width(_DRAWN_DISCS), layout.thickness)
        paint_disc(painter, disc, disc_colours(_DRAWN_DISCS, _DRAWN_DISCS), "")
        draw_text(
            painter,
            disc.adjusted(0, -disc.height() * 0.3, 0, disc.height() * 0.1),
            "n",
            disc.height(),
            disc_colours(1, 1).ink,
            bold=True,
            align=CENTRE,
        )
        (x, y), colours = layout.rest(smaller, int(smaller == largest)), disc_colours(2, _DRAWN_DISCS)
        wide, narrow, top = disc.width() * 0.45, disc.width() * 0.2, y - layout.thickness * (_DRAWN_DISCS - 1)
        fill_polygon(painter, [(x - wide, y), (x + wide, y), (x + narrow, top), (x - narrow, top)], colours.face)
        label = QRectF(x - wide * 0.8, y - layout.thickness * 1.5, wide * 1.6, layout.thickness * 1.4)
        draw_text(painter, label, "n − 1", label.height(), colours.ink, bold=True, align=CENTRE)
        if line.arrow:
            paint_suggestion(painter, layout, theme, Move(0, *line.arrow))

    def _paint_bars(self, painter: QPainter, box: QRectF, adds_one: bool) -> None:
        theme, px = self.look.theme, self.look.px
        bars, names = rows(box, 86, 14)
        unit = bars.height() / (2**_BARS + 3)
        for discs, (column, name) in enumerate(
            zip(columns(bars, *[1] * _BARS), columns(names, *[1] * _BARS), strict=True), 1
        ):
            count = 2**discs if adds_one else 2**discs - 1
            for level in range(count):
                brick = QRectF(
                    column.left() + px(10), column.bottom() - (level + 1) * unit, column.width() - px(20), unit * 0.85
                )
                fill_round(
                    painter, brick, px(2), theme.accent if level == 2**discs - 1 else disc_colours(2, _BARS).face
                )
            over = QRectF(column.left(), column.bottom() - (count + 3) * unit, column.width(), 3 * unit)
            draw_text(painter, over, str(count), px(30), theme.ink, bold=True, align=CENTRE)
            draw_text(painter, name, f"n = {discs}", px(21), theme.soft_ink, align=CENTRE)


class RecurrencePanel(Panel):
    def build(self) -> None:
        self._player = player = self.classroom.player
        self._argument = _Argument(player, self.look)
        self._back = text_button(
            tr("The line before"), "proofBack", "side", lambda: player.show_proof_line(player.proof_line - 1)
        )
        self._next = text_button(
            tr("The next line"), "proofNext", "side", lambda: player.show_proof_line(player.proof_line + 1)
        )
        self.column.addWidget(self._argument, 1)
        self.add_row(self._back, self._next)
        self.follow(player.changed)

    def why_not(self) -> str:
        if self.model.puzzle.offers(Offer.PROOF):
            return ""
        if self.model.puzzle.offers(Offer.FORMULA):
            return tr("2ⁿ − 1 is for the classic rules. The overview shows the recurrence for these.")
        return tr("2ⁿ − 1 is for the classic rules.")

    def show_board(self) -> None:
        line = self._player.proof_line
        part, place = LINES[line]
        for button, is_end, why in (
            (self._back, line == 0, tr("This is the start.")),
            (self._next, line + 1 == len(LINES), tr("This is the last line.")),
        ):
            button.setVisible(not self._player.leads_the_proof)
            disable_for(button, why if is_end else "")
        if (said := "\n".join(say(each.text) for each in PARTS[part][: place + 1])) != self.accessibleDescription():
            self.setAccessibleDescription(said)
            self.announce(said.rpartition("\n")[2])
            self._argument.update()
