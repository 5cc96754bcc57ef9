"""Which programs may run without a question: those written or allowed on this computer, and the app's own."""

import hashlib
import tomllib
from contextlib import suppress
from functools import cache

from hanoi.assets import list_assets, read_asset
from hanoi.core.teach.program import STUB
from hanoi.state.storage.paths import settings_folder

_MOST_KEPT = 2000
_allowed_now: set[str] = set()
"""For a computer on which nothing can be written."""


def _digest(source: str) -> str:
    return hashlib.sha256(source.strip().encode(errors="replace")).hexdigest()


@cache
def _shipped() -> set[str]:
    lessons = (tomllib.loads(read_asset(f"lessons/{name}").decode()) for name in list_assets("lessons"))
    return {_digest(page.get("program", "")) for lesson in lessons for page in lesson["pages"]}


def _stored() -> list[str]:
    try:
        return (settings_folder() / "known-code.txt").read_text("ascii", "ignore").split()
    except OSError:
        return []


def is_known(source: str) -> bool:
    digest = _digest(source)
    return source.strip() in ("", STUB.strip()) or digest in (*_allowed_now, *_stored()) or digest in _shipped()


def remember(*sources: str) -> None:
    known = _stored()
    if new := [digest for digest in map(_digest, sources) if digest not in known]:
        _allowed_now.update(new)
        with suppress(OSError):
            settings_folder().mkdir(parents=True, exist_ok=True)
            (settings_folder() / "known-code.txt").write_text("\n".join([*known, *new][-_MOST_KEPT:]), "ascii")
            _allowed_now.difference_update(new)
