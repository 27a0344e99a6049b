"""Every colour, type size and spacing, for the light and dark themes and for paper."""

from dataclasses import asdict, dataclass, replace
from importlib.resources import files
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

import resources

TYPEFACE = "Roboto"
# Pixels.
SMALL, BODY, LEAD, TITLE, FIGURE = 11, 13, 15, 21, 24
GAP, MARGIN = 8, 14


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    sidebar: str
    line: str
    grid: str
    text: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    # Blue and orange, which colour-blind readers tell apart. Home is also "us" or the first team.
    home: str
    away: str
    danger: str
    caution: str
    turf: str
    turf_line: str
    series: tuple[str, ...]  # for more than two lines, after Okabe and Ito

    @property
    def sides(self) -> tuple[str, str]:
        return self.home, self.away


LIGHT = Colours(
    window="#f3f5f7",
    card="#ffffff",
    sidebar="#14232e",
    line="#d9dfe5",
    grid="#e9edf1",
    text="#17232d",
    muted="#5a6976",
    accent="#0b7a66",
    on_accent="#ffffff",
    selection="#dcf0eb",
    home="#1565b8",
    away="#cf6200",
    danger="#c62834",
    caution="#e0ad00",
    turf="#f1f5f4",
    turf_line="#adbdb9",
    series=("#0072b2", "#d55e00", "#009e73", "#b8609a", "#b88600", "#3d9ad1", "#6b6b6b"),
)
DARK = Colours(
    window="#11181e",
    card="#1a242c",
    sidebar="#0b1116",
    line="#303e49",
    grid="#25313b",
    text="#e5ebf0",
    muted="#98a8b5",
    accent="#3cc4a7",
    on_accent="#06201a",
    selection="#1c403c",
    home="#5fb0f7",
    away="#f7a04b",
    danger="#f4656f",
    caution="#f0c83c",
    turf="#1d2b2f",
    turf_line="#4a6064",
    series=("#56b4e9", "#f08a4b", "#2fc79b", "#dd92bc", "#f0d442", "#9aa5ff", "#b5b5b5"),
)
# The sides differ in lightness too, so a black-and-white print still tells them apart.
PAPER = replace(LIGHT, window="#ffffff", text="#000000", muted="#444444", home="#0b3c74", away="#dd7a1a")


class _Theme(QObject):
    changed = Signal()
    colours = LIGHT


current = _Theme()


def apply(name: str) -> None:
    """`name` is "light", "dark", or anything else to follow the system."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = {"light": LIGHT, "dark": DARK}.get(name, DARK if system_is_dark else LIGHT)
    if app.styleSheet() and colours is current.colours:
        return
    current.colours = colours
    is_first = not app.styleSheet()
    if is_first:
        app.setStyle("Fusion")
    app.setPalette(_palette(colours))
    sizes = {"small": SMALL, "lead": LEAD, "title": TITLE, "figure": FIGURE}
    template = Template((resources.FOLDER / "theme.qss").read_text("utf-8"))
    app.setStyleSheet(template.substitute(asdict(colours) | sizes, icons=(resources.FOLDER / "icons").as_posix()))
    if is_first:
        # Last, as the first style sheet brings back the system's own fonts for menus, tables and tooltips.
        app.setFont(_typeface())
    current.changed.emit()


def font(size: int = BODY, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.Medium if bold else QFont.Weight.Normal)
    return result


def star(filled: bool) -> QIcon:
    """The mark of my team. The typeface has no star."""
    return QIcon(str(resources.FOLDER / "icons" / ("star.svg" if filled else "star_outline.svg")))


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def _typeface() -> QFont:
    """Roboto ships with the app, so pages and PDFs look alike everywhere, even where Qt finds no fonts."""
    folder = files("font_roboto") / "files"
    for style in ("Regular", "Italic", "Medium", "Bold"):
        QFontDatabase.addApplicationFontFromData((folder / f"Roboto-{style}.ttf").read_bytes())
    result = QFont(TYPEFACE)
    result.setPixelSize(BODY)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setFeature(QFont.Tag("liga"), 0)  # in a PDF, "fi" would be one letter that a search does not find
    return result


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    role = QPalette.ColorRole
    for roles, colour in [
        ([role.Base, role.ToolTipBase], colours.card),
        ([role.AlternateBase], colours.window),
        ([role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText], colours.text),
        ([role.PlaceholderText], colours.muted),
        ([role.Highlight], colours.selection),
        ([role.Link, role.Accent], colours.accent),
    ]:
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(colours.muted, 0.6))
    return palette
