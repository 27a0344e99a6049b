"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from desktop.pages import PAGES
from modeling import wording
from modeling.data.backups import list_backups
from widgets.basics import literal

if TYPE_CHECKING:
    from desktop.window import Window

_Key = QKeySequence.StandardKey
_THEMES = {"": "Like the system", "light": "Light", "dark": "Dark"}


def build_menus(window: "Window") -> None:
    bar = window.menuBar()
    _file_menu(window, bar.addMenu("&File"))
    _edit_menu(window, bar.addMenu("&Edit"))
    _view_menu(window, bar.addMenu("&View"))


def _file_menu(window: "Window", menu: QMenu) -> None:
    files = window.files
    menu.addAction("&Open files…", QKeySequence(_Key.Open), files.choose_files)
    menu.addAction("Open a &folder…", files.choose_folder)
    menu.addSeparator()
    menu.addAction("&New workspace…", QKeySequence(_Key.New), files.new_workspace)
    menu.addAction("Open &workspace…", QKeySequence("Ctrl+Shift+O"), files.choose_workspace)
    recent = menu.addMenu("&Recent workspaces")
    restore = menu.addMenu("Restore a &backup")
    menu.addAction("Try the &demo", files.open_demo)
    menu.addSeparator()
    menu.addAction("Save page as &PDF…", QKeySequence(_Key.Print), files.print_view)
    menu.addSeparator()
    menu.addAction("&Quit", QKeySequence("Ctrl+Q"), window.close)

    def fill() -> None:
        recent.clear()
        for path in window.home.recent:
            recent.addAction(literal(f"{path.stem}  ({path.parent})"), partial(files.open_workspace, path))
        restore.clear()
        for path, made in list_backups(window.home.backups_of(window.session.path)).items():
            restore.addAction(f"{wording.day(made)}, {made:%H:%M:%S}", partial(files.restore, path))
        for each in (recent, restore):
            each.setEnabled(not each.isEmpty())

    menu.aboutToShow.connect(fill)


def _edit_menu(window: "Window", menu: QMenu) -> None:
    undo = menu.addAction("&Undo", lambda: window.view.undo_stack().undo())
    redo = menu.addAction("&Redo", lambda: window.view.undo_stack().redo())
    undo.setShortcut(_Key.Undo)
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])

    def name_steps() -> None:
        stack = window.view.undo_stack()
        for action, verb, step in [(undo, "&Undo", stack.undoText()), (redo, "&Redo", stack.redoText())]:
            action.setText(f"{verb} {literal(step)}")
            action.setEnabled(bool(step))

    menu.aboutToShow.connect(name_steps)
    for action in (undo, redo):
        menu.aboutToHide.connect(partial(action.setEnabled, True))  # or its shortcut would stay off


def _view_menu(window: "Window", menu: QMenu) -> None:
    for number, page in enumerate(PAGES, 1):
        menu.addAction(page, QKeySequence(f"Ctrl+{number}"), partial(window.go, page))
    menu.addSeparator()
    themes, group = menu.addMenu("&Theme"), QActionGroup(menu)
    for name, text in _THEMES.items():
        action = group.addAction(themes.addAction(text, partial(window.set_theme, name)))
        action.setCheckable(True)
        action.setChecked(name == window.home.preference("theme"))
