import pandas as pd
import pytest
from PySide6.QtGui import QFontInfo

from modeling.core.shot_filter import ANY_ON_TARGET, ShotFilter
from modeling.reports.figures import Column
from tests import gui
from tests.matches import pdf_pages
from tests.support import events_file, soccer_from
from widgets import theme
from widgets.report import Report
from widgets.shot_map import MappedShots, ShotMap
from widgets.table import DataTable

ROWS = [  # x = 90 is 10.5 m out, and y = 50 is central
    "1,5,Ash,shot,goal,0.3,90,50,Ada,head,press; counter",
    "1,9,Ash,shot,saved,0.1,89,51,Bo,foot,counter press",
    "2,50,Birch,shot,off_target,0.1,80,30,Cy,foot,",
]


@pytest.fixture
def games(tmp_path):
    return soccer_from(events_file(tmp_path, *ROWS, extra=",x,y,player,body_part,tags"))


@pytest.fixture
def shot_map(qtbot):
    theme.apply("light")
    qtbot.addWidget(chart := ShotMap())
    chart.resize(600, 400)
    chart.show()
    return chart


@pytest.mark.parametrize(
    ("wanted", "players"),
    [
        (ShotFilter(), ["Ada", "Bo", "Cy"]),
        (ShotFilter(period=2), ["Cy"]),
        (ShotFilter(outcome=ANY_ON_TARGET), ["Ada", "Bo"]),
        (ShotFilter(period=1).with_tag("body_part", "foot"), ["Bo"]),
        (ShotFilter(own_tag="press"), ["Ada"]),
    ],
)
def test_a_filter_keeps_exactly_its_shots(games, wanted, players):
    assert wanted.apply(games.shots)["player"].tolist() == players


def test_a_click_on_a_zone_picks_all_of_its_shots(games, shot_map, qtbot):
    shot_map.display(MappedShots(games, games.shots, heat="shots"))
    shot_map.settle_layout()
    with qtbot.waitSignal(shot_map.picked) as clicked:
        gui.click_at(shot_map, 0, -11)
    assert clicked.args[0].rows(games)["player"].tolist() == ["Ada", "Bo"]


def test_on_the_whole_pitch_each_side_shoots_at_its_own_end_of_the_page(games, shot_map):
    shot_map.display(MappedShots(games, games.shots, left_side=1))
    shot_map.settle_layout()
    assert shot_map.describe(52.5 - 10.5, 0).startswith("5′ Ada, Ash\nGoal, 0.30 xG")
    assert shot_map.describe(21 - 52.5, 13.6).startswith("50′ Cy, Birch")


def test_a_long_name_far_down_a_narrow_table_is_not_cut(qtbot):
    theme.apply("light")
    qtbot.addWidget(table := DataTable("Teams"))
    table.resize(150, 200)
    name = "Wolverhampton Wanderers"
    table.display(
        pd.DataFrame({"team": [*["Ash"] * 99, name], "xg": 1.0}), [Column("team", "Team"), Column("xg", "xG", 2)]
    )
    assert table.columnWidth(0) > table.fontMetrics().horizontalAdvance(name) + 8


def test_the_bundled_typeface_is_in_use(qapp):
    theme.apply("light")
    assert QFontInfo(theme.font()).family() == theme.TYPEFACE


def test_words_in_a_pdf_can_be_found_as_they_were_written(qapp):
    theme.apply("light")
    report = Report("Sheffield United", "", "Łukasz fired first.", [], [])
    assert "Sheffield United\nŁukasz fired first." in pdf_pages(report)[0].extract_text()


def test_a_zone_at_the_edge_of_the_map_has_its_number_inside(tmp_path, shot_map):
    rows = [f"1,5,Ash,shot,saved,0.1,{x / 2},{y}" for x in range(150, 200) for y in (40, 50)]
    games = soccer_from(events_file(tmp_path, *rows, extra=",x,y"))
    shot_map.resize(900, 300)
    shot_map.display(MappedShots(games, games.shots, heat="shots"))
    shot_map.settle_layout()
    bottom, top = shot_map.box.viewRange()[1]
    assert all(bottom + 0.8 < each.y < top - 0.8 for each in shot_map._texts)
