"""Carries a request out. Closing the generator, or any failure, leaves the disk as it was."""

from pathlib import Path

from hanoi.core.slices import Slices
from hanoi.export.camera import OpenCamera, camera_for
from hanoi.export.pictures import OnScreen, encoded, still
from hanoi.export.request import LISTS, PICTURES, VIDEOS, Request
from hanoi.files.disk import replacing
from hanoi.files.move_lists import MOVE_FORMATS


def _write_list(request: Request, path: Path) -> Slices[None]:
    timeline, written = request.work.board.timeline, 0
    with path.open("w", encoding="utf-8") as file:
        for block in MOVE_FORMATS[LISTS[request.ending]](
            timeline.solution, timeline.puzzle.rules, range(request.first, request.last)
        ):
            file.write(block)
            written += block.count("]" if request.ending == ".json" else "\n")
            yield written / (request.last - request.first + 1)


def export(request: Request, open_studio: OpenCamera, shown: OnScreen | None = None) -> Slices[None]:
    request.check()
    with replacing(request.path) as draft:
        if request.ending in PICTURES:
            with still(request, open_studio, shown) as draw:
                draft.write_bytes(encoded(request, draw))
        elif request.ending in VIDEOS:
            from hanoi.export.video import write_video

            with camera_for(request, open_studio) as camera:
                yield from write_video(request, draft, camera)
        elif request.ending in LISTS:
            yield from _write_list(request, draft)
        else:
            from hanoi.export.worksheets import worksheet

            draft.write_bytes((yield from worksheet(request)))
