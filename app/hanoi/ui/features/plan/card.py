"""The steps so far, each in a row. The rows stay where they are while they turn into the lines of the function."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QResizeEvent

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.scene.painting import rows
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.syntax import coloured
from hanoi.scene.typeset import CENTRE, Text, draw_text, fit
from hanoi.text import plans
from hanoi.text.language import tr
from hanoi.ui.features.plan.planning import Form, Planning
from hanoi.ui.widgets.buttons import IconButton, named, on_click, text_button
from hanoi.ui.widgets.glyphs import set_glyph
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_CHANGE_MS = 2100
_STEPS = 3


class PlanCard(Painted):
    def __init__(self, planning: Planning, look: Look, is_still: bool, go_on: Callable[[], object]) -> None:
        super().__init__(look, "plan", tr("Your plan"))
        self._planning, self._is_still, self._go_on = planning, is_still, go_on
        self._form = self._form_before = planning.form
        self._change = QVariantAnimation(self, duration=_CHANGE_MS, startValue=0.0, endValue=float(_STEPS))
        self._change.valueChanged.connect(lambda: self.update())
        self._inside = {
            step: named(IconButton(look, "inside", "round"), f"lookInside{step + 1}", tr("Look inside"))
            for step in (0, 2)
        }
        for step, button in self._inside.items():
            on_click(button, partial(planning.look_inside, step)).setToolTip(button.accessibleName())
        self._out = on_click(
            named(IconButton(look, "back", "round"), "goOut", tr("Back to the larger tower")), planning.go_out
        )
        self._onward = text_button("", "planOnward", "main", lambda: self._next()[2]())
        self._onward.setProperty("takesEnter", True)
        for control in (*self._inside.values(), self._out, self._onward):
            control.setParent(self)
        self.follow(planning.changed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def _next(self) -> tuple[str, str, Callable[[], object]]:
        """The main button's words and picture, and what it does."""
        planning = self._planning
        if not planning.is_planned:
            return tr("Try again"), "restart", planning.start_again
        if not planning.has_looked_inside:
            return tr("Look inside"), "inside", partial(planning.look_inside, 0)
        if planning.may_write_on:
            return (
                tr("Make it work for any tower") if planning.form else tr("Write it as code"),
                "forward",
                planning.write_on,
            )
        return tr("Next page"), "forward", self._go_on

    def _texts(self, form: Form) -> list[str]:
        """The heading's two lines, and the last three steps."""
        planning, tower = self._planning, self._planning.tower
        if form is Form.FUNCTION:
            return [*plans.FUNCTION_HEAD, *plans.FUNCTION_STEPS]
        if form is Form.CALLS:
            return ["", f"{tower.call}:", *plans.as_calls(tower)]
        title = tr("Your friend's plan") if planning.path else tr("Your plan")
        task = tr(
            "Move {count} discs from {src} to {dst}",
            count=tower.discs,
            src=PEG_NAMES[tower.src],
            dst=PEG_NAMES[tower.dst],
        )
        steps = [plans.step_words(tower, step) for step in planning.steps[-_STEPS:]]
        return [title, task, *steps, *[""] * (_STEPS - len(steps))]

    def refresh(self) -> None:
        planning = self._planning
        if planning.form is not self._form:
            self._change.stop()
            self._form_before, self._form = self._form, planning.form
            if self._form > self._form_before and not self._is_still:
                self._change.start()
        text, glyph, _ = self._next()
        if text != self._onward.text():
            self._onward.setText(text)
            set_glyph(self._onward, glyph, self.look)
        for control, is_shown in (
            *((each, planning.may_look_inside) for each in self._inside.values()),
            (self._out, bool(planning.path)),
            (self._onward, planning.is_at_goal or planning.has_used_its_steps),
        ):
            if control.hasFocus() and not is_shown:
                self.window().setFocus()
            control.setVisible(is_shown)
        described = "\n".join(filter(None, map(str.strip, self._texts(self._form))))
        if described != self.accessibleDescription():
            self.setAccessibleDescription(described)
        self.update()

    def _boxes(self) -> list[QRectF]:
        """For the five texts, and for the main button."""
        px, margin = self.look.px, self.look.margin
        room = QRectF(self.rect()).adjusted(px(14), margin(10), -px(14), -margin(12))
        button = QRectF(room.left(), room.bottom() - self.look.target, room.width(), self.look.target)
        room.setHeight(min(room.height() - button.height() - margin(6), px(350)))
        return [*rows(room, 5, 5, 9, 9, 9), button]

    def restyle(self) -> None:
        boxes = self._boxes()
        for box, button in (
            (boxes[0] | boxes[1], self._out),
            *((boxes[2 + at], each) for at, each in self._inside.items()),
        ):
            side = round(min(button.sizeHint().width(), box.height() - self.look.px(8)))
            button.setGeometry(
                round(box.right() - side - self.look.px(6)), round(box.center().y() - side / 2), side, side
            )
        self._onward.setGeometry(boxes[-1].toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paint(self, painter: QPainter) -> None:
        theme, px, boxes = self.look.theme, self.look.px, self._boxes()
        self.paint_card(painter)
        is_changing = self._change.state() == QVariantAnimation.State.Running
        for place, box in enumerate(boxes[:-1]):
            if place >= 2:
                ground = theme.ground if place == 3 or not self._texts(self._form)[place] else theme.tint
                fill_round(painter, box.adjusted(0, px(3), 0, -px(3)), px(10), ground, pen(theme.rim, 1))
            # One row after another slides from the old form to the new.
            share = min(max(self._change.currentValue() - max(0, place - 2), 0), 1) if is_changing else 1
            for form, opacity, shift in ((self._form_before, 1 - share, -share), (self._form, share, 1 - share)):
                painter.setOpacity(opacity**2)
                self._paint_text(painter, box.translated(0, shift * box.height() * 0.4), form, place)
            painter.setOpacity(1)

    def _paint_text(self, painter: QPainter, box: QRectF, form: Form, place: int) -> None:
        theme, px, text = self.look.theme, self.look.px, self._texts(form)[place]
        box = box.adjusted(px(10), 0, -px(8), 0)
        if form is not Form.WORDS:
            widest: Text = tuple(coloured(plans.FUNCTION_STEPS[0], "python", theme)[0])
            size = fit(widest, QRectF(0, 0, box.width(), self._boxes()[0].height() * 1.1), px(30)).px
            draw_text(painter, box, tuple(coloured(text or " ", "python", theme)[0]), size, theme.ink)
            return
        box.setRight(box.right() - self.look.target - px(4))
        if place < 2:
            draw_text(painter, box, text, px(25), theme.ink if place else theme.accent, bold=not place)
            return
        number = str(max(0, self._planning.board.model.number - _STEPS) + place - 1)
        draw_text(
            painter,
            QRectF(box.left(), box.top(), px(26), box.height()),
            number,
            px(25),
            theme.accent,
            bold=True,
            align=CENTRE,
        )
        draw_text(
            painter,
            box.adjusted(px(36), px(4), 0, -px(4)),
            text or "?",
            px(25),
            theme.ink if text else theme.soft_ink,
            wrap=True,
        )
