"""Stands in for the parts of a PC that the sandbox lacks, where that can't change what a program means."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from typing import Any, NoReturn

_COSMETIC = re.compile(
    r"(cmd(\.exe)? /c )?(cls|clear|reset|pause|(color|title|chcp|mode|tput|stty)\b[^&|;]*)? *(> *nul)?", re.IGNORECASE
)
"""Commands that only change how a terminal looks."""

waiting_threads: list[threading.Thread] = []
"""There is only one thread. Another runs when it is waited for, or after the program."""


class Lacking(OSError):
    """Its message is network, processes, threads or temporary."""


def _lacking(what: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise Lacking(what)

    return refuse


def _command(command: Any = "", *_arguments: object, **_options: object) -> int:
    words = command if isinstance(command, str) else " ".join(map(str, command))
    if not _COSMETIC.fullmatch(words.strip()):
        raise Lacking("processes")
    return 0


def _join(thread: threading.Thread, timeout: float | None = None) -> bool:
    if thread in waiting_threads:
        waiting_threads.remove(thread)
        thread.run()
    return False


def finish_threads() -> None:
    while needed := [thread for thread in waiting_threads if not thread.daemon]:
        _join(needed[0])


def install(sleep: Callable[[int], object]) -> None:
    vars(os).update(
        system=_command, popen=_lacking("processes"), get_terminal_size=lambda _=1: os.terminal_size((80, 24))
    )
    vars(subprocess).update(
        call=_command,
        check_call=_command,
        run=lambda command, **_options: subprocess.CompletedProcess(command, _command(command)),
        Popen=_lacking("processes"),
    )
    vars(socket).update(dict.fromkeys(("getaddrinfo", "gethostbyname"), _lacking("network")))
    vars(asyncio).update(dict.fromkeys(("run", "get_event_loop", "new_event_loop"), _lacking("threads")))
    stand_ins = (
        (tempfile, "gettempdir", _lacking("temporary")),
        (socket.socket, "__init__", _lacking("network")),
        (threading.Condition, "wait", _lacking("threads")),
        (threading.Thread, "start", lambda thread: waiting_threads.append(thread)),
        (threading.Thread, "join", _join),
        (threading.Thread, "is_alive", _join),
        (threading, "stack_size", lambda _size=0: 0),
        # The board sets the pace, and the depth has its own limit.
        (time, "sleep", lambda seconds: sleep(int(max(0, min(seconds, 10**6)) * 10**9))),
        (sys, "setrecursionlimit", lambda _depth: None),
    )
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)
