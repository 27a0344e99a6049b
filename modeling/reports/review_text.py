"""A soccer review in words and a few large numbers."""

import numpy as np

from modeling.arrays import Flags
from modeling.reports.figures import Column, Figure
from modeling.reports.review import Review, manpower
from modeling.wording import figure, possessive

_NOTICEABLE = 0.03  # a smaller change, as a share of the raw figure, is not worth explaining


def decimals(review: Review) -> tuple[int, int]:
    """For raw and for adjusted figures."""
    return (0, 1) if review.metric.is_count else (2, 2)


def verdict(review: Review) -> str:
    noun = review.metric.noun
    if review.match["score_disagrees"]:
        return "The goals in the file do not add up to the final score, so this match is not adjusted."
    if review.match["has_shots"] and not review.output.score_known[0]:
        return "This source leaves out own goals. Load its events or results too, or enter the final score."
    if not review.output.score_known[0]:
        return "Shots are missing for this match, so the score at each minute is unknown and nothing is adjusted."
    if not review.is_known:
        return f"The files loaded for this match do not give its {noun}. Try another figure above."
    change = np.abs(review.result.best - review.result.raw)
    sentences = [_explain(review, side) for side in np.argsort(-change, kind="stable")]
    if not review.cards_known:
        gap = "A red card has no minute" if review.has_untimed_reds else "Red cards are unknown"
        sentences.insert(0, f"{gap}, so this allows for score and venue only.")
    return " ".join(sentences)


def figures(review: Review) -> list[Figure]:
    raw_places, places = decimals(review)
    result, tiles = review.result, []
    for side, team in enumerate(review.teams):
        raw, meaning = figure(result.raw[side], raw_places), review.metric.meaning
        value, detail = (
            raw,
            f"{review.metric.noun}, not adjusted" if review.is_known else f"{review.metric.noun} unknown",
        )
        if review.is_adjusted:
            value = f"{raw} → {figure(result.best[side], places)}"
            detail = f"{review.metric.noun}, raw → adjusted" if review.cards_known else review.adjusted_name
            meaning += " Adjusted is what they would be worth in a level home game at even strength."
        tiles.append(Figure(team, value, detail, side, f"{meaning} {interval(review, side)}".strip()))
    return tiles


def interval(review: Review, side: int) -> str:
    low, high = review.result.low[side], review.result.high[side]
    if np.isnan(low):
        return ""
    return (
        f"95% interval: {figure(low)} to {figure(high)}. "
        "It covers the uncertainty of the multipliers only, not the luck of the match."
    )


def basis(review: Review) -> str:
    """The model and options behind the figures."""
    return f"Model: {review.model.short_label}" + ("" if review.penalties else " · penalties left out")


def spell_columns(review: Review) -> list[Column]:
    raw_places, places = decimals(review)
    columns = [
        Column("minutes", "Minutes"),
        Column("state", "Home side was", meaning=f"The state of the match as {review.teams[0]} saw it."),
    ]
    for side, (name, team) in enumerate(zip(["home", "away"], review.teams, strict=True)):
        columns += [
            Column(
                f"{name}_raw",
                f"{name.title()}\nraw",
                raw_places,
                f"{possessive(team)} {review.metric.noun}.",
                side=side,
            ),
            Column(f"{name}_multiplier", "\n×", 2, "Above 1, chances are harder to come by in this state.", side=side),
            Column(
                f"{name}_adjusted", "\nadj.", places, f"Raw times the multiplier: {review.adjusted_name}.", side=side
            ),
        ]
    return columns


def _explain(review: Review, side: int) -> str:
    result, output, metric = review.result, review.output, review.metric
    raw, adjusted, team = result.raw[side], result.best[side], review.teams[side]
    if not raw:
        return f"{team} had no {metric.noun if metric.is_count else 'shots'}."
    raw_places, places = decimals(review)
    single = raw == 1 and metric.is_count
    verb = "is" if single or not metric.is_count else "are"
    subject = f"{possessive(team)} {figure(raw, raw_places)} {metric.one if single else metric.noun}"
    if abs(adjusted - raw) < _NOTICEABLE * raw / 2:
        return f"{subject} hardly {'changes' if verb == 'is' else 'change'}."
    claim = f"{subject} {verb} worth {figure(adjusted, places)}"

    own = output.side == side
    causes: list[tuple[float, Flags, str]] = []
    if score := result.score_effect[side]:
        ahead = output.value[own] @ np.sign(output.score[own]) > 0
        causes.append(
            (score, output.score > 0 if ahead else output.score < 0, "while ahead" if ahead else "while behind")
        )
    if red := np.nan_to_num(result.red_card_effect[side]):
        down = output.value[own] @ np.sign(output.red[own]) > 0
        when = output.red > 0 if down else output.red < 0
        depths = np.unique(output.red[own & when])
        causes.append(
            (red, when, manpower(depths[0]) if len(depths) == 1 else "short-handed" if down else "with extra men")
        )
    causes = [cause for cause in causes if abs(cause[0]) >= _NOTICEABLE * raw and (own & cause[1]).any()]
    if not causes:
        return claim + (", as they played away." if result.venue_effect[side] >= _NOTICEABLE * raw / 2 else ".")
    parts: list[str] = []
    for _, when, state in sorted(causes, key=lambda cause: -abs(cause[0])):
        amount = figure(output.value[own & when].sum(), raw_places)
        if amount == figure(raw, raw_places):
            amount = "it" if single else "all"
        elif metric.is_count == bool(parts):
            amount += " of them" if metric.is_count else " of it"
        parts.append(f"{amount} {state}" if parts else f"{amount} came {state}")
    return f"{claim}: {', '.join(parts)}." if metric.is_count else f"{claim}, as {' and '.join(parts)}."
