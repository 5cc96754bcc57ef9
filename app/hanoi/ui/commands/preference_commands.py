"""The commands that choose the language, the theme and the switches."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hanoi.assets import languages
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import language, language_name, set_language, tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.commands.reading_commands import reading_commands
from hanoi.ui.widgets.choices import choice_menu, drop_down
from hanoi.ui.widgets.look import Look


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


def preference_commands(preferences: Preferences, look: Look, owner: QWidget) -> list[Command]:
    def choice(key: str, value: str, text: str) -> Command:
        return Command(value, text, partial(preferences.choose, key, value), checked=lambda: preferences[key] == value)

    def switch(name: str, text: str) -> Command:
        return Command(name, text, partial(preferences.toggle, name), checked=partial(preferences.is_on, name))

    def set_up_clicker() -> None:
        from hanoi.ui.dialogs.clicker import ClickerDialog

        ClickerDialog(preferences, look, owner).open()

    return [
        *reading_commands(owner),
        _language(preferences, owner),
        choice("theme", "light", tr("Light")),
        choice("theme", "dark", tr("Dark")),
        choice("theme", "contrast", tr("High contrast")),
        choice("text_size", "normal", tr("Normal")),
        choice("text_size", "large", tr("Large")),
        choice("text_size", "largest", tr("Largest")),
        Command("setUpClicker", tr("Set up my clicker…"), set_up_clicker, opens_dialog=True),
        switch("number_pad", tr("Number pad with a mouse too")),
        switch("reduced_motion", tr("Reduce motion")),
        switch("sound", tr("Sound")),
        switch("b_blanks", tr("The B key blanks the screen")),
    ]
