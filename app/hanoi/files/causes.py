"""Why a file can't be read or written, in words that say what to do about it."""

import errno
import os
import sys
from pathlib import Path

from hanoi.core.phrase import Phrase

_CAUSES = {
    errno.ENOENT: Phrase("there is no such file or folder"),
    errno.EACCES: Phrase("permission is denied"),
    errno.EPERM: Phrase("permission is denied"),
    errno.EROFS: Phrase("the disk is read-only"),
    errno.ENOSPC: Phrase("the disk is full"),
    errno.EISDIR: Phrase("it is a folder"),
}
_GENERIC_READ, _SHARE_NOTHING, _OPEN_EXISTING, _SHARING_VIOLATION = 0x80000000, 0, 3, 32


def _is_open_elsewhere(path: Path) -> bool:
    """Whether another program holds the file on Windows. `open` drops the reason, so this asks for sole use of it."""
    if sys.platform == "win32":
        import ctypes
        from ctypes.wintypes import DWORD, HANDLE

        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = HANDLE
        handle = kernel.CreateFileW(str(path), DWORD(_GENERIC_READ), _SHARE_NOTHING, None, _OPEN_EXISTING, 0, None)
        if handle == HANDLE(-1).value:
            return ctypes.get_last_error() == _SHARING_VIOLATION
        kernel.CloseHandle(HANDLE(handle))
    return False


def cause(error: OSError, path: Path) -> Phrase | str:
    # Windows also denies permission for a folder, and for a file that a spreadsheet or a video player holds.
    if sys.platform == "win32" and error.errno == errno.EACCES:
        if os.path.isdir(path):  # noqa: PTH112 - Path would raise the same error again
            return _CAUSES[errno.EISDIR]
        if _is_open_elsewhere(path):
            return Phrase("it is open in another program. Close it there and try again")
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
