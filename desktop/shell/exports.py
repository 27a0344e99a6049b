"""Asking where to save, and saving in the background."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

import pandas as pd
from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.shell.session import Session
from modeling.errors import UserError
from modeling.files import file_stem, replacing
from modeling.progress import Progress
from modeling.reports.csv_export import write_csv
from widgets.saving import decimal_mark


def usual_folder(session: Session) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    # A dialog takes the name of a folder that is not there for a file's.
    folders = [Path(session.home.preference("folder", documents)), Path(documents)]
    return next(filter(os.path.isdir, folders), Path.home())


def ask_save_path(
    parent: QWidget, session: Session, name: str, suffix: str, kind: str, others: Mapping[str, str] | None = None
) -> Path | None:
    """`others` names further kinds of file by their suffix."""
    filters = {f"{label} (*{ending})": ending for ending, label in {suffix: kind, **(others or {})}.items()}
    suggested = usual_folder(session) / f"{file_stem(name)}{suffix}"
    chosen, chosen_filter = QFileDialog.getSaveFileName(
        parent, "Save as" if others else f"Save {kind}", str(suggested), ";;".join(filters)
    )
    if not chosen:
        return None
    wanted = filters.get(chosen_filter, suffix)
    path = Path(chosen if chosen.lower().endswith(tuple(filters.values())) else chosen + wanted)
    if wanted != suffix:  # not every system's dialog changes the name along with the kind
        path = path.with_suffix(wanted)
    if path != Path(chosen) and path.exists():  # the dialog has not asked about this name
        session.warn(f"{path.name} already exists. To replace it, choose it by its full name.")
        return None
    session.home.preferences.setValue("folder", str(path.parent))
    return path


def ask_open_paths(parent: QWidget, session: Session, title: str, kinds: str) -> list[Path]:
    chosen, _ = QFileDialog.getOpenFileNames(parent, title, str(usual_folder(session)), kinds)
    if chosen:
        session.home.preferences.setValue("folder", str(Path(chosen[0]).parent))
    return [Path(each) for each in chosen]


def export_table(parent: QWidget, session: Session, rows: Callable[[], pd.DataFrame], name: str) -> None:
    if path := ask_save_path(parent, session, name, ".csv", "CSV file", {".xlsx": "Excel workbook"}):
        decimal = decimal_mark()

        def write(progress: Progress) -> None:
            table = rows()
            progress(0.5, path.name)
            if path.suffix.lower() == ".xlsx":
                from modeling.reports.workbook_export import write_workbook

                write_workbook(table, path)
            else:
                write_csv(table, path, decimal)

        session.jobs.start(f"export {path}", write, lambda _: session.tell(f"Saved {path.name}."), "Exporting")


def export_picture(parent: QWidget, session: Session, image: QImage, name: str) -> None:
    if path := ask_save_path(parent, session, name, ".png", "Picture"):
        session.jobs.start(
            f"export {path}", lambda _: write_picture(image, path), lambda _: session.tell(f"Saved {path.name}.")
        )


def write_picture(image: QImage, path: Path) -> None:
    with replacing(path) as draft:
        if not image.save(str(draft)):
            raise UserError(f"Could not write {path}. Check the folder and the free space.")
