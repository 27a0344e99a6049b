"""Saves reports as PDF files."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QTimer, QUrl
from PySide6.QtGui import QDesktopServices

from desktop.exports import ask_save_path
from desktop.view import View
from modeling.files import replacing
from widgets.paper.layout import pdf_steps


def usual_paper() -> str:
    country = QLocale.Country
    uses_letter = (country.UnitedStates, country.Canada, country.Mexico, country.Philippines, country.Chile)
    return "letter" if QLocale.system().territory() in uses_letter else "a4"


def write_pdf(content: bytes, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def print_view(view: View) -> None:
    session, report = view.session, view.report_or_explain()
    if report is None:
        return
    path = ask_save_path(view, session, report.title, ".pdf", "PDF file")
    if path is None:
        return
    buffer = QBuffer()
    steps = pdf_steps(report, session.home.preference("paper") or usual_paper(), buffer)

    # Charts are widgets, so they cannot be drawn in a job. One part a turn keeps the window alive.
    def draw_next() -> None:
        if next(steps, True) is None:
            QTimer.singleShot(0, view, draw_next)
        elif session.attempt(lambda: write_pdf(bytes(buffer.data().data()), path)):
            show = ("Open", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(str(path))))
            session.tell(f"Saved {path.name}.", show)

    draw_next()
