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
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from hanoi.core.slices import Slices
from hanoi.export.request import HOLD, Request
from hanoi.export.strides import Stop
from hanoi.export.studio import Studio
from hanoi.scene.pace import FASTEST_FLIGHT, JUMP_SECONDS, REST_SHARE
from hanoi.ui.frame.render import as_image

Moment = tuple[int, float | None]
"""The strides made, and how far the next has got."""
Pose = tuple[Stop, float | None]
# A GIF counts time in hundredths of a second.
_RATES = {".mp4": 30, ".gif": 25}
_BT709 = 1


def moments(request: Request, rate: int) -> Iterator[Moment]:
    for frame in range(ceil(request.seconds * rate)):
        seconds = max(Fraction(frame, rate) - HOLD, Fraction(0))
        if request.speed > FASTEST_FLIGHT:
            seconds -= seconds % JUMP_SECONDS
        done, share = divmod(seconds * request.speed, 1)
        if done >= request.strides.length:
            yield request.strides.length, None
        elif request.speed > FASTEST_FLIGHT or not share:
            yield done, None
        elif share < 1 - REST_SHARE:
            yield done, share / (1 - REST_SHARE)
        else:
            yield done + 1, None


def _pose(request: Request, moment: Moment) -> Pose:
    """A line that moves no disc stands still."""
    done, phase = moment
    stop = request.strides.stop(done)
    return stop, phase if phase is not None and request.strides.stop(done + 1).step > stop.step else None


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


def write_video(request: Request, path: Path, studio: Studio) -> Slices[None]:
    def image(pose: Pose) -> QImage:
        studio.pose(*pose)
        return as_image(request.size, studio.draw_on)

    rate, is_gif, length = _RATES[request.ending], request.ending == ".gif", request.strides.length
    options = {"loop": "0"} if is_gif else {"movflags": "+faststart"}
    with av.open(str(path.absolute()), "w", format=request.ending[1:], options=options) as container:
        stream = container.add_stream("gif" if is_gif else "libx264", rate=rate)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height = request.size
        codec.pix_fmt = "pal8" if is_gif else "yuv420p"
        if is_gif:
            samples = [(0, None), (length // 2, 0.5 if length else None), (length, None)]
            convert = partial(_gif_frame, palette=_palette([image(_pose(request, moment)) for moment in samples]))
        else:
            codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
            codec.color_range = ColorRange.MPEG
            codec.thread_type = "FRAME"
            codec.options = {"preset": "veryfast", "crf": "19", "tune": "animation"}
            convert = partial(_mp4_frame)
        shown: tuple[Pose, av.VideoFrame] | None = None
        for index, moment in enumerate(moments(request, rate)):
            pose = _pose(request, moment)
            if shown is None or shown[0] != pose:
                shown = pose, convert(image(pose))
            shown[1].pts, shown[1].time_base = index, Fraction(1, rate)
            container.mux(stream.encode(shown[1]))
            yield float(index / (request.seconds * rate))
        container.mux(stream.encode())
