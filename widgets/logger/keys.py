"""Every key of the logger, and the button that shows it and does the same for a touchscreen."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from widgets import theme
from widgets.basics import tip

Run = Callable[[str], object]


@dataclass(frozen=True)
class Command:
    label: str
    key: str  # as QKeySequence reads it
    hint: str = ""
    cap: str = ""  # the key as the button shows it, where that differs


COMMANDS = {
    "goal": Command("Goal", "G", "With Shift: off a pass."),
    "save": Command("Save", "S", "With Shift: off a pass."),
    "off": Command("Miss", "M", "With Shift: off a pass."),
    "pipe": Command("Pipe", "P", "In place of Miss, or after it."),
    "blocked": Command("Blocked", "B", "In place of Miss, or after it."),
    "own_goal": Command("Own goal", "O", "Counts in the score of the team shown as shooting, and is no shot."),
    "team": Command(
        "Switch team", "T", "The other team shoots: on the half field, or from its own half.", "shooting · T switches"
    ),
    "pass": Command("Off a pass", "A", "Or hold Shift with the click or the result.", "Shift/A"),
    "left": Command("Left", "L", "Shot with the left hand."),
    "right": Command("Right", "R", "Shot with the right hand."),
    "up": Command("Man-up", "U", "The shooting team has an extra player."),
    "down": Command("Man-down", "D", "The shooting team is a player short."),
    "free_position": Command("Free pos.", "F", "A free position shot."),
    "empty_net": Command("Empty net", "E", "The goalie was out of the goal."),
    "goalie": Command("Goalie", "K", "Then the new goalie’s number. With a shot selected: from that shot on."),
    **{digit: Command(digit, digit, "The shooter’s jersey.") for digit in "1234567890"},
    "no_jersey": Command("No jersey", "Backspace", "Clears the number.", "Bksp"),
    "cancel": Command("Cancel", "Esc", "Drops the marked spot or the selection."),
    "undo": Command("Undo", "", cap="Ctrl+Z"),
    "redo": Command("Redo", "", cap="Ctrl+Y"),
    "insert": Command("Insert", "I", "The next shot goes before the selected one."),
    "delete": Command("Delete", "Del", "Deletes the ringed shot."),
    "next_quarter": Command("›", "Q", "Next quarter or overtime. The teams change ends."),
    "last_quarter": Command("‹", "Shift+Q", "Back a quarter.", "⇧Q"),
    "clock": Command("Start", "C", "Starts and stops the clock, which is optional. With a video it runs as that does."),
    "ends": Command("Swap ends", "X", "If the teams attack the other way from what the field shows."),
    "half": Command("Half field", "V", "The attacking end, larger, or the whole field."),
    "heat": Command("xG map", "H", "Shades the field by the chance of scoring."),
    "play": Command("Play", "Space"),
    "back": Command("−5 s", "Left", "Back five seconds.", "←"),
    "forward": Command("+5 s", "Right", "On five seconds.", "→"),
    "last_frame": Command("‹ Frame", ",", "Back one frame."),
    "next_frame": Command("Frame ›", ".", "On one frame."),
    "slower": Command("Slower", "["),
    "faster": Command("Faster", "]"),
}


class KeyButton(QAbstractButton):
    """Its label, with its key below or, where it is low, beside. It never takes the keys from the field."""

    def __init__(self, name: str, run: Run, height: int = 40, size: int = theme.SMALL + 1) -> None:
        super().__init__()
        command = COMMANDS[name]
        self.cap = "" if command.key == command.label else command.cap or command.key
        self.lit = False
        self.fill = ""  # the name of one of the theme's colours, for a solid button
        self._size = size
        self.setText(command.label)
        self.setToolTip(tip(command.hint))
        self.setAccessibleName(name.replace("_", " ") if len(command.label) == 1 else command.label)
        self.setAccessibleDescription(f"{command.hint} Key: {command.key or command.cap}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(height)
        self.clicked.connect(lambda: run(name))
        self._width = self._natural_width()

    def show_state(self, lit: bool = False, text: str = "", fill: str = "") -> None:
        state = lit, text or self.text(), fill
        if state != (self.lit, self.text(), self.fill):
            self.lit, self.fill = lit, fill
            self.setText(state[1])
            self.setShortcut("")  # or an & in a team's name would make one
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._width, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(24, self.height())

    @property
    def _is_low(self) -> bool:
        return self.height() < 36

    def _cap_width(self) -> int:
        return max(16, QFontMetrics(theme.font(theme.SMALL - 1)).horizontalAdvance(self.cap) + 8) if self.cap else 0

    def _natural_width(self) -> int:
        words = QFontMetrics(theme.font(self._size)).horizontalAdvance(self.text())
        return words + self._cap_width() + 20 if self._is_low else max(words, self._cap_width()) + 10

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, down = theme.current.colours, self.lit or self.isDown()
        face = getattr(colours, self.fill) if self.fill else colours.selection if down else colours.card
        edge = colours.accent if down else colours.muted if self.underMouse() else colours.line
        ink, faint = (colours.card, colours.card) if self.fill else (colours.text, colours.muted)
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        font = theme.font(self._size, bold=self._size > theme.BODY)
        cap = QRectF(0, 0, self._cap_width(), 14)
        words = box.adjusted(2, 0, -2, 0)
        if self.cap and self._is_low:
            cap.moveCenter(box.center())
            cap.moveRight(box.right() - 6)
            words.setRight(cap.left())
        elif self.cap:
            cap.moveCenter(box.center())
            cap.moveBottom(box.bottom() - 4)
            words.setBottom(cap.top())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(QColor(face if self.fill else edge))
            painter.setBrush(QColor(face))
            painter.drawRoundedRect(box, 5, 5)
            painter.setFont(font)
            painter.setPen(QColor(ink))
            text = QFontMetrics(font).elidedText(self.text(), Qt.TextElideMode.ElideRight, int(words.width()))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, text)
            if self.cap:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.faded(faint, 0.18))
                painter.drawRoundedRect(cap, 3, 3)
                painter.setFont(theme.font(theme.SMALL - 1))
                painter.setPen(QColor(ink))
                painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.cap)
