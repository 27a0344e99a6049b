"""The pages of the sidebar, and the view that each has for each sport."""

import pkgutil

from desktop.session import Session
from desktop.view import View

SPORTS = {"soccer": "Soccer", "lacrosse": "Lacrosse", "hockey": "Hockey"}
ANY_SPORT = ""

# Named by text so that a page's code is imported only when it is first opened.
PAGES = {
    "Matches": {
        "soccer": "desktop.soccer.page:SoccerMatchesView",
        "lacrosse": "desktop.lacrosse.games:LacrosseGamesView",
        "hockey": "desktop.hockey.games:HockeyGamesView",
    },
    "Season": {
        "soccer": "desktop.season.page:SoccerSeasonView",
        "lacrosse": "desktop.lacrosse.season:LacrosseSeasonView",
        "hockey": "desktop.hockey.season:HockeySeasonView",
    },
    "Effects": {"soccer": "desktop.effects.page:EffectsView"},
    "Shot logger": {"lacrosse": "desktop.logger.page:LoggerView"},
    "xWin": {ANY_SPORT: "desktop.xwin.page:XwinView"},
    "Data": {ANY_SPORT: "desktop.data.page:DataView"},
}


def make_view(session: Session, page: str, sport: str) -> View:
    view: View = pkgutil.resolve_name(PAGES[page][sport])(session)
    return view
