"""Loads files into a workspace: all that can be read in one transaction, or nothing."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from modeling import plugins
from modeling.data import cells, readers
from modeling.data.questions import Answers, Question
from modeling.data.reader import Batch, Reader
from modeling.data.sheets import WORKBOOK_SUFFIXES, Sheet, read_sheets
from modeling.data.summary import Problem, Summary
from modeling.data.table import Table
from modeling.data.workspace import Workspace
from modeling.errors import UserError
from modeling.progress import Progress, quiet
from modeling.wording import listing

SUFFIXES = (".csv", ".tsv", ".txt", ".gz", ".json", *WORKBOOK_SUFFIXES)


def load_files(
    workspace: Workspace, paths: Iterable[Path], answers: Answers | None = None, progress: Progress = quiet
) -> Summary:
    """Raises Question, having changed nothing, where a file leaves something open."""
    answers = answers or Answers()
    files = list_files(paths)
    summary = Summary()
    batches: list[Batch] = []
    for done, path in enumerate(files):
        progress(0.8 * done / len(files), f"Reading {path.name}")
        try:
            batches += read_file(path, answers, summary.problems)
        except Question:
            raise
        except UserError as error:
            summary.refused.append(str(error))
    with workspace.transaction() as db:
        for done, batch in enumerate(batches):
            progress(0.8 + 0.2 * done / len(batches), "Saving")
            batch.store(db, answers, summary)
        progress(1, "Saving")  # the last chance to cancel
    summary.problems.sort(key=lambda problem: (problem.file, problem.row or 0))
    return summary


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
    return list(dict.fromkeys(files))


def read_file(path: Path, answers: Answers, problems: list[Problem]) -> list[Batch]:
    batches, failures = [], []
    for sheet in read_sheets(path):
        try:
            reader, header_row = recognise(sheet)
            table = Table.under(sheet, header_row, answers, problems)
            if not len(table):
                raise UserError(f"{sheet.label} has a header but no rows.")
        except UserError as error:
            failures.append(error)
        else:
            batches.append(reader.read(table))
    if not batches:
        raise failures[0] if failures else UserError(f"{path.name} is empty.")
    problems.extend(Problem("", None, f"{failure} That sheet was left out.") for failure in failures)
    return batches


@cache
def all_readers() -> Sequence[Reader]:
    return [reader for module in plugins.modules(readers) for reader in module.READERS]


def recognise(sheet: Sheet) -> tuple[Reader, int]:
    """The reader whose columns the sheet has (the most exacting, if several), and the header's position."""
    nearest: list[tuple[int, list[str], str]] = []
    for position, row in enumerate(sheet.head):
        keys = set(map(cells.key, row))
        gaps = [(reader, reader.missing(keys)) for reader in all_readers()]
        if fitting := [reader for reader, missing in gaps if not missing]:
            return max(fitting, key=lambda reader: len(reader.columns)), position
        nearest += [(len(reader.columns) - len(missing), missing, reader.name) for reader, missing in gaps]
    if not any(map(any, sheet.head)):
        raise UserError(f"{sheet.label} is empty.")
    found, missing, name = max(nearest, key=lambda near: near[0] - len(near[1]))
    if found > len(missing):
        raise UserError(f"{sheet.label} looks like {name}, but has no {listing(missing)} column.")
    raise UserError(f"{sheet.label} has no columns that Evenfield knows.")
