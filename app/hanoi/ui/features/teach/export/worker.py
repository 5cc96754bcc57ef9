"""Starts an export from the window. A picture is made at once; anything longer goes to another process."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QProcess

from hanoi.core.numbers import digits
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.export.request import PICTURES, VIDEOS, Request
from hanoi.export.writing import export
from hanoi.files.work_files import write_file
from hanoi.state.classroom import Classroom
from hanoi.state.jobs import WAITING
from hanoi.text.language import language
from hanoi.text.tone import Tone

_PATIENCE_MS = 10_000


def _arguments(request: Request, source: Path) -> list[str]:
    options = {"lang": language(), "theme": request.theme, "step": digits(request.first), "until": digits(request.last)}
    if request.ending in VIDEOS:
        speed = request.speed
        options |= {
            "size": "{}x{}".format(*request.size),
            "speed": str(speed if speed.denominator == 1 else float(speed)),
        }
    if request.beside:
        options |= {"beside": request.beside, "stride": request.stride, "code": request.code}
    if request.ending == ".pdf":
        options |= {"sheet": request.sheet, "paper": request.paper}
    # -P, because a student may keep a hanoi.py of their own in this folder.
    program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "hanoi"]
    named = [f"--{name}={value}" for name, value in options.items()]
    return [*program, "export", str(request.path.absolute()), str(source), "--worker", *named]


def _in_another_process(request: Request) -> Slices[None]:
    worker = QProcess()
    try:
        folder = TemporaryDirectory()
    except OSError as error:
        raise Problem("{cause}", cause=error) from None
    with folder:
        write_file(source := Path(folder.name) / "work.hanoi", request.work)
        worker.start(sys.executable, _arguments(request, source))
        try:
            while worker.state() != QProcess.ProcessState.NotRunning:
                while worker.canReadLine():
                    yield float(worker.readLine().data())
                yield WAITING
        finally:
            worker.closeWriteChannel()
            if worker.state() != QProcess.ProcessState.NotRunning and not worker.waitForFinished(_PATIENCE_MS):
                worker.kill()
                worker.waitForFinished()
    if worker.exitCode() or worker.error() != QProcess.ProcessError.UnknownError:
        said = bytes(worker.readAllStandardError().data()).decode(errors="replace").strip().rpartition("\n")[2]
        raise Problem("{cause}", cause=said or Phrase("The export stopped before it was finished"))


def start_export(classroom: Classroom, request: Request) -> None:
    work = (
        export(request, (classroom.picture(), classroom.caption()))
        if request.ending in PICTURES
        else _in_another_process(request)
    )
    name = request.path.name
    classroom.jobs.start(
        Phrase("Writing “{name}”", name=name),
        work,
        lambda _: classroom.board.tell(Phrase("Saved as “{name}”", name=name), Tone.GOOD),
    )
