"""A lacrosse table with the line that explains it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from modeling.reports.lacrosse.tables import Summed
from widgets.basics import column, label, take_spare_height
from widgets.table import DataTable


class SummedTable(QWidget):
    def __init__(self, titled: bool = False) -> None:
        super().__init__()
        self.title, self.table, self.remark = label(role="heading"), DataTable(""), label(role="small", wrap=True)
        self.setLayout(column(self.title, (self.table, 1), self.remark, gap=4))
        take_spare_height(self.table)
        self.title.setVisible(titled)

    def display(self, summed: Summed, about: Mapping[str, str]) -> None:
        self.title.setText(summed.title)
        self.table.setAccessibleName(summed.title)
        self.table.display(summed.frame, summed.columns, about)
        self.remark.setText(summed.remark if len(summed.frame) else "There are no such shots.")
