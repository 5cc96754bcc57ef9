"""Carries a request out. Closing the generator, or any failure, leaves the disk as it was."""

from pathlib import Path

from hanoi.core.slices import Slices
from hanoi.export.pictures import encoded, still
from hanoi.export.request import LISTS, PICTURES, VIDEOS, Request
from hanoi.export.studio import OnScreen, open_studio
from hanoi.files.disk import replacing
from hanoi.files.move_lists import MOVE_FORMATS
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.export import slides, video, worksheets


def _write_list(request: Request, path: Path) -> Slices[None]:
    timeline, written = request.work.board.timeline, 0
    with path.open("w", encoding="utf-8") as file:
        for block in MOVE_FORMATS[LISTS[request.ending]](
            timeline.solution, timeline.puzzle.rules, range(request.first, request.last)
        ):
            file.write(block)
            written += block.count("]" if request.ending == ".json" else "\n")
            yield written / (request.last - request.first + 1)


def export(request: Request, shown: OnScreen | None = None) -> Slices[None]:
    request.check()
    with replacing(request.path) as draft:
        if request.ending in PICTURES:
            with still(request, shown) as draw:
                draft.write_bytes(encoded(request, draw))
        elif request.ending in VIDEOS:
            with open_studio(request) as studio:
                yield from video.write_video(request, draft, studio)
        elif request.ending in LISTS:
            yield from _write_list(request, draft)
        elif request.sheet == "slides":
            draft.write_bytes((yield from slides.slides_of(request)))
        else:
            draft.write_bytes((yield from worksheets.worksheet(request)))
