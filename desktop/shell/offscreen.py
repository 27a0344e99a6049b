"""The app without a screen, for the commands that draw."""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from desktop import command_io
from desktop.shell.qt_check import check_qt
from modeling.sports.demo import build_demo
from modeling.workspace.database import SUFFIX

if TYPE_CHECKING:
    from desktop.shell.window import Window


def do_without_screen() -> None:
    """Before Qt starts."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":
        # There Qt would then find no font of the system's, and draw a box for each letter that our typeface lacks.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))


def start(theme_name: str = "light") -> None:
    do_without_screen()
    check_qt()
    from PySide6.QtCore import qInstallMessageHandler

    from desktop.shell.app import application
    from widgets import theme

    # Qt remarks on each thing that a window without a screen cannot do.
    qInstallMessageHandler(lambda _, __, text: None if "plugin does not support" in text else command_io.say(text))
    application()
    theme.apply(theme_name)


@contextmanager
def window(arguments: argparse.Namespace, theme_name: str) -> Iterator["Window"]:
    """A window on the command's input, or else on the demo. The user's preferences and workspaces are untouched."""
    start(theme_name)
    from desktop.shell.home import Home
    from desktop.shell.session import Session
    from desktop.shell.window import Window

    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        if arguments.files or arguments.workspace:
            path = home.folder / f"{(arguments.workspace or home.default_workspace).stem}{SUFFIX}"
            command_io.open_input(arguments).save_copy(path)
        else:
            build_demo(path := home.demo_workspace)
        with closing(Window(Session(home, path))) as result:
            result.show()
            yield result


def free_widgets() -> None:
    """Does what `deleteLater` leaves to the event loop, which a command does not run."""
    from PySide6.QtCore import QCoreApplication, QEvent

    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settle(window: "Window") -> None:
    """Handles events until no background work is left."""
    from PySide6.QtCore import QCoreApplication, QTimer

    # Pages put work off by a millisecond. On a busy machine only a later timer shows that such a one has fired.
    pause = QTimer(singleShot=True, interval=2)
    idle_rounds = 0
    while idle_rounds < 3:
        pause.start()
        while pause.isActive():
            time.sleep(0.001)
            QCoreApplication.processEvents()
        free_widgets()
        idle_rounds = 0 if window.session.jobs.running else idle_rounds + 1
