"""Imports that wait. Loading NumPy, or a Qt class that the first screen lacks, would delay every start."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from types import ModuleType

from hanoi.core.slices import Slices, on_a_thread


class _LazyFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith("hanoi."):
            return None
        others = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, others), None)
        if spec and spec.loader and spec.submodule_search_locations is None:
            spec.loader = LazyLoader(spec.loader)
        return spec


@contextmanager
def on_first_use() -> Iterator[None]:
    """Inside this block, `from package import module` loads the module only when one of its names is first used."""
    sys.meta_path.insert(0, finder := _LazyFinder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)


def loading(names: Iterable[str], pause: object) -> Slices[None]:
    """Load modules one at a time, as a job, where loading them all at once would stall the window."""
    for name in names:
        # A module that was put off has a type of its own until one of its names is asked for.
        if type(sys.modules.get(name)) is ModuleType:
            continue
        yield pause
        if name.startswith("hanoi."):
            vars(import_module(name))
        else:
            yield from on_a_thread(partial(import_module, name))
