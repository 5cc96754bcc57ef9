"""Holds this process to its memory, and ties its life and that of its own children to the app's."""

import os
import sys

from hanoi.judge.running.limits import MEMORY_MIB

_MOST_BYTES = MEMORY_MIB << 20

if sys.platform == "win32":
    import ctypes
    from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

    _SYNCHRONIZE, _EXTENDED_LIMITS, _PROCESS_MEMORY, _KILL_ON_CLOSE, _NO_CRASH_BOX = 0x100000, 9, 0x100, 0x2000, 0x3

    class _JobLimits(ctypes.Structure):
        _fields_ = (
            ("times", c_uint64 * 2),
            ("flags", c_uint32),
            ("working_set", c_size_t * 2),
            ("processes", c_uint32),
            ("affinity", c_size_t),
            ("priorities", c_uint32 * 2),
            ("transfers", c_uint64 * 6),
            ("process_memory", c_size_t),
            ("other_memory", c_size_t * 3),
        )

    class _MemoryCounters(ctypes.Structure):
        _fields_ = (("head", c_uint32 * 2), ("peak", c_size_t), ("others", c_size_t * 7))

    class Guard:
        def __init__(self, app: int) -> None:
            self._system = system = ctypes.WinDLL("kernel32")
            system.OpenProcess.restype = system.CreateJobObjectW.restype = c_void_p
            system.SetErrorMode(_NO_CRASH_BOX)
            self._app = c_void_p(system.OpenProcess(_SYNCHRONIZE, False, app))
            # The job closes when this process ends, however it does, and takes the program's own children along.
            self._job = c_void_p(system.CreateJobObjectW(None, None))
            self._limit(_KILL_ON_CLOSE | _PROCESS_MEMORY)
            system.AssignProcessToJobObject(self._job, c_void_p(-1))

        def _limit(self, flags: int) -> None:
            limits = _JobLimits(flags=flags, process_memory=_MOST_BYTES)
            self._system.SetInformationJobObject(
                self._job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )

        def release_memory(self) -> None:
            self._limit(_KILL_ON_CLOSE)

        def is_over_memory(self) -> bool:
            counters = _MemoryCounters()
            self._system.K32GetProcessMemoryInfo(c_void_p(-1), ctypes.byref(counters), ctypes.sizeof(counters))
            return bool(counters.peak > _MOST_BYTES)

        def is_orphan(self) -> bool:
            return bool(self._system.WaitForSingleObject(self._app, 0) == 0)

        def leave(self) -> None:
            os._exit(0)

else:
    import resource
    import signal

    class Guard:
        def __init__(self, app: int) -> None:
            self._parent = os.getppid()
            self._allowed = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            soft, hard = self._allowed
            if sys.platform == "linux" and not 0 <= soft < _MOST_BYTES:
                resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, hard))

        def release_memory(self) -> None:
            resource.setrlimit(resource.RLIMIT_DATA, self._allowed)

        def is_over_memory(self) -> bool:
            """macOS enforces no limit, and counts in bytes."""
            return sys.platform == "darwin" and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > _MOST_BYTES

        def is_orphan(self) -> bool:
            return os.getppid() != self._parent

        def leave(self) -> None:
            """It leads a group of its own, with whatever the program started."""
            if os.getpgrp() == os.getpid():
                os.killpg(os.getpid(), signal.SIGKILL)
            os._exit(0)
