"""A page may change under the user's hands when background work lands."""

import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from modeling.reports.figures import Column
from tests import gui
from widgets.basics import column, menu_button, panel
from widgets.table import DataTable


def test_a_hidden_table_opens_no_row(qtbot):
    table, opened = DataTable("Players"), []
    qtbot.addWidget(table)
    table.display(pd.DataFrame({"player": ["Ada"]}), [Column("player", "Player")])
    table.opened.connect(opened.append)
    table.show()
    gui.click_row(table, 0)
    QTest.keyClick(table, Qt.Key.Key_Return)
    table.hide()
    QTest.keyClick(table, Qt.Key.Key_Return)
    assert opened == [0]


def test_a_menu_closes_when_its_page_goes(qtbot):
    export = menu_button("Export", {"This match": lambda: None})
    qtbot.addWidget(page := panel(column(export)))
    page.show()
    export.menu().popup(export.mapToGlobal(export.rect().center()))
    assert export.menu().isVisible()
    page.hide()
    assert not export.menu().isVisible()
