"""The chosen language. English is the source text; Chinese comes from Qt Linguist files."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from hanoi.assets import read_asset
from hanoi.core.phrase import Phrase

LANGUAGE_NAMES = {"en": "English", "zh": "中文"}
_language = "en"


def language() -> str:
    return _language


def system_language() -> str:
    """The first of the user's preferred languages that the app speaks."""
    preferred = (name[:2] for name in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in LANGUAGE_NAMES), "en")


@cache
def _catalogue() -> bytes:
    # QTranslator reads these bytes in place, so they must stay alive.
    return read_asset("translations/zh_CN.qm")


@cache
def _chinese() -> tuple[QTranslator, QTranslator]:
    ours, qt = QTranslator(), QTranslator()
    ours.load(_catalogue())
    qt.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return ours, qt


def set_language(code: str) -> None:
    global _language
    if code != _language:
        for translator in _chinese():
            (QCoreApplication.installTranslator if code == "zh" else QCoreApplication.removeTranslator)(translator)
        _language = code


def say(phrase: Phrase) -> str:
    return phrase.render(lambda template: QCoreApplication.translate("", template))


def tr(template: str, **values: object) -> str:
    return say(Phrase(template, **values))
