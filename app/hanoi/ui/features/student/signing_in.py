"""Finds out who is at the computer: their name, and their secret picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.student import LONGEST_NAME, TO_CHOOSE, new_student, sealed_picture, tidy_name
from hanoi.core.teach.work import Work
from hanoi.state.storage.profiles import (
    Profile,
    namesakes,
    new_profile,
    owner_of_picture,
    profile_named,
    profile_of,
    profiles,
)
from hanoi.text.language import say, tr
from hanoi.ui.features.student.secret_pictures import PictureGrid, picture_titles
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.frame.screen import Then
from hanoi.ui.widgets.buttons import named, on_click, text_button
from hanoi.ui.widgets.dialogs import Dialog, Question
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look

_Enter = Callable[[Profile], object]
_NAMES_ACROSS = 3


class _PictureDialog(Dialog):
    def __init__(self, heading: str, note: str, keeps_choice: bool, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Secret picture"), "pictureDialog", look, parent, 960 if look.is_short else 720)
        self.note = plain_label(note, "soft")
        for label in (plain_label(heading, "large"), self.note):
            label.setWordWrap(True)
            self.column.addWidget(label)
        self.column.addWidget(PictureGrid(look, self.tapped, keeps_choice))
        self.column.addStretch()

    def tapped(self, picture: str) -> None:
        raise NotImplementedError


class ChoosePictureDialog(_PictureDialog):
    def __init__(self, profile: Profile, enter: _Enter, look: Look, parent: QWidget) -> None:
        """`enter` is given the profile with its new picture."""
        heading = tr("{name}, choose a secret picture", name=excerpt(profile.student.name))
        super().__init__(heading, tr("It opens your work next time. Don't tell anyone!"), True, look, parent)
        self._profile, self._enter, self._picture = profile, enter, ""
        self._confirm = self.finish(tr("That's my picture"))

    def tapped(self, picture: str) -> None:
        self._picture = picture
        self.note.setText(tr("Remember it: {picture}", picture=picture_titles()[picture]))
        self.error.clear()
        # Or Enter would choose the picture that has the focus in place of this one.
        self._confirm.setFocus()

    def apply(self) -> None:
        if not self._picture:
            raise Problem("Tap a picture first")
        folder, student = self._profile
        if owner_of_picture([other for other in namesakes(student.name) if other.folder != folder], self._picture):
            raise Problem("Please choose another picture")
        self.hide()
        self._enter(Profile(folder, student.with_picture(sealed_picture(self._picture))))


class _WhichPictureDialog(_PictureDialog):
    def __init__(self, known: list[Profile], enter: _Enter, as_new: Then | None, look: Look, parent: QWidget) -> None:
        name = excerpt(known[0].student.name, 16)
        note = tr("If you have forgotten it, ask your teacher.")
        super().__init__(tr("{name}, tap your secret picture", name=name), note, False, look, parent)
        self._known, self._enter = known, enter
        others = []
        if as_new:
            others.append(self._way_out(tr("I'm another {name}", name=name.replace("&", "&&")), "namesake", as_new))
        if without := [profile for profile in known if profile.student.picture in ("", TO_CHOOSE)]:
            others.append(self._way_out(tr("I have none"), "noPicture", partial(_unlock, without, enter, look, parent)))
        self.finish("", *others)

    def _way_out(self, text: str, name: str, run: Then) -> QPushButton:
        button = text_button(text, name, run=self.accept)
        button.clicked.connect(lambda: run())
        return button

    def tapped(self, picture: str) -> None:
        try:
            owner = owner_of_picture(self._known, picture)
        except Problem as problem:
            self.error.setText(say(problem))
            return
        if owner:
            self.accept()
            self._enter(owner)
        else:
            self.error.setText(tr("That is not the picture"))


def _unlock(known: list[Profile], enter: _Enter, look: Look, parent: QWidget, as_new: Then | None = None) -> None:
    """Enter whichever of these namesakes the child can show to be."""
    pictures = {profile.student.picture for profile in known}
    if pictures - {"", TO_CHOOSE}:
        _WhichPictureDialog(known, enter, as_new, look, parent).open()
    elif reset := [profile for profile in known if profile.student.picture == TO_CHOOSE]:
        ChoosePictureDialog(reset[0], enter, look, parent).open()
    else:
        enter(known[0])


class NameDialog(Dialog):
    def __init__(self, student: StudentWork, look: Look, parent: QWidget, then: Then | None = None) -> None:
        """With `then`, the name is for the work on the screen. Otherwise a known name brings back only its own."""
        super().__init__(tr("Your name"), "nameDialog", look, parent, 720)
        self._student, self._then, self._top = student, then, parent.window()
        self._field, grid = QLineEdit(), QGridLayout()
        named(self._field, "studentName", tr("Your name"))
        self._field.setMaxLength(LONGEST_NAME)
        self.column.addWidget(plain_label(tr("What is your name?"), "large"))
        self.column.addWidget(self._field)
        self.column.addLayout(grid)
        names = {profile.student.name.casefold(): profile.student.name for profile in profiles()}
        for place, name in enumerate(names.values()):
            button = text_button(excerpt(name, 16).replace("&", "&&"), f"name{place + 1}")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            on_click(button, partial(self._pick, name))
            grid.addWidget(button, *divmod(place, _NAMES_ACROSS))
        for column in range(_NAMES_ACROSS):
            grid.setColumnStretch(column, 1)
        self._is_new, new = False, text_button(tr("I'm new here"), "newStudent")
        new.clicked.connect(self._begin_as_new)
        self.finish(tr("That's me"), new)
        new.setVisible(bool(names))
        self._field.setFocus()

    def _pick(self, name: str) -> None:
        self._field.setText(name)
        self.confirm()

    def _begin_as_new(self) -> None:
        self._is_new = True
        self.confirm()
        self._is_new = False

    def apply(self) -> None:
        if not (name := tidy_name(self._field.text())):
            raise Problem("Type your name first")
        student, then, look, top = self._student, self._then, self.look, self._top

        def as_new() -> None:
            enter = partial(student.sign_in, carries_work=True, then=then)
            ChoosePictureDialog(new_profile(new_student(name).with_picture(TO_CHOOSE)), enter, look, top).open()

        self.hide()
        if (known := namesakes(name)) and not self._is_new:
            _unlock(known, partial(student.sign_in, carries_work=then is not None, then=then), look, top, as_new)
        else:
            as_new()


def sign_in(student: StudentWork, opened: Work, name: str, look: Look, parent: QWidget) -> None:
    """With a `name` from the command line, nothing is asked."""
    owner = opened.workbook.student if opened.workbook else None
    # A hand-in goes on under its own name, unless it is opened for someone else.
    if not (owner and owner.name and name.casefold() in ("", *(each.casefold() for _, each in owner.aliases))):
        student.sign_in(profile_named(name))
        # The first child at a computer starts the challenges without having to type.
        if not name and (profiles() or not student.shows_list):
            NameDialog(student, look, parent).open()
        return
    enter, own, others = partial(student.sign_in, brought=opened), profile_of(owner), namesakes(owner.name)
    # With no picture, a name stands for one student on a computer. So does a name that the school's shortcut gives.
    trusted = ("", owner.picture) if name else () if owner.picture else ("",)
    same = next((profile for profile in others if profile.student.picture in trusted), None)
    if own and (name or not own.student.picture):
        enter(own)
    elif not own and (same or name or not others):
        enter(same or new_profile(owner))
    else:
        student.sign_in(profile_named(""))
        if own:
            _unlock([own], enter, look, parent)
            return
        text = tr("Someone called {name} has also worked on this computer. Was that you?", name=excerpt(owner.name))
        no = tr("No, someone else"), partial(enter, new_profile(owner))
        yes = tr("Yes, it was me"), partial(_unlock, others, enter, look, parent)
        Question(tr("Your name"), text, no, yes, look, parent).open()
