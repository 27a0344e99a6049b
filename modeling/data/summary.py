"""What a load brought in, and what it did not."""

from collections import Counter
from dataclasses import dataclass, field

from modeling.wording import count, listing


@dataclass(frozen=True)
class Problem:
    file: str
    row: int | None  # as the spreadsheet numbers it
    reason: str

    def __str__(self) -> str:
        place = f"{self.file}, row {self.row}" if self.row else self.file
        return f"{place}: {self.reason}" if place else self.reason


@dataclass
class Summary:
    # Both count by (singular, plural), such as ("soccer match", "soccer matches").
    added: Counter[tuple[str, str]] = field(default_factory=Counter)
    updated: Counter[tuple[str, str]] = field(default_factory=Counter)
    sports: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)  # one message for each file that gave nothing
    links: list[str] = field(default_factory=list)  # teams found to be one, as "Man City is Manchester City"
    soccer_ids: dict[str, bool] = field(default_factory=dict)  # the matches stored, and whether each is new

    def headline(self) -> str:
        sentences = [
            f"{verb} {listing([count(number, *noun) for noun, number in (+counts).items()])}."
            for verb, counts in [("Loaded", self.added), ("Updated", self.updated)]
            if +counts
        ] or ["Nothing was loaded."]
        if self.links:
            sentences.append(f"Matched {count(len(self.links), 'team name')} between sources.")
        if self.refused:
            sentences.append(f"{count(len(self.refused), 'file')} could not be read.")
        if self.problems:
            sentences.append(f"{count(len(self.problems), 'problem')} found.")
        return " ".join(sentences)
