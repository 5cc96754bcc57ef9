import pytest


@pytest.fixture
def opened(start, tmp_path):
    """The window, started on a program's file."""

    def opening(source, options="", size=(1280, 720), name="hanoi.py"):
        (tmp_path / name).write_text(source, "utf-8")
        return start(f'"{tmp_path / name}" {options}', size)

    return opening
