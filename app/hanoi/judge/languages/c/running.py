"""Builds and runs a C or C++ program. One that can't be traced still has its output judged."""

import re

from hanoi.core.slices import Slices
from hanoi.judge.languages.c.building import Built, built
from hanoi.judge.sandbox import limits, process
from hanoi.judge.sandbox.record import KINDS, Ending, Record, RunRequest, unrecorded

_CATCHES = re.compile(r"\bcatch\s*\(")


def _up_to_a_crash(record: Record, made: Built) -> Record:
    doomed = {ending.line: ending for ending in made.doomed}
    lines = enumerate(event // KINDS for event in record.events) if doomed else ()
    for count, line in lines:
        if line in doomed:
            events, written, notes = (each[: count + 1] for each in (record.events, record.written, record.notes))
            return Record(doomed[line], record.output[: written[-1]], events, written, notes, record.signatures, [])
    return record


def _run(request: RunRequest, fuel: int) -> Slices[Record]:
    made = yield from built(request)
    if isinstance(made, Ending):
        return unrecorded(made)
    record = yield from process.recorded(request._replace(files=()), fuel, made.module)
    if record.ending.name == "Exception" and _CATCHES.search(request.source):
        return record._replace(ending=Ending("lacks", "Exception", "exceptions"))
    return _up_to_a_crash(record, made)


def recorded(request: RunRequest, fuel: int | None = None) -> Slices[Record]:
    """The traced copy is many times slower, so only the plain program may run out of fuel."""
    fuel, plain = fuel or limits.FUEL, request._replace(is_traced=False)
    if not request.is_traced:
        return (yield from _run(plain, fuel))
    traced = yield from _run(request, fuel // 10)
    if traced.ending.kind not in ("time", "syntax", "header", "call", "abrupt") and (
        traced.events or traced.ending.kind == "done"
    ):
        return traced
    record = yield from _run(plain, fuel)
    if record.ending.kind == "time" and traced.events:
        return traced
    columns = {name: getattr(traced, name) for name in ("events", "written", "notes", "signatures")}
    return record._replace(whole=False, **columns)
