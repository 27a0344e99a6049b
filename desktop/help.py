"""The manual, offline."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

import resources
from widgets import theme
from widgets.basics import row

# Installed copies carry the pages inside the package; a checkout has them beside it.
FOLDER = next(folder for folder in (resources.FOLDER / "docs", resources.FOLDER.parent / "docs") if folder.is_dir())
PAGE_TOPICS = {
    "Matches": "coaches.md",
    "Season": "season.md",
    "Effects": "context-models.md",
    "Shot logger": "logging.md",
    "xWin": "xwin.md",
    "Data": "data.md",
}


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget, topic: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Evenfield help")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        contents = re.findall(r"\[([^]]+)\]\(([\w-]+\.md)\)", (FOLDER / "README.md").read_text("utf-8"))
        self._files = [file for _, file in contents]
        self.contents = QListWidget()
        self.contents.addItems([title for title, _ in contents])
        self.contents.setAccessibleName("Topics")
        self.contents.setFixedWidth(210)
        self.contents.setSpacing(3)
        self.page = QTextBrowser(openLinks=False)
        self.page.document().setDocumentMargin(16)
        self.contents.currentRowChanged.connect(lambda position: self._show(FOLDER / self._files[position]))
        self.page.anchorClicked.connect(lambda url: self.open_topic(url.fileName()))
        self.setLayout(row(self.contents, self.page, margin=theme.MARGIN))
        self.resize(1060, 680)
        self.open_topic(topic)

    def open_topic(self, file: str) -> None:
        if file in self._files:
            self.contents.setCurrentRow(self._files.index(file))

    def _show(self, path: Path) -> None:
        self.page.setSource(QUrl.fromLocalFile(str(path)))
        # Qt sets Markdown solid; give headings and table cells some air.
        document = self.page.document()
        block = document.begin().next()
        while block.isValid():
            if block.blockFormat().headingLevel():
                spaced = QTextBlockFormat()
                spaced.setTopMargin(18)
                spaced.setBottomMargin(6)
                QTextCursor(block).mergeBlockFormat(spaced)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                padded = table.format()
                padded.setCellPadding(4)
                padded.setBorderCollapse(True)
                table.setFormat(padded)
