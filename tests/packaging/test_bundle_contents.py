import runpy
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"
is_unused = runpy.run_path(str(PACKAGING / "unused.py"))["is_unused"]


@pytest.mark.parametrize(
    ("name", "link_to", "dropped"),
    [
        ("libavcodec.62.11.100.dylib", "av/.dylibs/libavcodec.62.11.100.dylib", False),
        ("libavcodec-1a2b3c4d.so.62.11.100", "av.libs/libavcodec-1a2b3c4d.so.62.11.100", False),
        ("libQt6Quick.so.6", "PySide6/Qt/lib/libQt6Quick.so.6", True),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", None, False),
        ("PySide6\\plugins\\imageformats\\qtiff.dll", None, True),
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
