"""Loads files into a workspace: all that can be read in one transaction, or nothing."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from modeling.core.sport import all_sports
from modeling.errors import UserError
from modeling.loading import remembering
from modeling.loading.json_files import is_json, json_sheets
from modeling.loading.questions import Answers, NeedsMapping, Question
from modeling.loading.reader import Batch, Unrecognised, Unrelated
from modeling.loading.recognising import recognise
from modeling.loading.settling import settle_games
from modeling.loading.sheets import WORKBOOK_SUFFIXES, Blank, Sheet, read_sheets
from modeling.loading.sportscode import is_timeline
from modeling.loading.summary import Problem, Summary
from modeling.loading.table import Table
from modeling.progress import Progress, quiet
from modeling.wording import listing
from modeling.workspace.database import Workspace
from modeling.workspace.sources import register_source, shortest_names

SUFFIXES = (".csv", ".tsv", ".txt", ".gz", ".json", *WORKBOOK_SUFFIXES)


@dataclass(frozen=True)
class Content:
    """What one table gave."""

    label: str
    source: str
    rows: int
    batch: Batch
    problems: list[Problem]  # the batch may add to them while it is stored
    unused: list[str]  # columns
    set_aside: list[str]


@dataclass
class Reading:
    """One file: its sheets while a question about it is open, and then their content."""

    sheets: list[Sheet] | None = None
    tables: list[Content] | None = None
    left_out: list[Problem] = field(default_factory=list)


def load_files(
    workspace: Workspace,
    paths: Iterable[Path],
    answers: Answers | None = None,
    progress: Progress = quiet,
    readings: dict[Path, Reading] | None = None,
) -> Summary:
    """Raises Question, or in the app NeedsMapping, having changed nothing, where a file leaves something open.

    Give the same `readings` when loading again with the answer, and no file is read twice.
    """
    answers, readings = answers or Answers(), {} if readings is None else readings
    paths = list(paths)
    files = list_files(paths)
    labels = dict(zip(files, shortest_names([file.resolve() for file in files]), strict=True))
    answers.name_files(labels)
    summary = Summary()
    _read_all(workspace, labels, set(paths), readings, answers, summary, progress)
    new_answers = remembering.worth_keeping(answers, labels)
    summary.reused = remembering.reused(answers)
    with workspace.transaction() as db:
        [(first_new_record,)] = db.execute("SELECT coalesce(max(id), 0) + 1 FROM records")
        sources: dict[int | None, str] = {}
        for done, path in enumerate(labels):
            progress(0.8 + 0.2 * done / len(labels), "Saving")
            for table in readings[path].tables or []:
                if table.label not in answers.skipped:
                    sources[_store(db, path, labels[path], table, answers, summary)] = table.label
            summary.problems += readings[path].left_out
        for sport in summary.games:
            settle_games(db, all_sports()[sport], first_new_record, sources, answers, summary)
        if not answers.in_app and not summary.refused:
            answers.refuse_unknown()
        summary.problems = sorted(dict.fromkeys(summary.problems), key=lambda each: (each.file, each.row or 0))
        if summary.games:
            _keep_account(db, sources, summary.problems, answers.mappings)
            remembering.remember(db, new_answers)
        progress(1, "Saving")  # the last chance to cancel
    return summary


def _read_all(
    workspace: Workspace,
    labels: Mapping[Path, str],
    named: set[Path],
    readings: dict[Path, Reading],
    answers: Answers,
    summary: Summary,
    progress: Progress,
) -> None:
    """Fills `readings`. Files that are not `named` were found in a folder."""
    mappings = saved_mappings(workspace) | answers.mappings
    queue = [path for path in labels if readings.setdefault(path, Reading()).tables is None]
    first_tries = len(queue)
    unrelated: list[Path] = []
    for done, path in enumerate(queue):
        progress(0.8 * min(done / first_tries, 1), f"Reading {path.name}")
        if not answers.asks_again:
            answers.remembered |= remembering.recall(workspace, path, labels[path])
        may_skip = path not in named
        try:
            _read(readings[path], path, labels[path], answers, mappings, may_skip)
        except Question as question:
            if not question.is_date or done >= first_tries:
                raise
            queue.append(path)  # a list of matches in the same load may hold the answer
        except NeedsMapping:
            raise
        except UserError as error:
            is_skipped = may_skip and isinstance(error, Blank | Unrelated)
            (summary.skipped if is_skipped else summary.refused).append(str(error))
            if is_skipped and isinstance(error, Unrelated):
                unrelated.append(path)
    if unrelated and not any(reading.tables for reading in readings.values()):
        # With nothing else in the folder, these are what the user meant to load.
        try:
            _read(readings[unrelated[0]], unrelated[0], labels[unrelated[0]], answers, mappings)
        except NeedsMapping:
            raise
        except UserError as error:
            summary.refused.append(str(error))


def list_files(paths: Iterable[Path]) -> list[Path]:
    """The named files, and the data files inside the named folders."""
    files: list[Path] = []
    for path in paths:
        inside = [
            file
            for file in sorted(path.rglob("*"))
            if file.suffix.lower() in SUFFIXES and file.is_file() and not file.name.startswith((".", "~$"))
        ]
        if path.is_dir() and not inside:
            raise UserError(f"The folder {path.name} holds no CSV, Excel or JSON files.")
        files += inside or [path]
    return list({file.resolve(): file for file in files}.values())


def saved_mappings(workspace: Workspace) -> dict[str, str]:
    return dict(workspace.rows("SELECT header, json FROM mappings"))


def read_file(
    path: Path, answers: Answers, problems: list[Problem], mappings: Mapping[str, str] | None = None
) -> list[Batch]:
    """A file's content, for a command that does not store it."""
    _read(reading := Reading(), path, path.name, answers, mappings or {})
    problems += [problem for table in reading.tables or [] for problem in table.problems] + reading.left_out
    return [table.batch for table in reading.tables or []]


def _read(
    reading: Reading, path: Path, label: str, answers: Answers, mappings: Mapping[str, str], may_skip: bool = False
) -> None:
    if reading.sheets is None:
        reading.sheets = _sheets(path, label)
    tables, failures = [], []
    for sheet in reading.sheets:
        try:
            if sheet.label not in answers.skipped:
                tables.append(_content(sheet, answers, mappings))
        except (Question, NeedsMapping):
            raise
        except UserError as error:
            failures.append((sheet, error))
    if failures and not tables:
        if may_skip and all(isinstance(failure, Blank | Unrelated) for _, failure in failures):
            raise failures[0][1]
        for sheet, failure in failures:
            if answers.in_app and isinstance(failure, Unrecognised):
                _ask_for_mapping(sheet, str(failure))
        failure = failures[0][1]
        if isinstance(failure, Unrecognised) and not answers.in_app:
            raise UserError(f"{failure} Map its columns once in the app, then give that workspace with --workspace.")
        raise failure
    reading.sheets, reading.tables = None, tables
    reading.left_out = [Problem("", None, f"{failure} That sheet was left out.") for _, failure in failures]


def _sheets(path: Path, label: str) -> list[Sheet]:
    if is_json(path):
        return json_sheets(path, label)
    if is_timeline(path):
        raise UserError(
            f"{label} is a Sportscode timeline of tagged moments, with no places. Import it on the Film page, "
            f"or cut its clips with: evenfield clips {label} --video VIDEO -o DIR"
        )
    if not (sheets := read_sheets(path, label)):
        raise Blank(f"{label} is empty.")
    return sheets


def _content(sheet: Sheet, answers: Answers, mappings: Mapping[str, str]) -> Content:
    if sheet.label in answers.unmapped:
        _ask_for_mapping(sheet, "")
    reader, header_row = recognise(sheet, mappings, answers.sport)
    table = Table.under(sheet, header_row, answers, [])
    if not len(table):
        raise Blank(f"{sheet.label} has a header but no rows.")
    batch = reader.read(table)
    return Content(sheet.label, reader.name, len(table), batch, table.problems, table.unused(), table.set_aside)


def _ask_for_mapping(sheet: Sheet, reason: str) -> None:
    from modeling.loading.mapping.reading import ask_for_mapping

    ask_for_mapping(sheet, reason)


def _store(db: sqlite3.Connection, path: Path, label: str, table: Content, answers: Answers, summary: Summary) -> int:
    """Returns the id of its source."""
    name = path.name + table.label.removeprefix(label)  # with the sheet's, where a workbook has several
    source_id = register_source(db, table.batch.sport.key, str(path.resolve().parent), name, table.source, table.rows)
    table.batch.store(db, source_id, answers, summary)
    summary.problems += table.problems
    if table.set_aside:
        summary.set_aside.append(f"{table.label}: {listing(table.set_aside)}.")
    if table.unused:
        summary.unused[table.label] = table.unused
    return source_id


def _keep_account(
    db: sqlite3.Connection, sources: Mapping[int | None, str], problems: list[Problem], mappings: Mapping[str, str]
) -> None:
    ids = {label: source_id for source_id, label in sources.items()}
    kept = [(ids[problem.file], problem.row, problem.reason) for problem in problems if problem.file in ids]
    db.executemany("INSERT INTO source_problems VALUES (?, ?, ?)", kept)
    query = "INSERT INTO mappings VALUES (?, ?) ON CONFLICT (header) DO UPDATE SET json = excluded.json"
    db.executemany(query, mappings.items())
