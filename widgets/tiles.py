"""The few large numbers that a page leads with."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from modeling.reports.figures import Figure
from widgets.basics import column, label, restyle, row, tip


class Tile(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.label, self.value, self.detail = label(role="muted"), label(role="figure"), label(role="small")
        layout = column(self.label, self.value, self.detail, gap=0)
        layout.setContentsMargins(10, 6, 6, 6)
        self.setLayout(layout)

    def display(self, figure: Figure) -> None:
        self.label.setText(figure.label)
        self.value.setText(figure.value)
        self.detail.setText(figure.detail)
        restyle(self.value, "side", str(figure.side))
        self.setToolTip(tip(figure.meaning))
        self.setAccessibleName(f"{figure.label}: {figure.value}. {figure.detail}")


class Tiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._row = row()
        self.setLayout(self._row)

    def display(self, figures: Sequence[Figure]) -> None:
        while len(self.tiles) < len(figures):
            self.tiles.append(Tile())
            self._row.addWidget(self.tiles[-1], 1)
        for position, tile in enumerate(self.tiles):
            tile.setVisible(position < len(figures))
        for tile, figure in zip(self.tiles, figures, strict=False):
            tile.display(figure)
