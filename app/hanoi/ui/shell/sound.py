"""A soft note for each disc, a refusal and a finish. The multimedia library loads only when it is asked about."""

from __future__ import annotations

import wave
from array import array
from math import exp, pi, sin
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QMetaObject, QObject, QTemporaryDir, QUrl

from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences
from hanoi.text.captions import Tone

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_RATE = 22050
# Semitones above middle C, smallest disc first. Pentatonic, so that any run of moves is a tune.
_SCALE = (19, 16, 14, 12, 9, 7, 4, 2, 0, -3, -5)
REFUSAL, FINISH = (-7, -8), (12, 16, 19, 24)


def can_play() -> bool:
    # It would list every audio system that it did not find.
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return False
    return bool(QMediaDevices.audioOutputs())


def note_of(size: int, sizes: int) -> tuple[int, ...]:
    return (_SCALE[(size - 1) * len(_SCALE) // max(sizes, len(_SCALE))],)


def samples(tune: tuple[int, ...]) -> array[int]:
    gap, ring = _RATE // 9, _RATE // 3
    sound = array("h", [0]) * (gap * len(tune) + ring)
    for place, semitones in enumerate(tune):
        turn = 2 * pi * 261.63 * 2 ** (semitones / 12) / _RATE
        for at in range(ring):
            sound[place * gap + at] += round(7000 * min(1, at / 150) * exp(-6 * at / ring) * sin(turn * at))
    return sound


class Sound(QObject):
    def __init__(self, board: Board, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[tuple[int, ...], QSoundEffect] = {}
        self._folder: QTemporaryDir | None = None
        self._connection: QMetaObject.Connection | None = None
        self.follow(board)

    def follow(self, board: Board) -> None:
        if self._connection:
            QObject.disconnect(self._connection)
        self._board, self._number, self._notice = board, board.model.number, board.feedback.notice
        self._connection = board.changed.connect(self._on_change)

    def _on_change(self) -> None:
        model, notice = self._board.model, self._board.feedback.notice
        landed, refused = (
            model.number == self._number + 1,
            notice is not self._notice and notice and notice[1] == Tone.BAD,
        )
        finished = model.number > self._number and model.step.move is None and not model.busy
        self._number, self._notice = model.number, notice
        if not self._preferences.is_on("sound"):
            return
        if refused or finished:
            self.play(REFUSAL if refused else FINISH)
        elif landed and model.last_move:
            self.play(note_of(model.puzzle.rules.size(model.last_move.disc), model.puzzle.sizes))

    def play(self, tune: tuple[int, ...]) -> None:
        if tune not in self._effects and can_play():
            from PySide6.QtMultimedia import QSoundEffect

            self._folder = self._folder or QTemporaryDir()
            if not self._folder.isValid():
                return
            path = self._folder.filePath(f"{len(self._effects)}.wav")
            with wave.open(path, "wb") as file:
                file.setparams((1, 2, _RATE, 0, "NONE", ""))
                file.writeframes(samples(tune))
            self._effects[tune] = QSoundEffect(self)
            self._effects[tune].setSource(QUrl.fromLocalFile(path))
        if tune in self._effects:
            self._effects[tune].play()
