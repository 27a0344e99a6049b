import os
import subprocess
import sys

import pytest

from tests.support import ROOT

# In a process of its own: the other tests run with no screen, where the system has no fonts to impose.
FONTS_IN_USE = """
from PySide6 import QtWidgets
from PySide6.QtGui import QFontInfo
from widgets import theme

app = QtWidgets.QApplication([])
for name in ("light", "dark"):
    theme.apply(name)
    for kind in ("QMenu", "QMenuBar", "QTableView", "QListView", "QMessageBox", "QToolButton", "QLabel"):
        widget = getattr(QtWidgets, kind)()
        widget.ensurePolished()
        print(name, kind, QFontInfo(widget.font()).family(), widget.font().pixelSize())
    print(name, "tooltip", QtWidgets.QToolTip.font().family(), QtWidgets.QToolTip.font().pixelSize())
"""


def test_menus_and_tables_use_the_bundled_typeface_where_the_system_has_its_own_for_them(tmp_path):
    settings = {name: value for name, value in os.environ.items() if not name.startswith("QT_QPA")}
    if sys.platform == "linux":
        if not os.environ.get("DISPLAY"):
            pytest.skip("needs a screen")
        # KDE gives menus a font of their own, as Windows and macOS do.
        (tmp_path / "kdeglobals").write_text("[General]\nmenuFont=Serif,20\ntoolBarFont=Serif,20\n")
        settings |= {"QT_QPA_PLATFORMTHEME": "kde", "KDE_SESSION_VERSION": "5", "XDG_CONFIG_HOME": str(tmp_path)}
    command = [sys.executable, "-c", FONTS_IN_USE]
    lines = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True, check=True).stdout
    assert len(lines.splitlines()) == 16
    assert [line for line in lines.splitlines() if not line.endswith(" Roboto 13")] == []
