"""MP4 and GIF. Frames are drawn, encoded and forgotten one at a time."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import ceil
from pathlib import Path

import av
import numpy
from av.video.reformatter import ColorRange, Colorspace
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from hanoi.core.slices import Slices
from hanoi.export.pictures import as_image
from hanoi.export.request import HOLD, Request
from hanoi.export.stage import Stage, caption_at, picture_at
from hanoi.scene.pace import FASTEST_FLIGHT, JUMP_SECONDS, REST_SHARE
from hanoi.scene.theme import THEMES

Moment = tuple[int, float | None]
"""The moves made, and how far the next disc has flown."""
# A GIF counts time in hundredths of a second.
_RATES = {".mp4": 30, ".gif": 25}
_BT709 = 1


def moments(request: Request, rate: int) -> Iterator[Moment]:
    for frame in range(ceil(request.seconds * rate)):
        seconds = max(Fraction(frame, rate) - HOLD, Fraction(0))
        if request.speed > FASTEST_FLIGHT:
            seconds -= seconds % JUMP_SECONDS
        done, share = divmod(seconds * request.speed, 1)
        flying = request.speed <= FASTEST_FLIGHT and 0 < share < 1 - REST_SHARE
        if request.first + done >= request.last:
            yield request.last, None
        else:
            yield request.first + done, share / (1 - REST_SHARE) if flying else None


class _Camera:
    def __init__(self, request: Request) -> None:
        self._board, self._size = request.work.board, request.size
        self._arrival = self._board.timeline.arrival(request.first)
        self._stage = Stage(self._board, picture_at(self._board, self._arrival.step), THEMES[request.theme])

    def image(self, moment: Moment) -> QImage:
        number, phase = moment
        if number != self._arrival.step.number:
            self._arrival = self._board.timeline.arrival(number)
        last_move, step, _ = self._arrival
        picture, caption = (
            picture_at(self._board, step, phase),
            caption_at(self._board, step, last_move, phase is not None),
        )
        return as_image(
            self._size,
            partial(self._stage.paint, box=QRectF(0, 0, *self._size), picture=picture, caption=caption, number=number),
        )


def _pixels(image: QImage) -> NDArray[numpy.uint8]:
    """A view of the image's memory, a row of bytes for each line."""
    rows = numpy.frombuffer(image.constBits(), numpy.uint8).reshape(image.height(), image.bytesPerLine())
    return rows[:, : image.width() * image.depth() // 8]


def _palette(images: list[QImage]) -> list[int]:
    """256 of their colours: again and again, the one that is both common and far from those already taken."""
    colours, counts = numpy.unique(
        numpy.concatenate([_pixels(image).view(numpy.uint32) for image in images]), return_counts=True
    )
    channels = colours.view(numpy.uint8).reshape(-1, 4).astype(float)
    gaps, chosen = numpy.full(len(colours), 1e6), []
    for _ in range(256):
        chosen.append(int(numpy.argmax(gaps * numpy.sqrt(counts))))
        gaps = numpy.minimum(gaps, ((channels - channels[chosen[-1]]) ** 2).sum(axis=1))
    return [int(colours[index]) for index in chosen]


def _gif_frame(image: QImage, palette: list[int]) -> av.VideoFrame:
    indexed = image.convertToFormat(QImage.Format.Format_Indexed8, palette, Qt.ImageConversionFlag.ThresholdDither)
    argb = numpy.array(palette, ">u4").view(numpy.uint8).reshape(256, 4)
    return av.VideoFrame.from_ndarray((_pixels(indexed).copy(), argb), format="pal8")  # type: ignore[arg-type]


def _mp4_frame(image: QImage) -> av.VideoFrame:
    frame = av.VideoFrame.from_numpy_buffer(_pixels(image).reshape(image.height(), image.width(), 4), format="bgra")
    return frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)


def write_video(request: Request, path: Path) -> Slices[None]:
    camera, rate, is_gif = _Camera(request), _RATES[request.ending], request.ending == ".gif"
    options = {"loop": "0"} if is_gif else {"movflags": "+faststart"}
    with av.open(str(path.absolute()), "w", format=request.ending[1:], options=options) as container:
        stream = container.add_stream("gif" if is_gif else "libx264", rate=rate)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height = request.size
        codec.pix_fmt = "pal8" if is_gif else "yuv420p"
        if is_gif:
            samples = [(request.first, None), (request.first, 0.5), (request.last, None)]
            convert = partial(_gif_frame, palette=_palette([camera.image(moment) for moment in samples]))
        else:
            codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
            codec.color_range = ColorRange.MPEG
            codec.thread_type = "FRAME"
            codec.options = {"preset": "veryfast", "crf": "19", "tune": "animation"}
            convert = partial(_mp4_frame)
        shown: tuple[Moment, av.VideoFrame] | None = None
        for index, moment in enumerate(moments(request, rate)):
            if shown is None or shown[0] != moment:
                shown = moment, convert(camera.image(moment))
            shown[1].pts, shown[1].time_base = index, Fraction(1, rate)
            container.mux(stream.encode(shown[1]))
            yield float(index / (request.seconds * rate))
        container.mux(stream.encode())
