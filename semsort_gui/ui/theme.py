"""Light and dark. The plot colours are Okabe and Ito's, which colour-blind people tell apart."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget


@dataclass(frozen=True)
class Theme:
    ground: str
    surface: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    wash: str
    contrast: str
    """The accent's opposite: falls, and the untrained model."""
    alarm: str

    def for_change(self, amount: float) -> str:
        """The colour of a rise, of a fall, or of neither."""
        return self.accent if amount > 0 else self.contrast if amount < 0 else self.muted


LIGHT = Theme(
    "#f4f5f7", "#ffffff", "#d9dde3", "#1d2430", "#5c6675",
    "#0072b2", "#ffffff", "#e6f1f9", "#c75500", "#fdeee2",
)  # fmt: skip
DARK = Theme(
    "#14181f", "#1e242e", "#364050", "#e9edf2", "#9ba6b6",
    "#56b4e9", "#0c1a24", "#1f3547", "#e69f00", "#43301a",
)  # fmt: skip


class Themed:
    """A widget with colours that the style sheet cannot set. Its page hands it the theme."""

    theme = LIGHT

    def apply_theme(self, theme: Theme) -> None:
        self.theme = theme


def spread_theme(theme: Theme, parent: QWidget) -> None:
    for child in parent.findChildren(QWidget):
        if isinstance(child, Themed):
            child.apply_theme(theme)
            child.update()


def theme_named(name: str) -> Theme:
    """Any name but "light" and "dark" follows the system."""
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {"light": LIGHT, "dark": DARK}.get(name, DARK if is_dark else LIGHT)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def palette(theme: Theme) -> QPalette:
    result, role = QPalette(QColor(theme.surface), QColor(theme.ground)), QPalette.ColorRole
    for colour, roles in [
        (theme.text, [role.WindowText, role.Text, role.ButtonText, role.ToolTipText]),
        (theme.surface, [role.Base, role.ToolTipBase]),
        (theme.accent, [role.Highlight, role.Accent, role.Link]),
        (theme.on_accent, [role.HighlightedText]),
        (theme.muted, [role.PlaceholderText]),
    ]:
        for each in roles:
            result.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, faded(theme.muted, 0.6))
    return result


def style_sheet(theme: Theme) -> str:
    t = theme
    return f"""
        QWidget {{ font-size: 13px; }}
        QLabel {{ color: {t.text}; }}
        QLabel#prompt {{ font-size: 24px; font-weight: 600; }}
        QLabel#heading {{ font-size: 14px; font-weight: 600; }}
        QLabel#figure {{ font-size: 20px; font-weight: 600; }}
        QLabel#muted {{ color: {t.muted}; font-size: 12px; }}
        QFrame#panel {{ background: {t.surface}; border: 1px solid {t.line}; border-radius: 12px; }}
        QFrame#note {{ background: {t.wash}; border-radius: 8px; }}
        QFrame#note[alarm="true"], QFrame#panel[alarm="true"] {{
            background: {t.alarm}; border: 1px solid {t.contrast};
        }}
        QLabel#target {{ color: {t.muted}; border: 2px dashed {t.line}; border-radius: 8px; }}
        QPushButton {{
            background: {t.surface}; color: {t.text}; outline: none;
            border: 1px solid {t.line}; border-radius: 8px; padding: 7px 14px;
        }}
        QPushButton#tile {{ border-radius: 12px; }}
        QLabel#tileTitle {{ color: {t.accent}; font-size: 18px; font-weight: 600; }}
        QLabel#tileDetail {{ color: {t.muted}; }}
        QPushButton:hover, QPushButton:focus {{ border-color: {t.accent}; }}
        QPushButton:focus, QPushButton:pressed {{ background: {t.wash}; }}
        QPushButton#primary {{
            background: {t.accent}; color: {t.on_accent};
            border: 2px solid {t.accent}; padding: 6px 14px; font-weight: 600;
        }}
        QPushButton#primary:focus, QPushButton#primary:hover {{ border-color: {t.text}; }}
        QPushButton:disabled, QPushButton#primary:disabled {{
            background: transparent; color: {t.muted}; border-color: {t.line};
        }}
        QLineEdit, QPlainTextEdit, QListWidget, QTreeWidget {{
            background: {t.surface}; border: 1px solid {t.line}; border-radius: 6px; padding: 6px;
        }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {t.accent}; }}
        QPlainTextEdit#bare, QTextBrowser#bare {{
            background: transparent; border: none; padding: 0;
        }}
        QLineEdit#term {{ font-size: 16px; border-radius: 8px; padding: 6px 8px; }}
        QListWidget::item, QTreeWidget::item {{ padding: 5px 8px; }}
        QListWidget::item:selected, QTreeWidget::item:selected {{
            background: {t.accent}; color: {t.on_accent};
        }}
        QTreeWidget QHeaderView::section {{
            background: {t.surface}; color: {t.muted}; border: none; padding: 4px 10px;
        }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: 10px; }}
        QScrollBar:horizontal {{ height: 10px; }}
        QScrollBar::handle {{
            background: {t.muted}; border-radius: 3px; margin: 2px;
        }}
        QScrollBar::handle:vertical {{ min-height: 24px; }}
        QScrollBar::handle:horizontal {{ min-width: 24px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        /* Qt's own file dialog has black arrows, whatever the palette. */
        QFileDialog QToolButton {{ background: {LIGHT.line}; border-radius: 4px; padding: 3px; }}
        QFileDialog QToolButton:hover, QFileDialog QToolButton:checked {{
            background: {LIGHT.wash};
        }}
        QSpinBox {{ min-height: 26px; }}
        QComboBox {{ min-height: 26px; combobox-popup: 0; }}
        QRadioButton::indicator, QCheckBox::indicator {{
            width: 12px; height: 12px; border: 2px solid {t.muted}; border-radius: 8px;
        }}
        QCheckBox::indicator {{ border-radius: 3px; }}
        QRadioButton::indicator:checked, QCheckBox::indicator:checked {{
            background: {t.accent}; border-color: {t.accent};
        }}
        QTabBar::tab {{
            color: {t.muted}; padding: 8px 13px; border: none; border-bottom: 2px solid transparent;
        }}
        QTabBar::tab:hover, QTabBar::tab:selected {{ color: {t.text}; }}
        QTabBar::tab:selected {{ border-bottom-color: {t.accent}; }}
        QTabBar::tab:disabled {{ color: {faded(t.muted, 0.5).name(QColor.NameFormat.HexArgb)}; }}
        QTableView {{
            background: {t.surface}; border: none; outline: none;
            selection-background-color: {t.wash}; selection-color: {t.text};
        }}
        QDialog QTableView {{ border: 1px solid {t.line}; border-radius: 6px; padding: 4px; }}
        QTableView::item {{ padding: 0 6px; }}
        QTableView QHeaderView::section {{
            background: {t.surface}; color: {t.muted}; padding: 4px 9px;
            border: none; border-bottom: 1px solid {t.line};
        }}
        QMenuBar {{ background: {t.ground}; color: {t.text}; }}
        QMenuBar::item:selected {{ background: {t.wash}; }}
        QProgressBar {{ background: {t.line}; border: none; max-height: 4px; }}
        QProgressBar::chunk {{ background: {t.accent}; }}
    """
