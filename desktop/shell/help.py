"""The manual, offline."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCursor, QTextDocument, QTextFormat, QTextTable
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

import resources
from widgets import theme
from widgets.basics import row

# Installed copies carry the pages inside the package; a checkout has them beside it.
FOLDER = next(folder for folder in (resources.FOLDER / "docs", resources.FOLDER.parent / "docs") if folder.is_dir())
_PICTURE_WIDTH = 760
PAGE_TOPICS = {
    "Matches": "coaches.md",
    "Teams": "teams.md",
    "Players": "players.md",
    "Season": "season.md",
    "Effects": "context-models.md",
    "Film": "film.md",
    "Logger": "logging.md",
    "xWin": "xwin.md",
    "Models": "xg.md",
    "Data": "correcting.md",
}


def anchor_of(heading: str) -> str:
    """As GitHub spells it, so that one link serves both."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Qt would show a picture at its full size, which is wider than the page."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        ratio = self.devicePixelRatioF()
        picture = QImage(str(FOLDER / "images" / QUrl(name).fileName()))
        picture = picture.scaledToWidth(round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture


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
        self.page = _Page(openLinks=False)
        self.page.document().setDocumentMargin(16)
        self.contents.currentRowChanged.connect(lambda position: self._show(FOLDER / self._files[position]))
        self.page.anchorClicked.connect(self._follow)
        self.setLayout(row(self.contents, self.page, margin=theme.MARGIN))
        self.resize(1060, 680)
        self.open_topic(topic)

    def open_topic(self, file: str) -> None:
        if file in self._files:
            self.contents.setCurrentRow(self._files.index(file))

    def _follow(self, link: QUrl) -> None:
        """Qt gives headings no anchors, so a link to one is found by its words."""
        self.open_topic(link.fileName())
        for block in self._blocks():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == link.fragment():
                top = self.page.document().documentLayout().blockBoundingRect(block).top()
                self.page.verticalScrollBar().setValue(int(top))

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.page.document().begin()
        while (block := block.next()).isValid():
            yield block

    def _show(self, path: Path) -> None:
        self.page.setSource(QUrl.fromLocalFile(str(path)))
        # Qt sets Markdown solid; give headings, paragraphs and table cells some air.
        for block in self._blocks():
            spaced, cursor = block.blockFormat(), QTextCursor(block)
            if cursor.currentTable() is None:
                air = 2 if spaced.hasProperty(QTextFormat.Property.BlockCodeFence) else 8
                spaced.setTopMargin(18 if spaced.headingLevel() else air)
                spaced.setBottomMargin(air)
                spaced.setNonBreakableLines(False)
                cursor.setBlockFormat(spaced)
        for table in self.page.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                padded = table.format()
                padded.setCellPadding(4)
                padded.setTopMargin(8)
                padded.setBorderCollapse(True)
                table.setFormat(padded)
