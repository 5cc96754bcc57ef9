"""Runs each requested program in turn, and writes a record of it. A limit ends the whole process."""

import _thread
import faulthandler
import json
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import FrameType, ModuleType

from hanoi.judge.running import limits
from hanoi.judge.running.child.console import Console, OutOfInput
from hanoi.judge.running.child.guard import Guard
from hanoi.judge.running.child.tracer import FILE, Tracer
from hanoi.judge.running.child.values import MODULES, as_lines
from hanoi.judge.running.record import Ending, Record, RunRequest, write_record

_POLL_SECONDS, _PATIENCE_SECONDS = 0.02, 0.5
_ROOM_FOR_THE_TRACER = 100
_LONGEST_MESSAGE = 300
_sleep = time.sleep


def _line_in(frame: FrameType | None) -> int | None:
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def _ending_of(error: BaseException) -> Ending:
    name, line, link = type(error).__name__, None, error.__traceback__
    while link:
        line = link.tb_lineno if link.tb_frame.f_code.co_filename == FILE else line
        link = link.tb_next
    if isinstance(error, SystemExit):
        return Ending()
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return Ending("syntax", name, error.msg, error.lineno)
    if isinstance(error, ModuleNotFoundError):
        return Ending("module", name, (error.name or "").partition(".")[0], line)
    for kind, errors in ("memory", MemoryError), ("depth", RecursionError), ("input", (OutOfInput, EOFError)):
        if isinstance(error, errors):
            return Ending(kind, "EOFError" if kind == "input" else name, "", line)
    return Ending("error", name, str(error)[:_LONGEST_MESSAGE], line)


class _Run:
    def __init__(self, request: RunRequest, path: Path, guard: Guard) -> None:
        self._request, self._path, self._guard = request, path, guard
        self.console = Console(request.typed)
        self.tracer = Tracer(self.console.output.tell, self._overflow)
        self.halted = Ending("abrupt", "KeyboardInterrupt")
        self._writing = threading.RLock()

    def execute(self) -> None:
        source, typed, call = self._request
        name = MODULES[bool(call)]
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = "program.py"
        sys.argv = [module.__file__, *(typed.split() if "argv[" in source else ())]
        try:
            code = compile(source, FILE, "exec", dont_inherit=True)
            sys.settrace(self.tracer.start)
            try:
                exec(code, vars(module))
                if call:
                    self._take(eval(call, vars(module)))
            finally:
                sys.settrace(None)
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
            sys.stdout.flush()
            ending = Ending()
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._guard.release_memory()
            ending = _ending_of(error)
        self.finish(ending)

    def _take(self, result: object) -> None:
        """The moves that the function handed back are printed, unless it printed some itself."""
        if isinstance(result, str):
            result = result.splitlines()
        if isinstance(result, (list, Iterator)):
            items = list(result)
            if not self.console.output.tell():
                self.console.output.write(as_lines(items).encode(errors="replace"))

    def _overflow(self) -> None:
        self.end(Ending("depth", "RecursionError", "", _line_in(sys._getframe())))

    def halt(self, ending: Ending) -> None:
        """The program's own thread ends the run if it can, so that nothing changes while it is written."""
        self.halted = ending
        _thread.interrupt_main()
        _sleep(_PATIENCE_SECONDS)
        self.end(ending)

    def end(self, ending: Ending) -> None:
        self._guard.release_memory()
        self.finish(ending)
        self._guard.leave()

    def finish(self, ending: Ending) -> None:
        with self._writing:
            tracer, console, most = self.tracer, self.console, limits.OUTPUT_MIB << 20
            if console.output.tell() > most:
                ending = Ending("output", "OutputLimit", "", ending.line)
            events, written, notes = tracer.columns()
            signatures, streams = list(tracer.signatures), tracer.streams()
            offered = {value.watched for each in signatures for value in each.values if value.watched is not None}
            moved = tracer.lists.moved(offered)
            record = Record(
                ending,
                console.output.getvalue()[:most],
                events,
                written,
                notes,
                signatures=signatures,
                streams=[*streams, *(moved[:1] if moved else ())],
                tower=moved[1] if moved else None,
                whole=tracer.whole,
                asked=console.asked or len(sys.argv) > 1,
                starved=console.starved,
                filled=tracer.lists.filled,
            )
            if not self._path.exists():
                write_record(record, self._path)


def _watch(runs: list[_Run], guard: Guard, folder: Path, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while True:
        _sleep(_POLL_SECONDS)
        if guard.is_orphan():
            import shutil

            os.chdir(folder.parent)
            shutil.rmtree(folder, ignore_errors=True)
            guard.leave()
        if not runs:
            continue
        line = _line_in(sys._current_frames().get(threading.main_thread().ident or 0))
        if time.monotonic() > deadline - seconds * (1 - limits.TRACED_SHARE):
            runs[-1].tracer.most_events = 0
        if time.monotonic() > deadline:
            runs[-1].halt(Ending("time", "Timeout", "", line))
        elif guard.is_over_memory():
            runs[-1].halt(Ending("memory", "MemoryError", "", line))
        elif runs[-1].console.output.tell() > limits.OUTPUT_MIB << 20:
            runs[-1].halt(Ending("output", "OutputLimit", "", line))


def main(place: str) -> None:
    folder = Path(place)
    app, seconds, requests = json.loads((folder / "requests").read_bytes())
    guard, runs = Guard(app), list[_Run]()
    os.chdir(folder / "empty")
    # This timer needs no help from Python, so it also ends one endless sum after the app has gone.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    faulthandler.dump_traceback_later(seconds + 2 * limits.GRACE_SECONDS, file=nowhere, exit=True)
    signal.signal(signal.SIGINT, lambda _number, _frame: runs[-1].end(runs[-1].halted))
    threading.Thread(target=_watch, args=(runs, guard, folder, seconds), daemon=True).start()
    sys.modules.update(dict.fromkeys(limits.WINDOW_MODULES))  # type: ignore[arg-type]
    sys.setrecursionlimit(limits.DEPTH + _ROOM_FOR_THE_TRACER)
    # The board sets the pace, and the depth has its own limit.
    vars(time)["sleep"] = vars(sys)["setrecursionlimit"] = lambda _amount: None
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")
    try:
        for number, request in enumerate(requests):
            runs[:] = [_Run(RunRequest(*request), folder / str(number), guard)]
            runs[0].execute()
    finally:
        guard.leave()
