"""A soft note for each disc, a refusal and a finish."""

from array import array
from collections.abc import Sequence
from functools import cache, partial
from math import exp, pi, sin

from PySide6.QtCore import QMetaObject, QObject

from hanoi.core.phrase import Phrase
from hanoi.lazy import on_first_use
from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences
from hanoi.text.tone import Tone

with on_first_use():
    from hanoi.ui.widgets import speaker

_RATE = 22050
# Semitones above middle C, smallest disc first. Pentatonic, so that any run of moves is a tune.
_SCALE = (19, 16, 14, 12, 9, 7, 4, 2, 0, -3, -5)
REFUSAL, FINISH = (-7, -8), (12, 16, 19, 24)


def note_of(size: int, sizes: int) -> tuple[int, ...]:
    return (_SCALE[(size - 1) * len(_SCALE) // max(sizes, len(_SCALE))],)


@cache
def samples(tune: tuple[int, ...]) -> Sequence[int]:
    gap, ring = _RATE // 9, _RATE // 3
    sound = array("h", [0]) * (gap * len(tune) + ring)
    for place, semitones in enumerate(tune):
        turn = 2 * pi * 261.63 * 2 ** (semitones / 12) / _RATE
        for at in range(ring):
            sound[place * gap + at] += round(7000 * min(1, at / 150) * exp(-6 * at / ring) * sin(turn * at))
    return sound


class Sound(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._speaker: speaker.Speaker | None = None
        self._connections: list[QMetaObject.Connection] = []
        self._heard: dict[Board, tuple[int, object]] = {}
        """The step and the notice that each board had when it last changed."""

    def follow(self, boards: Sequence[Board]) -> None:
        for connection in self._connections:
            QObject.disconnect(connection)
        self._heard = {board: (board.model.number, board.feedback.notice) for board in boards}
        self._connections = [board.changed.connect(partial(self._on_change, board)) for board in boards]

    def _on_change(self, board: Board) -> None:
        model, notice, (number, last_notice) = board.model, board.feedback.notice, self._heard[board]
        self._heard[board] = model.number, notice
        landed = model.number == number + 1
        refused = notice is not last_notice and notice and notice[1] == Tone.BAD
        finished = model.number > number and model.step.move is None and not model.busy
        if not self._preferences.is_on("sound"):
            return
        if refused or finished:
            self.play(REFUSAL if refused else FINISH)
        elif landed and model.last_move:
            self.play(note_of(model.puzzle.rules.size(model.last_move.disc), model.puzzle.sizes))

    def play(self, tune: tuple[int, ...]) -> None:
        if self._speaker is None:
            self._speaker = speaker.Speaker(_RATE, self)
            self._speaker.failed.connect(self._switch_off)
        self._speaker.play(samples(tune))

    def _switch_off(self) -> None:
        if self._preferences.is_on("sound"):
            self._preferences.toggle("sound")
            for board in list(self._heard)[:1]:
                board.tell(Phrase("There is no audio device, so the sound is switched off"), Tone.ADVICE)
