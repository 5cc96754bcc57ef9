"""Imports from the submission, and from a copy of the standard library that is kept in memory."""

import importlib
import os
import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec
from pathlib import Path
from types import ModuleType

from hanoi.judge.languages.python.guest.disk import Disk

_LIBRARY = "/python"
_LEFT_OUT = {"test", "idlelib", "tkinter", "turtle", "turtledemo", "ensurepip", "venv", "pydoc_data", "site-packages"}
_READY = """
argparse asyncio bisect collections copy csv dataclasses datetime decimal doctest enum fractions functools heapq json
logging pathlib platform pprint queue random re shutil statistics string subprocess textwrap timeit traceback typing
unittest encodings.ascii encodings.gbk encodings.latin_1 encodings.utf_8_sig
"""
"""These are imported while the sandbox is built, so a program gets them at once. Others are compiled as it runs."""


class Library:
    def __init__(self, disk: Disk) -> None:
        """It is made while the sandbox is built, when the library's files can still be read."""
        self._disk, self._sources = disk, dict[str, bytes]()
        for path in Path(_LIBRARY).rglob("*.py"):
            if path.parts[2].removesuffix(".py") not in _LEFT_OUT:
                self._sources[str(path)] = zlib.compress(path.read_bytes(), 1)

    @staticmethod
    def import_the_usual() -> None:
        for name in _READY.split():
            importlib.import_module(name)

    def install(self, folder: str, own_name: str) -> None:
        """A student's own `hanoi.py` or `queue.py` comes first, as it would in Python."""
        own = {name.removesuffix(".py") for name in os.listdir(folder) if name != own_name}  # noqa: PTH208
        hidden = {"hanoi", "entry", "wit_world", *own} - {"__main__", "encodings", *sys.builtin_module_names}
        for name in [name for name in sys.modules if name.partition(".")[0] in hidden]:
            del sys.modules[name]
        sys.path[:] = [folder, _LIBRARY]
        sys.meta_path[:] = [BuiltinImporter, FrozenImporter, self]

    def _exists(self, path: str) -> bool:
        return path in self._sources or Path(path).is_file()

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        places = [f"{folder or '.'}/{name.rpartition('.')[2]}" for folder in path or sys.path]
        for place in places:
            for origin in filter(self._exists, (f"{place}/__init__.py", f"{place}.py")):
                spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                spec.submodule_search_locations = None if origin == f"{place}.py" else [place]
                spec.has_location = True
                return spec
        if folders := [place for place in places if Path(place).is_dir()]:
            spec = ModuleSpec(name, None)
            spec.submodule_search_locations = folders
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        if path in self._sources:
            source = zlib.decompress(self._sources[path]).decode()
        else:
            file = self._disk.find(path)
            path, source = file.path, file.data.decode(errors="replace")
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
