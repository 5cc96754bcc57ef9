"""The commands that every screen has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from hanoi.assets import languages
from hanoi.lazy import on_first_use
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import language, language_name, set_language, tr
from hanoi.ui.frame.commands import Command, dialog_command
from hanoi.ui.frame.curtain import toggle_curtain
from hanoi.ui.frame.screen import Screen, Session
from hanoi.ui.widgets.choices import choice_menu, drop_down

with on_first_use():
    from hanoi.ui.frame import clicker_setup, help_dialog, render
    from hanoi.ui.widgets import speech


def frame_commands(screen: Screen) -> list[Command]:
    session, presenter, top, look = screen.session, screen.session.presenter, screen.top, screen.look
    model = screen.boards[0].model if screen.boards else None

    def blank() -> None:
        screen.settle()
        toggle_curtain(top)

    def escape() -> None:
        if not screen.escape():
            presenter.leave()

    save_picture = Command(
        "export", tr("Save a picture of the screen…"), lambda: render.save_picture(top, look), "Ctrl+Shift+S"
    )
    return [
        Command("next", tr("Forward in the lesson"), screen.forward, "PgDown Down", repeats=False),
        Command("previous", tr("Back in the lesson"), screen.back, "PgUp Up", repeats=False),
        # Clickers send F5 to begin and Esc to end, some of them twice.
        Command("startPresenting", tr("Present"), presenter.present, "F5 Shift+F5"),
        Command("present", tr("Present, or stop"), presenter.toggle, "F11", checked=lambda: look.presenting),
        Command("escape", tr("Put a disc back, or stop presenting"), escape, "Esc"),
        Command("blank", tr("Blank the screen"), blank, ".", repeats=False),
        save_picture.needing(lambda: screen.is_for_teachers),
        dialog_command(
            "help", tr("Help"), lambda: help_dialog.HelpDialog(model, screen.is_for_teachers, look, top), "F1"
        ),
        *_reading(top),
        *_preferences(session),
    ]


def _reading(top: QWidget) -> list[Command]:
    """These have a screen reader say where things stand, wherever the focus is."""

    def read(*names: str, titled: bool = False) -> None:
        for name in names:
            for widget in filter(QWidget.isVisible, top.findChildren(QWidget, name)):
                title, text = widget.accessibleName(), widget.accessibleDescription()
                speech.announce(tr("{name}: {summary}", name=title, summary=text) if titled else text)

    position = partial(read, "board", "stepCounter", "goalPicture", "board2", "stepCounter2", titled=True)
    page = partial(read, "lesson", "caption", "captionNote", "result", "diagnosis")
    return [
        Command("sayPosition", tr("Screen reader: the position"), position, "Ctrl+I"),
        Command("sayAgain", tr("Screen reader: the page and caption again"), page, "Ctrl+Shift+I"),
    ]


def _language(preferences: Preferences, top: QWidget) -> Command:
    """With two languages it names the other and changes to it. With more it offers them."""

    def speak(code: str) -> None:
        set_language(code)
        preferences.choose("language", code)

    def offer() -> None:
        names = {code: language_name(code) for code in languages()}
        drop_down(choice_menu(top, names, language(), speak), top.findChild(QWidget, "menuButton") or top)

    others = [code for code in languages() if code != language()]
    if len(others) == 1:
        return Command("language", language_name(others[0]), partial(speak, others[0]))
    return Command("language", tr("Language"), offer)


def _preferences(session: Session) -> list[Command]:
    preferences = session.preferences

    def choice(key: str, value: str, text: str) -> Command:
        return Command(value, text, partial(preferences.choose, key, value), checked=lambda: preferences[key] == value)

    def switch(name: str, text: str) -> Command:
        return Command(name, text, partial(preferences.toggle, name), checked=partial(preferences.is_on, name))

    return [
        _language(preferences, session.top),
        choice("theme", "light", tr("Light")),
        choice("theme", "dark", tr("Dark")),
        choice("theme", "contrast", tr("High contrast")),
        choice("text_size", "normal", tr("Normal")),
        choice("text_size", "large", tr("Large")),
        choice("text_size", "largest", tr("Largest")),
        dialog_command(
            "setUpClicker",
            tr("Set up my clicker…"),
            lambda: clicker_setup.ClickerDialog(preferences, session.look, session.top),
        ),
        switch("number_pad", tr("Number pad with a mouse too")),
        switch("reduced_motion", tr("Reduce motion")),
        switch("sound", tr("Sound")),
        switch("b_blanks", tr("The B key blanks the screen")),
    ]
