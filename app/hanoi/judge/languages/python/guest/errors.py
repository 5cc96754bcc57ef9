"""Says how an exception ended a run."""

from types import FrameType, ModuleType

from hanoi.judge.languages.python.guest.console import OutOfInput
from hanoi.judge.languages.python.guest.disk import HOME, DiskFull
from hanoi.judge.languages.python.guest.system import Lacking
from hanoi.judge.languages.python.guest.tracer import FILE
from hanoi.judge.sandbox.record import UNJUDGED, Ending

_LONGEST_MESSAGE = 300
_PARTIAL_MODULES = ("os", "signal", "socket", "select")
"""WebAssembly has only some of their names."""


def line_in(frame: FrameType | None) -> int | None:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def _place(error: BaseException) -> tuple[int | None, str]:
    """The innermost line that the student wrote, and its file if that is not the program itself."""
    places: list[tuple[int | None, str]] = []
    link = error.__traceback__
    while link:
        places.append((link.tb_lineno, link.tb_frame.f_code.co_filename))
        link = link.tb_next
    if isinstance(error, SyntaxError):
        places.append((error.lineno, error.filename or ""))
    line, file = next((each for each in reversed(places) if each[1] == FILE or each[1].startswith(HOME)), (None, FILE))
    return line, "" if file == FILE else file.removeprefix(f"{HOME}/")


def _kind_and_message(error: BaseException) -> tuple[str, str]:
    match error:
        case SystemExit():
            return "exit" if error.code else "done", str(int(error.code) if error.code is True else error.code)
        case SyntaxError() if error.filename == FILE or str(error.filename).startswith(HOME):
            return "syntax", error.msg
        case ModuleNotFoundError():
            return "module", (error.name or "").partition(".")[0].lstrip("_")
        case AttributeError(obj=ModuleType(__name__=module)) if module in _PARTIAL_MODULES:
            return "module", f"{module}.{error.name}"
        case Lacking():
            return "lacks", str(error)
        case FileNotFoundError():
            return "file", str(error.filename)
    kinds = ("memory", MemoryError), ("disk", DiskFull), ("depth", RecursionError), ("input", (OutOfInput, EOFError))
    return next(((kind, "") for kind, errors in kinds if isinstance(error, errors)), ("error", str(error)))


def ending_of(error: BaseException) -> Ending:
    kind, message = _kind_and_message(error)
    # A program may catch the lack of a module, and give up in its own words.
    if error.__context__ and _kind_and_message(error.__context__)[0] in UNJUDGED:
        error = error.__context__
        kind, message = _kind_and_message(error)
    name = {"input": "EOFError", "disk": "DiskLimit"}.get(kind, type(error).__name__)
    return Ending() if kind == "done" else Ending(kind, name, message[:_LONGEST_MESSAGE], *_place(error))
