"""Uses another process's windows on Windows, as xdotool does on X11."""

import ctypes
import os
import time
from ctypes import wintypes

KEYS = {"ctrl": 0x11, "shift": 0x10, "Return": 0x0D, "Escape": 0x1B, "End": 0x23, "F5": 0x74}
KEY_UP, WORK_AREA = 2, 0x30
SET_TEXT, GET_TEXT, CLOSE = 0x0C, 0x0D, 0x10


def user():
    return ctypes.windll.user32


def on_the_desktop():
    """The tests' environment, without what sends Qt off the screen."""
    return {name: value for name, value in os.environ.items() if not name.startswith("QT_QPA_")}


def until(condition):
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, f"the windows are {[text_of(each) for each in visible()]}"
        time.sleep(0.1)
    return result


def visible(parent=None):
    found = []
    note = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(lambda each, _: not found.append(each))
    if parent:
        user().EnumChildWindows(parent, note, 0)
    else:
        user().EnumWindows(note, 0)
    return [each for each in found if user().IsWindowVisible(each)]


def text_of(window):
    text = ctypes.create_unicode_buffer(8000)
    user().SendMessageTimeoutW(window, GET_TEXT, len(text), text, 0, 2000, None)
    return text.value


def titled(title):
    return until(lambda: next((each for each in visible() if text_of(each) == title), None))


def press(window, keys):
    until(lambda: user().SetForegroundWindow(window) and user().GetForegroundWindow() == window)
    for chord in keys.split():
        codes = [KEYS.get(name) or ord(name.upper()) for name in chord.split("+")]
        for flags, order in ((0, codes), (KEY_UP, codes[::-1])):
            for code in order:
                user().keybd_event(code, user().MapVirtualKeyW(code, 0), flags, 0)
            time.sleep(0.1)


def close(window):
    user().PostMessageW(window, CLOSE, 0, 0)


def sides(rectangle):
    return rectangle.left, rectangle.top, rectangle.right, rectangle.bottom


def frame_of(window):
    user().GetWindowRect(window, ctypes.byref(rectangle := wintypes.RECT()))
    return sides(rectangle)


def work_area():
    user().SystemParametersInfoW(WORK_AREA, 0, ctypes.byref(rectangle := wintypes.RECT()), 0)
    return sides(rectangle)


def invisible_border():
    """What Windows 10 counts as part of a frame, only for the mouse to resize it by."""
    return user().GetSystemMetrics(32) + user().GetSystemMetrics(92)  # SM_CXSIZEFRAME and SM_CXPADDEDBORDER


def screen():
    return 0, 0, user().GetSystemMetrics(0), user().GetSystemMetrics(1)


def save_as(suggested, path):
    """Answers the system's file dialog, found by the name that it suggests."""

    def fields():
        return [(top, each) for top in visible() for each in visible(top) if text_of(each) == suggested]

    dialog, field = until(fields)[-1]
    user().SendMessageW(field, SET_TEXT, 0, str(path))
    press(dialog, "Return")
