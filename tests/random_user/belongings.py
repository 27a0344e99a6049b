"""The random user's workspaces and files, and its answers to the system's dialogs."""

import shutil
from contextlib import closing
from pathlib import Path

from modeling.core.sport import all_sports
from modeling.loading.sportscode import Instance, write_timeline
from modeling.logbook import store
from modeling.sports.demo import build_demo
from modeling.workspace.database import SUFFIX, Workspace
from modeling.workspace.videos import link_video
from tests import hockey_files, lacrosse_files, season_files, soccer_files
from tests.film import clock_film

_UNDATED = ["player,team_home,shot_type,situation,xg,minute", "Bea,False,save,,0.1,80", "Ada,True,goal,,0.4,10"]
_FAULTY = [
    "date,home_team,away_team,minute,team,event,outcome,xg,weather",
    "2024-08-17,Ash,Cedar,10,Ash,shot,goal,0.3,wet",
    "2024-08-17,Ash,Cedar,soon,Cedar,shot,saved,7,wet",
]
_TAGGED = [Instance("Ash Shot", 2, 6, (("Result", "Goal"),)), Instance("Birch Shot", 9, 14), Instance("Tiro", 20, 24)]


class Belongings:
    def __init__(self, folder, choose):
        self.choose = choose
        self.saved = folder / "saved"
        self.saved.mkdir()
        film = clock_film(folder / "game.mp4", 30, sound=True)
        self.videos = [film, shutil.copy(film, folder / "other.mp4"), soccer_files.write(folder, "broken.mp4", "no")]
        self.workspaces = [folder / f"full{SUFFIX}", folder / f"empty{SUFFIX}"]
        build_demo(self.workspaces[0])
        _log_filmed_games(self.workspaces[0], film)
        write_timeline(_TAGGED, folder / "game.xml")
        self.files = [
            soccer_files.understat_file(folder),
            soccer_files.results_file(folder, reds="0,1", teams="Ash Utd,Birch City"),
            soccer_files.write(folder, "club.csv", *soccer_files.CLUB_SHEET),
            soccer_files.write(folder, "undated.csv", *_UNDATED),
            soccer_files.write(folder, "faulty.csv", *_FAULTY),
            soccer_files.write(folder, "notes.csv", "Bring the cones"),
            season_files.counts_file(folder, season_files.ASH_BIRCH),
            lacrosse_files.game_file(folder),
            hockey_files.hockeyr(folder),
            hockey_files.moneypuck(folder),
            folder / "game.xml",
            film,
        ]

    def any_file(self):
        """Now and then, one that the app itself exported."""
        exported = sorted(path for path in self.saved.iterdir() if path.suffix in (".csv", ".xlsx", ".xml", ".json"))
        return self.choose(self.choose([self.files, self.files, exported or self.files]))

    def place_to_save(self, _parent, _title, suggested, kinds, *_):
        return str(self.saved / Path(suggested).name), self.choose(kinds.split(";;"))

    def files_to_open(self, _parent, _title, _folder, kinds, *_):
        if SUFFIX in kinds:
            return [str(self.choose(self.workspaces))], ""
        return [str(self.choose(self.videos) if "mp4" in kinds else self.any_file())], ""

    def folder_to_use(self, *_):
        return str(self.saved)


def _log_filmed_games(path, film):
    """In each sport, one game logged from its video, and one logged live whose video is not yet synced."""
    with closing(Workspace(path)) as workspace:
        for sport in all_sports().values():
            for away, is_live in [("Birch", False), ("Cedar", True)]:
                game_id = store.new_log(workspace, sport, "Ash", away, date="2026-04-05")
                link_video(workspace, game_id, film.name, film)
                for number, outcome in enumerate(["saved", "goal", "saved", "goal"]):
                    seconds = 4 + 6 * number
                    when = {"logged_at": 1.7e9 + seconds} if is_live else {"video": film.name, "video_time": seconds}
                    shot = {"side": number % 2, "outcome": outcome, "across": number, "out": 9, "player": "7"}
                    store.add_entry(workspace, game_id, period=1, **shot, **when)
