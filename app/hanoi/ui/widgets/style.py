"""The look of Qt's own widgets."""

from PySide6.QtGui import QColor, QPalette

from hanoi.assets import ROOT
from hanoi.scene.theme import LIGHT, Theme
from hanoi.ui.widgets.look import Look

_ARROW = (ROOT / "icons/submenu.png").as_posix()
"""Qt's own arrow stays a few pixels high at every size."""


def palette(theme: Theme) -> QPalette:
    """The theme's colours for what the style sheet does not reach, such as the file dialog."""
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.card), QColor(theme.ground))
    for roles, colour in (
        ((role.Base, role.AlternateBase), theme.card),
        ((role.Text, role.WindowText, role.ButtonText), theme.ink),
        ((role.PlaceholderText,), theme.faint_ink),
        ((role.Highlight, role.Link), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    return colours


def style_sheet(look: Look) -> str:
    theme, px, inner = look.theme, look.px, look.target - 2
    return f"""
    QWidget {{ font-size: {px(18)}px; color: {theme.ink}; }}
    QDialog {{ background: {theme.ground}; }}
    QLabel[role="soft"] {{ color: {theme.soft_ink}; }}
    QLabel[role="error"] {{ color: {theme.bad}; }}
    QPushButton, QLineEdit, QPlainTextEdit, QTextEdit {{
        border: 1px solid {theme.rim}; border-radius: {px(10)}px; background: {theme.card};
        selection-background-color: {theme.accent}; selection-color: {theme.on_accent}; outline: none; }}
    QPushButton {{ min-height: {inner}px; padding: 0 {px(16)}px; background: {theme.ground};
        icon-size: {px(34)}px; }}
    TopBar > QPushButton {{ padding: 0 {px(11)}px; }}
    QDialog QPushButton {{ background: {theme.card}; }}
    QPushButton:hover, QPushButton:pressed {{ background: {theme.tint}; }}
    QPushButton:checked, QPushButton:default {{ background: {theme.accent}; color: {theme.on_accent}; }}
    QPushButton:disabled {{ color: {theme.muted}; }}
    QPushButton:checked:disabled {{ background: {theme.tint}; color: {theme.soft_ink}; }}
    QLineEdit {{ min-height: {inner}px; padding: 0 {px(10)}px; font-size: {px(22)}px; }}
    QLineEdit, QPlainTextEdit {{ placeholder-text-color: {theme.faint_ink}; }}
    QPlainTextEdit, QTextEdit {{ padding: {px(8)}px; }}
    QPlainTextEdit#pageText, QPlainTextEdit#pageNotes {{ font-size: {px(20)}px; padding: {px(2)}px; }}
    QPlainTextEdit#countDigits {{ font-size: {px(30)}px; }}
    QPushButton:focus, QLineEdit:focus {{ border: 3px solid {theme.accent}; min-height: {inner - 4}px; }}
    QPushButton:default:focus, QPushButton:checked:focus {{ border-color: {theme.ink}; }}
    QLineEdit[role="value"] {{ border-color: transparent; background: transparent; padding: 0; font-weight: bold; }}
    QLineEdit[role="value"]:focus {{ border-color: {theme.accent}; background: {theme.card}; }}
    QLineEdit:disabled {{ color: {theme.muted}; }}
    QMenu {{ background: {theme.card}; border: 1px solid {theme.muted}; padding: {px(4)}px; menu-scrollable: 1; }}
    QMenu::item {{ min-height: {px(34) if look.is_short else look.target}px;
        padding: 0 {px(22)}px 0 {px(14)}px; border-radius: {px(6)}px; }}
    QMenu::item:checked {{ color: {theme.accent}; }}
    QMenu::item:selected {{ background: {theme.accent}; color: {theme.on_accent}; }}
    QMenu::item:disabled {{ color: {theme.muted}; background: transparent; }}
    QMenu::indicator {{ width: {px(18)}px; height: {px(18)}px; left: {px(8)}px; }}
    QMenu::right-arrow {{ width: {px(20)}px; height: {px(20)}px; right: {px(8)}px; image: url("{_ARROW}"); }}
    QMenu::separator {{ height: 1px; background: {theme.rim}; margin: {px(3)}px {px(8)}px; }}
    QScrollBar:vertical {{ width: {px(14)}px; background: transparent; }}
    QScrollBar:horizontal {{ height: {px(14)}px; background: transparent; }}
    QScrollBar::handle {{ background: {theme.muted}; border-radius: {px(4)}px; margin: {px(2)}px;
        min-height: {px(10)}px; min-width: {px(10)}px; }}
    QScrollBar::handle:vertical {{ min-height: {look.target}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QProgressBar {{ border: none; border-radius: {px(5)}px; max-height: {px(12)}px; background: {theme.rim}; }}
    QProgressBar::chunk {{ border-radius: {px(5)}px; background: {theme.accent}; }}
    QLabel[role="large"] {{ font-size: {px(24)}px; font-weight: bold; }}
    QLabel[role="count"] {{ font-size: {px(30)}px; font-weight: bold; min-height: {look.target}px; }}
    QPushButton[role="large"] {{ font-size: {px(23)}px; text-align: left; padding: {px(6)}px {px(18)}px; }}
    QListWidget::item {{ min-height: {look.target}px; }}
    QListWidget::item:selected {{ background: {theme.accent}; color: {theme.on_accent}; border-radius: {px(6)}px; }}
    QListWidget:focus, QPlainTextEdit:focus, QTextEdit:focus {{ border: 3px solid {theme.accent}; }}
    QTreeWidget, QListWidget {{ border: 1px solid {theme.rim}; border-radius: {px(12)}px; background: {theme.card};
        padding: {px(5)}px; font-size: {px(20)}px; outline: none; show-decoration-selected: 0;
        selection-background-color: {theme.tint}; }}
    QTreeWidget:focus {{ border: 3px solid {theme.accent}; padding: {px(5) - 2}px; }}
    QTreeWidget::item {{ min-height: {look.target}px; padding: 0 {px(4)}px; }}
    QTreeWidget::item:selected {{ background: {theme.tint}; color: {theme.accent}; }}
    QHeaderView, QHeaderView::section {{ background: {theme.card}; color: {theme.soft_ink}; border: none; }}
    QHeaderView::section {{ padding: {px(4)}px {px(7)}px; border-bottom: 1px solid {theme.rim}; }}
    QAbstractScrollArea::corner {{ background: transparent; }}
    QPushButton[role="side"] {{ background: {theme.card}; padding: 0 {px(10)}px; }}
    QPushButton[role="side"]:hover {{ background: {theme.tint}; }}
    QPushButton[role="side"]:checked {{ background: {theme.accent}; }}
    QPushButton[role="side"]:checked:disabled {{ background: {theme.tint}; }}
    QDialog QPushButton:default {{ background: {theme.accent}; }}
    QDialog QPushButton:disabled {{ background: {theme.card}; color: {theme.muted}; }}
    QFileDialog QToolButton {{ background: {LIGHT.tint}; border-radius: {px(6)}px; padding: {px(6)}px; }}
    QFrame#numberPad {{ background: {theme.card}; border: 1px solid {theme.muted}; }}
    QPushButton[role="key"] {{ font-size: {px(26)}px; min-width: {px(64)}px; min-height: {px(54)}px; padding: 0; }}
    QPushButton#padEnter {{ background: {theme.accent}; color: {theme.on_accent}; }}
    QPushButton[role="main"] {{ background: {theme.accent}; color: {theme.on_accent}; font-weight: bold;
        font-size: {px(21)}px; }}
    QPushButton[role="main"]:focus {{ border-color: {theme.ink}; }}
    ResultCard QPushButton[role="main"] {{ font-size: {px(24)}px; padding: {look.margin(9)}px 0; }}
    ResultCard QPushButton#tryAgain {{ font-size: {px(21)}px; padding: {look.margin(4)}px 0; }}
    QPushButton[role="link"] {{ background: transparent; border-color: transparent; color: {theme.accent};
        padding: 0; }}
    QPushButton[role="link"]:focus {{ border-color: {theme.accent}; }}
    QPushButton[role="link"]:disabled {{ color: {theme.muted}; }}
    QTableView {{ border: 1px solid {theme.rim}; border-radius: {px(12)}px; background: {theme.card};
        padding: {px(5)}px; outline: none; }}
    QTableView QHeaderView::section:vertical {{ border: none; color: {theme.ink}; }}
    QTableCornerButton::section {{ background: {theme.card}; border: none; }}
    Chooser {{ text-align: left; }}
    MenuButton, MenuButton[role="side"] {{ padding-right: {px(32)}px; }}
    QToolTip {{ background: {theme.ink}; color: {theme.card}; border: none; padding: {px(4)}px; }}
    """
