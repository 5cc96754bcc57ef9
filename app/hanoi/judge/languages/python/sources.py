"""The files that are built into the sandbox."""

from pathlib import Path

HERE = Path(__file__).parent


def guest_files() -> list[Path]:
    shared = (HERE.parent.parent / "sandbox" / name for name in ("limits.py", "record.py"))
    return [*sorted((HERE / "guest").glob("*.py")), *shared, HERE / "guest.wit"]
