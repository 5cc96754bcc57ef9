"""Hanoi Classroom. The public surface is the command line and the names in `__all__`; the modules are internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi.api.checking import Checked, check
    from hanoi.api.solving import Move, Position, count, moves, position

__version__ = "1.0.0"
__all__ = ["Checked", "Move", "Position", "check", "count", "moves", "position"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Every command and every student's program starts by importing this package, so it loads nothing itself."""
        if name not in __all__:
            raise AttributeError(f"module 'hanoi' has no attribute {name!r}")
        from hanoi.api import checking, solving

        return getattr(checking if name in ("Checked", "check") else solving, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
