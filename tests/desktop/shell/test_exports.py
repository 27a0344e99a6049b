import openpyxl
import pandas as pd
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale, Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog

from desktop.shell.exports import export_table, usual_folder
from modeling.reports.figures import Column
from tests import gui
from tests.soccer_files import understat_file
from widgets.table import DataTable

TABLE = pd.DataFrame({"team": ["St. Ash; B", "{=1+1}"], "xg": [1.25, None], "date": pd.to_datetime(["2024-08-17"] * 2)})


@pytest.fixture
def in_germany():
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(usual)


def test_csv_and_the_clipboard_follow_the_region(window, in_germany, tmp_path, monkeypatch):
    gui.answer_file_dialogs(monkeypatch, path := tmp_path / "out.csv")
    export_table(window, window.session, lambda: TABLE, "table")
    gui.settle(window)
    assert path.read_text("utf-8-sig").splitlines()[:2] == ["team;xg;date", '"St. Ash; B";1,25;2024-08-17']
    table = DataTable("Teams")
    table.display(TABLE, [Column("team", "Team")])
    table.copy()
    assert QApplication.clipboard().text().splitlines()[1] == "St. Ash; B\t1,25\t2024-08-17"


def test_a_workbook_has_numbers_dates_and_inert_text(window, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "t.csv"), "Excel workbook (*.xlsx)"))
    export_table(window, window.session, lambda: TABLE, "table")
    gui.settle(window)
    _, first, second = openpyxl.load_workbook(tmp_path / "t.xlsx").active.rows
    assert [cell.value for cell in first] == ["St. Ash; B", 1.25, pd.Timestamp("2024-08-17")]
    assert [(cell.value, cell.data_type) for cell in second[:2]] == [("{=1+1}", "s"), (None, "n")]


def test_print_sends_the_page_to_the_chosen_printer(window, tmp_path, monkeypatch):
    def choose_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", choose_a_file)
    gui.drop(window, understat_file(tmp_path))
    gui.press(window, Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    gui.settle(window)
    assert "Birch" in PdfReader(tmp_path / "printed.pdf").pages[0].extract_text()


def test_dialogs_start_in_the_last_folder_only_while_it_is_there(window, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    window.session.home.preferences.setValue("folder", str(stick))
    assert usual_folder(window.session) == stick
    stick.rmdir()
    assert usual_folder(window.session).is_dir()
