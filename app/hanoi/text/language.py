"""The chosen language. English is the source text; every other is a Qt Linguist catalogue."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from hanoi.assets import SOURCE_LANGUAGE, languages, read_asset
from hanoi.core.phrase import Phrase

_OWN_NAME = Phrase("English")
"""Each catalogue gives the name of its own language for this."""
_language = SOURCE_LANGUAGE


def language() -> str:
    return _language


def language_name(code: str) -> str:
    name = _OWN_NAME.template
    return name if code == SOURCE_LANGUAGE else _translators(code)[0].translate("", name) or code


def system_language() -> str:
    """The first of the user's preferred languages that the app speaks, in its regional form if there is one."""
    spoken = languages()
    for name in QLocale.system().uiLanguages():
        parts = name.split("-")
        for code in (f"{parts[0]}_{parts[-1]}", parts[0]):
            if code in spoken:
                return code
    return SOURCE_LANGUAGE


@cache
def _catalogue(code: str) -> bytes:
    # QTranslator reads these bytes in place, so they must stay alive.
    return read_asset(f"translations/{code}.qm")


@cache
def _translators(code: str) -> tuple[QTranslator, ...]:
    """Ours, and Qt's for its own dialogs."""
    if code == SOURCE_LANGUAGE:
        return ()
    ours, qt = QTranslator(), QTranslator()
    ours.load(_catalogue(code))
    found = qt.load(f"qtbase_{ours.language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return (ours, qt) if found else (ours,)


def set_language(code: str) -> None:
    global _language
    if code != _language:
        for translator in _translators(_language):
            QCoreApplication.removeTranslator(translator)
        for translator in _translators(code):
            QCoreApplication.installTranslator(translator)
        _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word things in another language for a moment. The window must not be drawn meanwhile."""
    global _language
    before, _language = _language, code
    try:
        yield
    finally:
        _language = before


def _translate(template: str, singular: str | None, number: int) -> str:
    ours = _translators(_language)
    return (ours[0].translate("", template, singular, number) if ours else "") or template


def say(phrase: Phrase | str) -> str:
    return phrase if isinstance(phrase, str) else phrase.render(_translate)


def tr(template: str, **values: object) -> str:
    return say(Phrase(template, **values))


def in_every_language(phrase: Phrase) -> dict[str, str]:
    """For a text with no fields that goes into a file."""
    found = ((code, _translators(code)[0].translate("", phrase.template)) for code in languages()[1:])
    return {SOURCE_LANGUAGE: phrase.template, **{code: text for code, text in found if text}}
