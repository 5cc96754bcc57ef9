"""Runs one program and hands over the record of it. All that stands outside a function happens at building."""

import atexit
import importlib
import os
import posixpath
import random
import sys
import warnings
from collections.abc import Iterator
from types import ModuleType

from hanoi.judge.languages.python.guest import system
from hanoi.judge.languages.python.guest.console import Console
from hanoi.judge.languages.python.guest.disk import HOME, Disk
from hanoi.judge.languages.python.guest.errors import ending_of, line_in
from hanoi.judge.languages.python.guest.library import Library
from hanoi.judge.languages.python.guest.tracer import FILE, Tracer
from hanoi.judge.languages.python.guest.values import MODULES, as_lines
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.record import (
    LIMITS,
    RUNAWAY_BYTES,
    RUNAWAY_EVENTS,
    Ending,
    Record,
    RunRequest,
    read_request,
    record_text,
)

_ROOM_FOR_THE_TRACER = 100

host = importlib.import_module("wit_world.imports.host")
_disk = Disk()
_library = Library(_disk)
_disk.install()
_library.import_the_usual()
sys.setrecursionlimit(limits.DEPTH + _ROOM_FOR_THE_TRACER)
system.install(host.sleep)
# It was imported earlier, and kept the real `open`.
vars(importlib.import_module("tokenize"))["_builtin_open"] = _disk.open


class _Run:
    def __init__(self, request: RunRequest) -> None:
        self._request, self._path = request, f"{HOME}/{request.name}"
        for name, data in (*request.files, (request.name, request.source.encode(errors="replace"))):
            _disk.add(f"{HOME}/{name}", data)
        folder, name = posixpath.split(self._path)
        _disk.change_folder(folder)
        _library.install(folder, name)
        self._console = Console(request.typed, request.enters, _disk)
        self._tracer = tracer = Tracer(self._console.output.tell, self._overflow, self._may_trace_on)
        _disk.event = lambda: len(tracer.events) - 1
        vars(os)["_exit"] = self._exit
        sys.argv = [name, *(request.typed.split() if "argv[" in request.source else ())]

    def execute(self) -> None:
        source, call = self._request.source, self._request.call
        name = MODULES[bool(call)]
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self._path
        try:
            code = compile(source, FILE, "exec", dont_inherit=True)
            sys.settrace(self._tracer.start if self._request.is_traced else None)
            try:
                exec(code, vars(module))
                if call:
                    self._take(eval(call, vars(module)))
                system.finish_threads()
                atexit._run_exitfuncs()
            finally:
                sys.settrace(None)
            if not getattr(sys.stdout, "closed", True):
                sys.stdout.flush()
        except BaseException as error:
            host.make_room()
            self._finish(ending_of(error))
        self._finish(Ending())

    def _take(self, result: object) -> None:
        """The moves that the function handed back are printed, unless it printed some itself."""
        if isinstance(result, str):
            result = result.splitlines()
        if isinstance(result, (list, Iterator)):
            items = list(result)
            if not self._console.output.tell():
                self._console.output.write(as_lines(items).encode(errors="replace"))

    def _exit(self, status: int) -> None:
        self._finish(Ending("exit", "SystemExit", str(status), line_in(sys._getframe())) if status else Ending())

    def _overflow(self) -> None:
        self._finish(Ending("depth", "RecursionError", "", line_in(sys._getframe())))

    def _may_trace_on(self) -> bool:
        """Nothing can be saved once the fuel has run out, so a record for that case is kept when tracing stops."""
        line = line_in(sys._getframe())
        if self._console.output.tell() > limits.OUTPUT_MIB << 20:
            self._finish(Ending("output", "OutputLimit", "", line))
        if len(self._tracer.events) < limits.EVENTS and host.fuel_used() < limits.TRACED_FUEL:
            return True
        ending = Ending("lacks", "", "threads") if system.waiting_threads else Ending("time", "Timeout", "", line)
        host.keep(record_text(self._record(ending, is_runaway=True)))
        return False

    def _finish(self, ending: Ending) -> None:
        sys.settrace(None)
        host.make_room()
        if self._console.output.tell() > limits.OUTPUT_MIB << 20:
            ending = Ending("output", "OutputLimit", "", ending.line)
        host.finish(record_text(self._record(ending, ending.kind in LIMITS)))

    def _record(self, ending: Ending, is_runaway: bool) -> Record:
        tracer, console = self._tracer, self._console
        signatures = list(tracer.signatures)
        with console.output.getbuffer() as printed:
            is_cut = is_runaway and len(printed) > RUNAWAY_BYTES
            output = bytes(printed[:RUNAWAY_BYTES]).rpartition(b"\n")[0] if is_cut else bytes(printed)
        streams = [] if is_runaway else [*tracer.streams(), *_disk.written()]
        offered = {value.watched for each in signatures for value in each.values if value.watched is not None}
        moved = tracer.lists.moved(offered, RUNAWAY_EVENTS if is_runaway else None)
        return Record(
            ending,
            output,
            *tracer.columns(RUNAWAY_EVENTS if is_runaway else None),
            signatures=signatures,
            streams=[*streams, *(moved[:1] if moved else ())],
            tower=moved[1] if moved else None,
            whole=tracer.whole and not is_runaway,
            asked=console.asked or len(sys.argv) > 1,
            starved=console.starved,
            filled=tracer.lists.filled,
            contents=tracer.lists.contents,
        )


class WitWorld:
    def run(self, request: str) -> None:
        random.seed(0)
        warnings.simplefilter("ignore")
        _Run(read_request(request)).execute()
