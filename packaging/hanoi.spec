# PyInstaller's recipe, for Linux, Windows and macOS. Run it through bundle.py.
import runpy
import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from hanoi import __version__
from hanoi.core.slices import finish
from hanoi.judge.languages.c import toolchain
from hanoi.judge.languages.c.compiler import GUEST
from hanoi.judge.sandbox import preparing

HERE = Path(SPECPATH)
UNUSED = runpy.run_path(str(HERE / "unused.py"))
is_unused, is_unused_module = UNUSED["is_unused"], UNUSED["is_unused_module"]
ICON = str(HERE.parent / "resources/hanoi_resources/icons/hanoi.png")
# Windows and macOS always have a Chinese font; a locked-down Linux PC may not.
FONTS = [(str(font), "fonts") for font in Path("/usr/share/fonts").rglob("NotoSansCJK-Regular.ttc") if sys.platform == "linux"]
finish(preparing.prepare())
finish(toolchain.prepare())
C_LIBRARIES = Path(workpath, toolchain.NAME_OF_LIBRARIES)
C_LIBRARIES.write_text(toolchain.prepared_folder().name, "ascii")
# The compiler itself is a folder of its own, which a school may leave out.
FOR_C = [(str(C_LIBRARIES), "."), (str(GUEST / "include"), "hanoi/judge/languages/c/guest/include")]
SANDBOX = (preparing.IN_THE_BUNDLE, str(preparing.prepared_path()), "DATA")
# Wasmtime loads its library by a path, which PyInstaller can't see.
WASMTIME = collect_dynamic_libs("wasmtime", search_patterns=["*.so", "*.dll", "*.dylib"])
# tomli's compiled modules import one more, whose name changes with each release.
TOMLI = [file.name.partition(".")[0] for file in files("tomli") if "__mypyc" in file.name]

found = Analysis(
    [str(HERE / "entry.py")],
    binaries=WASMTIME,
    datas=collect_data_files("hanoi_resources") + collect_data_files("hanoi_manual") + FONTS + FOR_C,
    # Panels, dialogs and commands are loaded by name.
    hiddenimports=collect_submodules("hanoi", lambda name: ".guest" not in name) + collect_submodules("av") + TOMLI + ["_cffi_backend"],
    excludes="tkinter PIL pytest hypothesis setuptools mypy readline ssl _ssl _hashlib"
    " numpy.random numpy.fft numpy.f2py numpy.testing asyncio pydoc_data componentize_py"
    " ziglang".split(),
)
binaries, datas = ([entry for entry in entries if not is_unused(*entry)] for entries in (found.binaries, found.datas))
modules = PYZ([entry for entry in found.pure if not is_unused_module(entry[0])])
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=None if sys.platform == "linux" else ICON, argv_emulation=not console)
    for name, console in (("hanoi", True), ("hanoi-window", False))
]
folder = COLLECT(*programs, binaries, [*datas, SANDBOX], name="hanoi-classroom")
if sys.platform == "darwin":
    document = {"CFBundleTypeName": "Hanoi Classroom file", "CFBundleTypeExtensions": ["hanoi"], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="Hanoi Classroom.app",
        icon=ICON,
        version=__version__,
        info_plist={"CFBundleExecutable": "hanoi-window", "CFBundleDocumentTypes": [document], "LSBackgroundOnly": False},
    )
