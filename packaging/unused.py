"""The files that PyInstaller finds and the app never uses."""

import re

from hanoi.assets import languages

_LANGUAGES = "|".join(code[:2] for code in languages())
_PATTERNS = (
    # Qt's plugins for other desktops, formats and toolkits, and what only they link to.
    r"plugins/(?!platforms/|platforminputcontexts/|wayland-(shell|decoration)|styles/|printsupport/|imageformats/)",
    r"imageformats/(lib)?q(?!jpeg|gif|webp)",
    r"platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)|virtualkeyboard",
    r"Qt6?(Quick|Qml|Pdf|OpenGL|EglF|WlShell)|opengl32sw",
    rf"PySide6/.*translations/(?!qtbase_({_LANGUAGES}))",
    r"^lib(ssl|crypto)",
    # Linux's own libraries. On macOS, PyAV's have the same names but end in .dylib, and must stay.
    r"^lib(harfbuzz|thai|datrie|fribidi|pixman|jpeg|gtk|gdk|atk|atspi|cairo|pango|epoxy|gio-|gobject|gmodule).*\.so",
    # A PC that can print has CUPS, and all that it links to. PyAV's copies have a hash in their names.
    r"^lib(cups|avahi-.*|gnutls|p11-kit|idn2|unistring|tasn1|nettle|hogweed|gmp)\.so",
    # Every Windows 10 has these, and the copies of a build machine may be Wine's stand-ins.
    r"^(ucrtbase|api-ms-win-.*|icu(uc|dt)\d*|mscms|bcryptprimitives)\.dll",
)
_LEXERS = ("_mapping", "c_cpp", "jvm", "python")
_UNUSED = re.compile("|".join(_PATTERNS), re.IGNORECASE)


def is_unused(name: str, source: str, kind: str) -> bool:
    """Takes an entry of PyInstaller's tables. A link goes with the file that it leads to."""
    names = (name, source) if kind == "SYMLINK" else (name,)
    return any(_UNUSED.search(each.replace("\\", "/")) for each in names)


def is_unused_module(name: str) -> bool:
    """Pygments colours hundreds of languages, and the app three."""
    return name.startswith("pygments.lexers.") and name.rpartition(".")[2] not in _LEXERS
