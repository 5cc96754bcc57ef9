"""What draws the frames of a picture or a video."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.export.request import Request
from hanoi.export.stage import Stage, caption_at, picture_at
from hanoi.export.strides import Stop
from hanoi.scene.theme import THEMES


class Camera(Protocol):
    def pose(self, stop: Stop, phase: float | None = None) -> None:
        """`phase` is how far the next disc or block has flown."""

    def paint(self, painter: QPainter) -> None: ...


OpenCamera = Callable[[Request], AbstractContextManager[Camera]]
"""The views are widgets, so the camera that has one beside the board is handed in from above."""


class BoardCamera:
    """The board alone."""

    def __init__(self, request: Request) -> None:
        self._board, self._box = request.work.board, QRectF(0, 0, *request.size)
        self._arrival = self._board.timeline.arrival(request.first)
        self._phase: float | None = None
        self._stage = Stage(self._board, picture_at(self._board, self._arrival.step), THEMES[request.theme])

    def pose(self, stop: Stop, phase: float | None = None) -> None:
        if stop.step != self._arrival.step.number:
            self._arrival = self._board.timeline.arrival(stop.step)
        self._phase = phase

    def paint(self, painter: QPainter) -> None:
        last_move, step, _ = self._arrival
        picture = picture_at(self._board, step, self._phase)
        caption = caption_at(self._board, step, last_move, self._phase is not None)
        self._stage.paint(painter, self._box, picture, caption, step.number)


def camera_for(request: Request, open_studio: OpenCamera) -> AbstractContextManager[Camera]:
    return open_studio(request) if request.beside else nullcontext(BoardCamera(request))
