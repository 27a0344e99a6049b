from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from desktop.shell.help import PAGE_TOPICS, HelpWindow
from modeling.analysis.games import load_games
from modeling.logbook.store import new_log
from modeling.sports.lacrosse.sport import LACROSSE
from tests import gui
from tests.soccer_files import CLUB_SHEET, results_file, understat_file, write
from tests.support import events_file
from widgets.data.mapping_dialog import MappingDialog
from widgets.data.question_dialog import QuestionDialog
from widgets.data.summary_dialog import SummaryDialog

SHOT = "1,5,Ash,shot,goal,0.1"
LACROSSE_ROWS = ["team,opponent,result,x,y", "Yale,Brown,Goal,0,30", "Brown,Yale,Save,0,30"]


def press(window, button):
    gui.click(button)
    gui.settle(window)


def test_a_question_is_plain_text_and_its_answer_finishes_the_load(window, tmp_path):
    gui.drop(window, events_file(tmp_path, SHOT, "1,9,<i>Reds</i>,shot,goal,0.1", fixture="2024-08-17,Ash,B&B"))
    dialog = window.findChild(QuestionDialog)
    assert "<i>Reds</i>" in dialog.fields[0].text.text()
    assert {each.textFormat() for each in dialog.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert not dialog.load.isEnabled()
    gui.click(dialog.fields[0].options["B&B"])
    press(window, dialog.load)
    assert window.view.title.text() == "Ash 1–1 B&B"


def test_an_ambiguous_typed_date_is_not_taken(window, tmp_path):
    rows = ["player,team_home,shot_type,situation,xg,minute", "Bea,False,save,,0.1,80", "Ada,True,goal,,0.4,10"]
    gui.drop(window, write(tmp_path, "a.csv", *rows))
    dialog = window.findChild(QuestionDialog)
    for field, text in zip(dialog.fields, ["3/4/2024", "Ash", "Birch"], strict=True):
        QTest.keyClicks(field.box, text)
    assert not dialog.load.isEnabled()
    dialog.fields[0].box.selectAll()
    QTest.keyClicks(dialog.fields[0].box, "3 April 2024")
    QTest.keyClick(dialog.fields[0].box, Qt.Key.Key_Return)
    gui.settle(window)
    assert window.view.subtitle.text().startswith("3 Apr 2024")


def test_cancelling_a_question_loads_nothing_and_skipping_loads_the_rest(window, tmp_path):
    paths = understat_file(tmp_path), events_file(tmp_path, SHOT, fixture="03/04/2024,Ash,Birch")
    gui.drop(window, *paths)
    QTest.keyClick(window.findChild(QuestionDialog), Qt.Key.Key_Escape)
    gui.settle(window)
    assert "Nothing was changed" in window.notice.text.text()
    assert not window.session.workspace.rows("SELECT * FROM teams")
    gui.drop(window, *paths)
    press(window, window.findChild(QuestionDialog).skip)
    assert window.session.games["soccer"].table["home_team"].tolist() == ["Ash United"]


def test_like_names_are_suggested_together_and_the_summary_lists_them(window, tmp_path):
    gui.drop(window, understat_file(tmp_path), results_file(tmp_path, teams="Ash Utd,Birch"))
    dialog = window.findChild(QuestionDialog)
    assert [field.answer for field in dialog.fields] == ["yes", "yes"]
    press(window, dialog.load)
    press(window, window.notice.action_button)
    assert (
        window.findChild(SummaryDialog).sections["Taken as one team"].text()
        == "Ash Utd is Ash United\nBirch is Birch City"
    )


def test_the_summary_gives_file_row_and_reason(window, tmp_path):
    gui.drop(window, events_file(tmp_path, SHOT, "1,9,Birch,shot,goal,7"), write(tmp_path, "empty.csv"))
    assert (
        window.notice.text.text()
        == "Loaded 1 soccer match. 2 shots and 2 goals. 1 file could not be read. 1 problem found."
    )
    press(window, window.notice.action_button)
    problems = window.findChild(SummaryDialog).problems
    assert problems.detail.text() == "empty.csv is empty."
    gui.click_row(problems.table, 1)
    assert problems.detail.text() == "events.csv, row 3: xg is “7”; expected a number from 0 to 1."


def test_the_field_follows_the_units_and_one_answer_serves_several_files(window, tmp_path):
    other = [line.replace("Brown", "Penn") for line in LACROSSE_ROWS]
    gui.open_page(window, "Data", "lacrosse")
    gui.drop(window, write(tmp_path, "a.csv", *LACROSSE_ROWS), write(tmp_path, "b.csv", *other))
    dialog = window.findChild(QuestionDialog)
    assert "30 yards out" in dialog.chart.title
    gui.click(dialog.fields[1].options["feet"])
    assert "10 yards out" in dialog.chart.title
    gui.click(dialog.for_all)
    press(window, dialog.load)
    assert load_games(window.session.workspace, LACROSSE).shots["out"].tolist() == [10] * 4


def test_a_table_of_result_x_and_y_belongs_to_the_sport_in_use(window, tmp_path):
    rows = ["date,home,away,time,team,result,x,y", "2024-08-17,Ash,Birch,5,Ash,Goal,90,50"]
    rows.append("2024-08-17,Ash,Birch,9,Birch,Saved,85,40")
    gui.drop(window, write(tmp_path, "a.csv", *rows))
    press(window, window.findChild(MappingDialog).load)
    assert window.view.title.text() == "Ash 1–0 Birch"


def test_a_table_is_mapped_once_with_a_live_preview_and_can_be_forgotten(window, tmp_path):
    gui.drop(window, path := write(tmp_path, "club.csv", *CLUB_SHEET))
    dialog = window.findChild(MappingDialog)
    assert (dialog.status.text(), dialog.load.isEnabled()) == ("Say what “Blk” means.", False)
    gui.choose(dialog.columns.choices["xg"], "–")
    assert "xg" not in dialog.rows.rows.frame
    gui.choose(dialog.words.choices["event.blk"], "Shot, blocked")
    assert dialog.rows.rows.frame["outcome"][1] == "Blocked"
    assert dialog.chart.values[0, :2].tolist() == [90, 50]
    gui.choose(dialog.options.choices["direction"], "Every team attacks to the right")
    assert dialog.chart.values[0, :2].tolist() == [10, 50]
    press(window, dialog.load)
    gui.drop(window, path)
    assert window.notice.text.text() == "Updated 1 soccer match. 4 shots and 1 goal."

    page = gui.open_page(window, "Data")
    page.tabs.setCurrentWidget(page.sources)
    gui.click_row(page.sources.mappings, 0)
    press(window, page.sources.forget)
    gui.drop(window, path)
    assert window.findChild(MappingDialog).isVisible()


def test_a_table_of_hockey_results_is_mapped(window, tmp_path):
    gui.drop(window, write(tmp_path, "a.csv", "Datum,Heim,Gast,Tore", "2031-10-04,Ash,Birch,4:2"))
    dialog = window.findChild(MappingDialog)
    press(window, dialog.sport.buttons["hockey"])
    assert (dialog.row_is.currentText(), dialog.load.isEnabled()) == ("A game", False)
    gui.choose(dialog.columns.choices["score"], "Tore")
    press(window, dialog.load)
    assert window.notice.text.text().startswith("Loaded 1 hockey game. 6 goals.")


def test_an_answer_serves_the_folder_later_and_can_be_changed(window, tmp_path):
    gui.drop(window, events_file(tmp_path, SHOT, fixture="03/04/2024,Ash,Birch"))
    dialog = window.findChild(QuestionDialog)
    gui.click(dialog.fields[0].options["day-first"])
    QTest.keyClick(dialog.for_all, Qt.Key.Key_Space)
    press(window, dialog.load)
    gui.drop(window, events_file(tmp_path, SHOT, name="later.csv", fixture="05/06/2024,Ash,Birch"))
    assert window.session.workspace.rows("SELECT max(date) FROM games") == [("2024-06-05",)]
    press(window, window.notice.action_button)
    press(window, window.findChild(SummaryDialog).ask_again)
    dialog = next(each for each in window.findChildren(QuestionDialog) if each.isVisible())
    gui.click(dialog.fields[0].options["month-first"])
    press(window, dialog.load)
    assert window.session.workspace.rows("SELECT date FROM games ORDER BY date") == [("2024-04-03",), ("2024-05-06",)]


def test_a_question_is_dropped_when_another_workspace_opens_behind_it(window, tmp_path):
    (manual := HelpWindow(window, PAGE_TOPICS["Data"])).show()
    gui.drop(window, write(tmp_path, "club.csv", *CLUB_SHEET))
    assert window.findChild(MappingDialog).isVisible()
    window.files.open_workspace(tmp_path / "other.evenfield", create=True)
    gui.settle(window)
    assert window.findChild(MappingDialog) is None
    assert not window.notice.isVisible()
    assert manual.isVisible()


def test_shots_with_no_team_are_offered_to_mine_and_a_whole_name_closes_its_list(window, tmp_path):
    workspace = window.session.workspace
    new_log(workspace, LACROSSE, "Yale", "Brown", date="2025-03-01")
    gui.open_page(window, "Data", "lacrosse").mark_my_team("Yale")
    gui.drop(window, write(tmp_path, "a.csv", "result,x,y", "Goal,0,30"))
    boxes = {field.question.key: field.box for field in window.findChild(QuestionDialog).fields}
    assert boxes["team"].text() == "Yale"
    box = boxes["opponent"]
    box.setFocus()
    box.selectAll()
    for typed, is_listed in [("Bro", True), ("wn", False)]:
        QTest.keyClicks(box, typed)
        gui.settle(window)
        assert box.completer().popup().isVisible() == is_listed
