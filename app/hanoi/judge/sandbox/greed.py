"""Watches a compiler, which runs outside the sandbox and can be made to use any amount of memory."""

import os
from contextlib import suppress
from typing import IO

import psutil

from hanoi.judge.sandbox import limits


def is_too_large(process: int, log: IO[bytes]) -> bool:
    with suppress(psutil.Error):
        if psutil.Process(process).memory_info().rss > limits.COMPILER_MIB << 20:
            return True
    return os.fstat(log.fileno()).st_size > limits.COMPILED_MIB << 20
