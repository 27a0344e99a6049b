"""What the random user can do. Mouse and keys go through the window system, as a real user's do."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from tests import gui
from tests.gui import LEFT, PLAIN

Key, Modifier = Qt.Key, Qt.KeyboardModifier
_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789ggssmm[],./-="
_SPECIAL = "Return Return Escape Tab Backspace Delete Up Down Left Right Space Home End PageDown Insert F2".split()  # noqa: SIM905
_NAMES = ["Ash", "Birch", "Cedar", "Elderwick", "<b>é</b> & Co"]
_TEXTS = [*_NAMES, "7", "00", "45+2", "2024-08-17", "=1+1", "0.3", "12:30", "-1", "'; --", "9" * 24, " ", "nan", "²"]


class Hands:
    def __init__(self, window, belongings, random):
        self.window, self.belongings, self.random = window, belongings, random
        self.detail = ""  # of the latest action, for a fault's report
        self.weights = {
            self.click: 220,
            self.click_a_button: 50,
            self.click_a_list_or_chart: 70,
            self.hover: 180,
            self.press_a_letter: 220,
            self.press_a_special_key: 130,
            self.press_with_control: 8,
            self.present_or_print: 2,
            self.drag: 40,
            self.scroll: 25,
            self.type_text: 25,
            self.fill_in_a_form: 6,
            self.undo_or_redo: 25,
            self.open_a_page: 10,
            self.open_a_menu: 3,
            self.follow_a_notice: 8,
            self.switch_sport: 3,
            self.drop_a_file: 2,
            self.switch_workspace: 0.8,
            self.resize: 0.4,
        }

    @property
    def top(self):
        """The window that takes the next click or key."""
        if blocking := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            return blocking
        shown = [each for each in QApplication.topLevelWindows() if each.isVisible()]
        if sum(each.type() != Qt.WindowType.ToolTip for each in shown) == 1:
            return self.window  # which spares a look through the many hidden menus
        others = [each for each in QApplication.topLevelWidgets() if each.isVisible() and self._is_other_window(each)]
        return min(others, key=lambda each: type(each).__name__, default=self.window)

    def _is_other_window(self, widget):
        unseen = widget.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        return widget is not self.window and widget.windowType() != Qt.WindowType.ToolTip and not unseen

    def _controls(self, *kinds):
        top = self.top
        page = self.window.view if top is self.window else top
        return [each for kind in kinds for each in page.findChildren(kind) if each.isVisible() and each.isEnabled()]

    def _point(self, *kinds):
        """On a control of those kinds, however small. With none, anywhere in the window on top."""
        top = self.top
        area = self.random.choice(self._controls(*kinds) or [top])
        point = QPoint(int(self.random.random() * area.width()), int(self.random.random() * area.height()))
        point = top.mapFromGlobal(area.mapToGlobal(point))
        self.detail = f"{type(area).__name__} {area.accessibleName()} at {point.toTuple()}"
        return top.windowHandle(), _inside(top, point)

    def _click(self, window, point):
        kind = self.random.random()
        button = Qt.MouseButton.RightButton if kind < 0.04 else LEFT
        modifier = Modifier.ShiftModifier if self.random.random() < 0.05 else PLAIN
        # Presses and releases are sent one by one, as any of them may close the window.
        for send in [QTest.mousePress, QTest.mouseRelease]:
            if isValid(window):
                send(window, button, modifier, point)
        if kind > 0.9 and isValid(window) and window.isVisible():
            QTest.mouseDClick(window, button, modifier, point)

    def click(self):
        self._click(*(self._point(QWidget) if self.random.random() < 0.4 else self._point()))

    def click_a_button(self):
        self._click(*self._point(QAbstractButton, QTabBar))

    def click_a_list_or_chart(self):
        self._click(*self._point(QAbstractScrollArea))

    def hover(self):
        QTest.mouseMove(*self._point())

    def drag(self):
        window, start = self._point(QWidget)
        end = _inside(window, start + QPoint(self.random.randint(-200, 200), self.random.randint(-200, 200)))
        QTest.mousePress(window, LEFT, PLAIN, start)
        for point in ((start + end) / 2, end):
            if isValid(window):
                QTest.mouseMove(window, point)
        QTest.mouseRelease(window if isValid(window) else self.window.windowHandle(), LEFT, PLAIN, end)

    def scroll(self):
        window, point = self._point()
        places = QPointF(point), QPointF(window.mapToGlobal(point))
        turn = QPoint(0, self.random.choice([-120, 120]))
        rest = Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(window, QWheelEvent(*places, QPoint(), turn, *rest))

    def _press(self, key, modifier=PLAIN):
        self.detail = f"{getattr(key, 'name', key)} {modifier.name}"
        top = self.top
        if not isinstance(top, QMenu) and not top.isActiveWindow():
            top.activateWindow()
        QTest.keyClick(top.windowHandle(), key, modifier)

    def press_a_letter(self):
        self._press(self.random.choice(_LETTERS), Modifier.ShiftModifier if self.random.random() < 0.1 else PLAIN)

    def press_a_special_key(self):
        self._press(getattr(Key, f"Key_{self.random.choice(_SPECIAL)}"))

    def press_with_control(self):
        self._press(self.random.choice([Key.Key_A, Key.Key_C, Key.Key_V, Key.Key_F]), Modifier.ControlModifier)

    def present_or_print(self):
        self._press(*self.random.choice([(Key.Key_F5, PLAIN), (Key.Key_P, Modifier.ControlModifier)]))

    def undo_or_redo(self):
        self._press(self.random.choice([Key.Key_Z, Key.Key_Z, Key.Key_Y]), Modifier.ControlModifier)

    def _type(self, widget, text):
        self.detail = repr(text)
        for letter in text:
            if widget and isValid(widget):
                QTest.sendKeyEvent(QTest.KeyAction.Click, widget, Key.Key_unknown, letter, PLAIN)

    def type_text(self):
        self._type(QApplication.focusWidget(), self.random.choice(_TEXTS))

    def fill_in_a_form(self):
        """Chance alone would seldom name both teams and press Enter."""
        for box, name in zip(self._controls(QLineEdit), self.random.sample(_NAMES, 2), strict=False):
            if isValid(box):
                box.setFocus()
                box.selectAll()
                self._type(box, name)
        self._press(Key.Key_Return)

    def open_a_page(self):
        if self.top is self.window:
            buttons = {page: each for page, each in self.window.sidebar.buttons.items() if each.isVisible()}
            self.detail = self.random.choice([*buttons, "Logger", "Logger", "Film"])
            gui.click(buttons[self.detail])

    def open_a_menu(self):
        if self.top is self.window:
            bar = self.window.menuBar()
            point = bar.mapTo(self.window, bar.actionGeometry(self.random.choice(bar.actions())).center())
            QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, point)

    def follow_a_notice(self):
        if self.top is self.window and self.window.notice.action_button.isVisible():
            gui.click(self.window.notice.action_button)

    def switch_sport(self):
        if self.top is self.window:
            choice = self.window.sidebar.sport
            move = self.random.randrange(choice.count()) - choice.currentIndex()
            for _ in range(abs(move)):
                choice.setFocus()  # or the Film page takes the arrow keys
                QTest.keyClick(choice, Key.Key_Down if move > 0 else Key.Key_Up)

    def drop_a_file(self):
        if self.top is self.window:
            self._drop(self.belongings.any_file())

    def switch_workspace(self):
        if self.top is self.window:
            self.window.files.open_workspace(self.random.choices(self.belongings.workspaces, [4, 1])[0], create=True)

    def _drop(self, path):
        """On the page, if that takes it, and else on the window."""
        self.detail = path.name
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(self.window.rect().center()), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.window.windowHandle(), event)

    def resize(self):
        self.window.resize(*self.random.choice([(1366, 768), (1366, 768), (900, 500), (1600, 900)]))


def _inside(window, point):
    # QTest takes (0, 0) to mean the centre.
    return QPoint(max(1, min(point.x(), window.width() - 1)), max(1, min(point.y(), window.height() - 1)))
