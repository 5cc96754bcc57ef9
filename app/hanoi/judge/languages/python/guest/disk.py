"""The program's files. They exist only in its memory, and their names ignore case, as on Windows."""

import builtins
import errno
import io
import os
import posixpath
import stat
from array import array
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import IO, Any

from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.record import Stream

HOME = "/submission"
_SMALLEST_FILE = 4096
_MOST_STREAMS = 8


class DiskFull(OSError):
    pass


class File:
    def __init__(self, path: str, data: bytes = b"") -> None:
        self.path, self.data = path, bytearray(data)
        self.ends, self.events = array("i"), array("i")
        """For each write, where it ended and at which event."""

    def stream(self) -> Stream:
        """What was written, as lines that may be moves."""
        starts = list(accumulate((len(line) + 1 for line in self.data.split(b"\n")), initial=0))[:-1]
        writes = (bisect_right(self.ends, start) for start in starts)
        events = array("i", (self.events[write] for write in writes if write < len(self.events)))
        return Stream("written", self.data.decode(errors="replace"), events)


class OpenFile(io.RawIOBase):
    def __init__(self, disk: "Disk", file: File, mode: str, number: int = 3) -> None:
        self._disk, self._file, self._number, self._at = disk, file, number, 0
        self.name, self.mode = file.path, mode

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def seekable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._number

    def readinto(self, buffer: Any) -> int:
        data = self._file.data[self._at : self._at + len(buffer)]
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)

    def write(self, data: Any) -> int:
        file = self._file
        start = len(file.data) if "a" in self.mode else self._at
        self._at = start + len(data)
        self._disk.take(max(0, self._at - len(file.data)))
        file.data.extend(bytes(max(0, start - len(file.data))))
        file.data[start : self._at] = data
        file.ends.append(self._at)
        file.events.append(self._disk.event())
        return len(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = max(0, (0, self._at, len(self._file.data))[whence] + offset)
        return self._at

    def truncate(self, size: int | None = None) -> int:
        del self._file.data[self._at if size is None else size :]
        return len(self._file.data)


class _Entry(Path):
    @property
    def path(self) -> str:
        return str(self)


class _Listing(list[_Entry]):
    def __enter__(self) -> "_Listing":
        return self

    def __exit__(self, *_error: object) -> None:
        pass


class Disk:
    def __init__(self) -> None:
        self.files: dict[str, File] = {}
        self.streams: dict[object, IO[bytes]] = {}
        """The keyboard and the screen, by their numbers and their names."""
        self.event: Callable[[], int] = int
        self.errors = File("<stderr>")
        self._folders, self._here, self._written = {"/", HOME}, HOME, 0

    def install(self) -> None:
        """Before other modules are imported, since some keep their own names for these functions."""
        vars(builtins)["open"] = vars(io)["open"] = self.open
        vars(os).update(
            stat=self._stat,
            lstat=self._stat,
            access=lambda path, _mode: os.path.exists(path),  # noqa: PTH110
            listdir=self._list,
            scandir=self._scan,
            mkdir=lambda path, _mode=0: self._folders.add(self._key(path)),
            remove=self._remove,
            unlink=self._remove,
            rename=self._rename,
            replace=self._rename,
            getcwd=lambda: self._here,
            chdir=self.change_folder,
            read=lambda number, size: self._stream(number).read(size),
            write=lambda number, data: self._stream(number).write(data),
            fstat=lambda number: _status(stat.S_IFIFO, len(self._stream(number).getvalue()) if number == 0 else 0),
            fsync=lambda _number: None,
            isatty=lambda _number: False,
        )

    def _whole(self, path: Any) -> str:
        return posixpath.normpath(posixpath.join(self._here, os.fsdecode(path).replace("\\", "/")))

    def _key(self, path: Any) -> str:
        return self._whole(path).casefold()

    def _stream(self, number: int) -> Any:
        if number not in self.streams:
            raise OSError(errno.EBADF, "Bad file descriptor")
        return self.streams[number]

    def take(self, size: int) -> None:
        self._written += size
        if self._written > limits.DISK_MIB << 20:
            raise DiskFull(errno.ENOSPC, "No space left on device")

    def add(self, path: Any, data: bytes = b"") -> File:
        key = folder = self._key(path)
        while (folder := posixpath.dirname(folder)) not in self._folders:
            self._folders.add(folder)
        self.files[key] = File(self._whole(path), data)
        return self.files[key]

    def find(self, path: Any) -> File:
        if file := self.files.get(self._key(path)):
            return file
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", os.fsdecode(path))

    def change_folder(self, path: Any) -> None:
        self._here = self._whole(path)

    def open(
        self,
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: object = None,
    ) -> Any:
        if isinstance(file, int) or file in self.streams:
            raw = self._stream(file)
        elif "r" in mode or ("a" in mode and self._key(file) in self.files):
            raw = OpenFile(self, self.find(file), mode)
        elif "x" in mode and self._key(file) in self.files:
            raise FileExistsError(errno.EEXIST, "File exists", os.fsdecode(file))
        else:
            self.take(_SMALLEST_FILE)
            raw = OpenFile(self, self.add(file), mode)
        encoding = "utf-8" if encoding in (None, "locale") else encoding
        return raw if "b" in mode else io.TextIOWrapper(raw, encoding, errors, newline, write_through=True)

    def _stat(self, path: Any, **_options: object) -> os.stat_result:
        if self._key(path) in self._folders:
            return _status(stat.S_IFDIR, 0)
        return _status(stat.S_IFREG, len(self.find(path).data))

    def _list(self, path: Any = ".") -> list[str]:
        self._stat(path)
        inside = self._key(path).rstrip("/") + "/"
        paths = (file.path for key, file in self.files.items() if key.startswith(inside))
        return sorted({each.split("/")[inside.count("/")] for each in paths})

    def _scan(self, path: Any = ".") -> "_Listing":
        return _Listing(_Entry(posixpath.join(path, name)) for name in self._list(path))

    def _remove(self, path: Any) -> None:
        self.find(path)
        del self.files[self._key(path)]

    def _rename(self, old: Any, new: Any) -> None:
        file = self.find(old)
        self._remove(old)
        self.files[self._key(new)], file.path = file, self._whole(new)

    def written(self) -> list[Stream]:
        return [
            file.stream()
            for file in [each for each in (self.errors, *self.files.values()) if each.ends][:_MOST_STREAMS]
        ]


def _status(kind: int, size: int) -> os.stat_result:
    return os.stat_result((kind | 0o700, 0, 0, 1, 0, 0, size, 0, 0, 0))
