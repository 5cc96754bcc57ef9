"""Hands a program to its own language. The rest of the judge works on the record and the tree that come back."""

import ast
import warnings
from functools import lru_cache

from hanoi.core.slices import Slices
from hanoi.files.kinds import CPP, C, language_of
from hanoi.judge.languages.c import toolchain
from hanoi.judge.sandbox import process
from hanoi.judge.sandbox.record import Record, RunRequest
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.languages.c import outline, running


def is_compiled(request: RunRequest) -> bool:
    return language_of(request.name, request.source) in (C, CPP)


def recorded(request: RunRequest, fuel: int | None = None) -> Slices[Record]:
    if is_compiled(request):
        yield from toolchain.prepare()
        return (yield from running.recorded(request, fuel))
    return (yield from process.recorded(request, fuel))


@lru_cache(maxsize=4)
def syntax_tree(name: str, source: str) -> tuple[str, ast.Module]:
    """Also gives the source that the tree's columns are for. A program that can't be read has an empty tree."""
    if (language := language_of(name, source)) in (C, CPP):
        return outline.python_tree(source, language == CPP)
    try:
        with warnings.catch_warnings(action="ignore"):
            return source, ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return source, ast.Module([], [])
