"""Imports that wait. Loading NumPy, or a Qt class that the first screen lacks, would delay every start."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from types import ModuleType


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
