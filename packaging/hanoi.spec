# PyInstaller's recipe, for Linux, Windows and macOS. Run it through bundle.py.
import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from hanoi import __version__

HERE = Path(SPECPATH)
UNUSED = runpy.run_path(str(HERE / "unused.py"))
is_unused, is_unused_module = UNUSED["is_unused"], UNUSED["is_unused_module"]
ICON = str(HERE.parent / "resources/hanoi_resources/icons/hanoi.png")
# Windows and macOS always have a Chinese font; a locked-down Linux PC may not.
FONTS = [(str(font), "fonts") for font in Path("/usr/share/fonts").rglob("NotoSansCJK-Regular.ttc") if sys.platform == "linux"]
# A student's program may import these, whether or not the app does.
FOR_STUDENTS = (
    "__future__ abc argparse array ast bisect calendar cmath collections contextlib copy csv dataclasses datetime decimal"
    " doctest enum fractions functools heapq inspect io itertools json logging math numbers operator os pathlib pickle"
    " platform pprint queue random re shutil statistics string struct subprocess textwrap threading time timeit traceback"
    " types typing unittest warnings"
).split()

found = Analysis(
    [str(HERE / "entry.py")],
    datas=collect_data_files("hanoi_resources") + FONTS,
    # Panels, dialogs and commands are loaded by name.
    hiddenimports=collect_submodules("hanoi") + collect_submodules("av") + FOR_STUDENTS,
    excludes="tkinter PIL pytest hypothesis setuptools mypy readline ssl _ssl _hashlib"
    " numpy.random numpy.fft numpy.f2py numpy.testing asyncio pydoc_data".split(),
)
binaries, datas = ([entry for entry in entries if not is_unused(*entry)] for entries in (found.binaries, found.datas))
modules = PYZ([entry for entry in found.pure if not is_unused_module(entry[0])])
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=None if sys.platform == "linux" else ICON, argv_emulation=not console)
    for name, console in (("hanoi", True), ("hanoi-window", False))
]
folder = COLLECT(*programs, binaries, datas, name="hanoi-classroom")
if sys.platform == "darwin":
    document = {"CFBundleTypeName": "Hanoi Classroom file", "CFBundleTypeExtensions": ["hanoi"], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="Hanoi Classroom.app",
        icon=ICON,
        version=__version__,
        info_plist={"CFBundleExecutable": "hanoi-window", "CFBundleDocumentTypes": [document], "LSBackgroundOnly": False},
    )
