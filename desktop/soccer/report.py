"""A soccer match as a report."""

from modeling.reports import review_text
from modeling.reports.deserved import deserved_figures
from modeling.reports.headings import dateline, scoreline
from modeling.reports.review import Review
from modeling.xwin.deserved import Deserved
from widgets.report import Listing, Plot, Report
from widgets.soccer.race import Race
from widgets.soccer.shot_map import ShotMap
from widgets.soccer.waterfall import Waterfall


def match_report(review: Review, deserved: Deserved, notes: str = "") -> Report:
    parts: list[tuple[bool, Plot | Listing]] = [
        (review.is_known, Plot(Race, review, wide=True)),
        (ShotMap.has_positions(review), Plot(ShotMap, review)),
        (review.is_adjusted, Plot(Waterfall, review)),
        (review.is_known, Listing("Spells of the match", review.spells, review_text.spell_columns(review))),
    ]
    return Report(
        scoreline(review.match),
        dateline(review.match, "neutral ground" if review.match["neutral"] else "", review_text.basis(review)),
        review_text.verdict(review),
        review_text.figures(review) + deserved_figures(deserved),
        [part for available, part in parts if available],
        notes,
        "Adjusted figures are what the chances would be worth in a level home game at even strength.",
        one_page=True,
    )
