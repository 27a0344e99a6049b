import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from modeling.loading.files import load_files
from tests import gui
from tests.hockey_files import hockeyr, moneypuck
from tests.lacrosse_files import GAME, game_file
from tests.season_files import ASH_BIRCH, RESULT_ONLY, counts_file
from tests.support import events_file
from widgets.paper.layout import pdf_bytes


def tiles(row):
    return [tile.value.text() for tile in row.tiles if tile.isVisible()]


def open_tab(window, position):
    bar = window.view.tabs.tabBar()
    QTest.mouseClick(bar, gui.LEFT, pos=bar.tabRect(position).center())
    gui.settle(window)
    return window.view.tab


def shown_tabs(view):
    return [position for position in range(view.tabs.count()) if view.tabs.isTabVisible(position)]


def requests(window):
    """Where the page asks to go, without going there."""
    window.session.page_requested.disconnect()
    asked = []
    window.session.page_requested.connect(lambda *request: asked.append(request))
    return asked


@pytest.fixture
def view(demo_window):
    return gui.open_page(demo_window, "Season", "soccer")


def test_an_empty_page_says_what_to_do(window):
    view = gui.open_page(window, "Season", "hockey")
    assert "Open or log some games" in view.empty_state.text.text()
    assert view.report() is None


@pytest.mark.parametrize(
    "write",
    [
        lambda folder: counts_file(folder, ASH_BIRCH),
        lambda folder: counts_file(folder, RESULT_ONLY),
        lambda folder: counts_file(folder, "2024-04-13,2024,Ash,Birch,,8,4,6,3,1,,5,3,2,1,0"),
        lambda folder: events_file(folder, "1,10,Ash,shot,saved,0.5"),
        lambda folder: events_file(folder, "1,10,Ash,shot,,,false", extra=",cards_known"),
        hockeyr,
        moneypuck,
        lambda folder: game_file(folder, GAME[::2]),
    ],
    ids=["counts", "a result", "no result", "xG", "shots without cards", "play-by-play", "totals", "one side"],
)
def test_every_tab_draws_and_prints_a_single_game(window, tmp_path, write):
    [sport] = load_files(window.session.workspace, [write(tmp_path)]).games
    window.session.announce(sport)
    view = gui.open_page(window, "Season", sport)
    for position in shown_tabs(view):
        tab = open_tab(window, position)
        window.grab()
        assert tab.verdict.text().endswith(".")
        assert "nan" not in " ".join([tab.verdict.text(), *tiles(tab.tiles), tab.note.text()])
    assert pdf_bytes(view.report(), "letter").startswith(b"%PDF")


@pytest.mark.parametrize("sport", ["soccer", "lacrosse", "hockey"])
def test_it_opens_on_my_team_and_fits_a_small_laptop(demo_window, sport):
    demo_window.resize(1366, 700)
    view = gui.open_page(demo_window, "Season", sport)
    assert view.tab.verdict.text().startswith(view.my_team)
    assert view.tab.team_at(view.tab.table.current()) == view.my_team
    assert view.report().verdict == view.tab.verdict.text()
    for position in shown_tabs(view):
        assert open_tab(demo_window, position).table.horizontalScrollBar().maximum() == 0
        assert view.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_the_table_follows_the_season_and_exports_it(demo_window, view, tmp_path, monkeypatch):
    oldest = view.season.itemText(view.season.count() - 1)
    gui.choose(view.season, oldest)
    gui.settle(demo_window)
    gui.click_row(view.tab.table, 0, 1)
    gui.answer_file_dialogs(monkeypatch, tmp_path / "out.csv")
    gui.pick_from_menu(view.export_button.menu(), "This table…")
    gui.settle(demo_window)
    table = pd.read_csv(tmp_path / "out.csv")
    assert set(table["filter"]) == {f"{view.league.value} {oldest}"}
    assert view.tab.verdict.text().startswith(f"{table['team'][0]} are top with {table['points'][0]:.0f} points")


def test_a_row_leads_to_its_team_and_a_bar_to_its_match(demo_window, view):
    asked = requests(demo_window)
    gui.click_row(view.tab.table, 4, 1)
    team = view.tab.table.rows.text(4, 1)
    QTest.keyClick(view.tab.table, Qt.Key.Key_Return)
    gui.click_at(view.tab.better, 2, 0.5)
    assert asked == [
        ("Teams", "soccer", (team, view.season.value)),
        ("Matches", "soccer", view.shown.rows_of(team)["id"][2]),
    ]


def test_any_pairing_has_chances(demo_window, view):
    gui.click_row(view.tab.table, 0, 1)
    tab = open_tab(demo_window, 1)
    gui.click_row(tab.table, 13, 1)
    assert tab.away.value == tab.table.rows.text(13, 1)
    at_home = tiles(tab.chances)
    QTest.keyClick(tab.neutral, Qt.Key.Key_Space)
    neutral = tiles(tab.chances)
    gui.click(tab.swap)
    assert tiles(tab.chances) == neutral[::-1]
    assert int(at_home[0][:-1]) > int(neutral[0][:-1]) > int(neutral[2][:-1])
    gui.choose(tab.home, tab.away.value)
    assert tab.home.value != tab.away.value


def test_another_figure_can_be_adjusted(demo_window, view):
    tab = open_tab(demo_window, 3)
    gui.click(tab.metric_switch.buttons["corners"])
    assert "best difference in corners" in tab.verdict.text()
    assert set(tab.table.exported()["metric"]) == {"corners"}


def test_only_my_team_is_in_my_colour_at_home_or_away(window, tmp_path):
    gui.drop(window, events_file(tmp_path, "1,10,Ash,shot,goal,0.5", "2,60,Birch,shot,saved,0.1"))
    view = gui.open_page(window, "Season", "soccer")
    view.mark_my_team("Birch")
    gui.settle(window)
    record, better = view.report().figures[:2]
    assert (record.label, record.side, better.detail) == ("Birch", 0, "in 1 match")
    gui.click_row(view.tab.table, 0)
    assert (view.team, view.report().figures[0].side, view.tab.form.values.colour) == ("Ash", 1, 1)
    ratings = open_tab(window, 1)
    assert (ratings.chart.values.teams, ratings.chart.values.colours) == (("Ash", "Birch"), (1, 0))
    gui.click(ratings.swap)
    assert (ratings.chart.values.teams, ratings.chart.values.colours) == (("Birch", "Ash"), (0, 1))
