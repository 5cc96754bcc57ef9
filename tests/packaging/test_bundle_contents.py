import runpy
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"
is_unused = runpy.run_path(str(PACKAGING / "unused.py"))["is_unused"]


@pytest.mark.parametrize(
    ("name", "link_to", "dropped"),
    [
        # PyAV's FFmpeg stays, and Qt's goes, on macOS, Linux and Windows.
        ("av/.dylibs/libavcodec.62.11.100.dylib", None, False),
        ("libavcodec.62.11.100.dylib", "av/.dylibs/libavcodec.62.11.100.dylib", False),
        ("libswscale.9.1.100.dylib", "av/.dylibs/libswscale.9.1.100.dylib", False),
        ("PySide6/Qt/lib/libavcodec.61.dylib", None, True),
        ("libavcodec.61.dylib", "PySide6/Qt/lib/libavcodec.61.dylib", True),
        ("libavcodec-1a2b3c4d.so.62.11.100", "av.libs/libavcodec-1a2b3c4d.so.62.11.100", False),
        ("libavcodec.so.61", None, True),
        ("av.libs\\avcodec-62-1a2b3c4d.dll", None, False),
        ("PySide6\\avcodec-61.dll", None, True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", None, False),
        ("icuuc.dll", None, True),
    ],
)
def test_what_is_left_out_of_a_bundle(name, link_to, dropped):
    assert is_unused(name, link_to or "/build/source", "SYMLINK" if link_to else "BINARY") == dropped


def test_the_notices_have_the_gnu_licences_in_full_and_every_package_that_the_app_needs(tmp_path):
    text = " ".join(runpy.run_path(str(PACKAGING / "notices.py"))["notices"](tmp_path).split())
    for heading in (
        "GNU LESSER GENERAL PUBLIC LICENSE Version 3",
        "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1",
        "GNU GENERAL PUBLIC LICENSE Version 3",
        "GNU GENERAL PUBLIC LICENSE Version 2",
        "Combined Works.",
    ):
        assert heading in text
    assert [f"= {name} " in text for name in ("av", "shiboken6", "wakepy", "pytest")] == [True, True, True, False]
