"""The commands that choose the language, the theme and the switches."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hanoi.assets import languages
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import language, language_name, set_language, tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.widgets.choices import choice_menu, drop_down


def _language(preferences: Preferences, owner: QWidget) -> Command:
    """With two languages it names the other and changes to it. With more it offers them."""

    def speak(code: str) -> None:
        set_language(code)
        preferences.choose("language", code)

    def offer() -> None:
        names = {code: language_name(code) for code in languages()}
        drop_down(choice_menu(owner, names, language(), speak), owner.findChild(QWidget, "menuButton") or owner)

    others = [code for code in languages() if code != language()]
    if len(others) == 1:
        return Command("language", language_name(others[0]), partial(speak, others[0]))
    return Command("language", tr("Language"), offer)


def preference_commands(preferences: Preferences, owner: QWidget) -> list[Command]:
    def choice(key: str, value: str, text: str) -> Command:
        return Command(value, text, partial(preferences.choose, key, value), checked=lambda: preferences[key] == value)

    def switch(name: str, text: str) -> Command:
        return Command(name, text, partial(preferences.toggle, name), checked=partial(preferences.is_on, name))

    return [
        _language(preferences, owner),
        choice("theme", "light", tr("Light")),
        choice("theme", "dark", tr("Dark")),
        choice("theme", "contrast", tr("High contrast")),
        switch("reduced_motion", tr("Reduce motion")),
        switch("sound", tr("Sound")),
        switch("b_blanks", tr("The B key blanks the screen")),
    ]
