"""Category shifts side by side: a row for each category, a column for each person, one scale."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from semsort_gui.study.people.phrasing import describe_other_indexes, factor
from semsort_gui.ui.pages.compare.parts import scrolling
from semsort_gui.ui.theme import Themed, faded
from semsort_gui.ui.widgets import Panel

if TYPE_CHECKING:
    from semsort_gui.model.model import Shift
    from semsort_gui.study.people.comparison import Comparison

_ROWS = 14
_LABEL_WIDTH, _FIGURE_WIDTH, _NARROWEST, _TALLEST_ROW = 140, 40, 110, 34
_LEAST_REACH = 0.5
"""Of the scale, to either side, so that tiny shifts look tiny."""
_CAPTION = (
    "Each category's share of the weight, over its share at the start, on one scale. "
    "Solid bars are supported by the answers, with one standard error; faint bars may be chance."
)


class ShiftGrid(Themed, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.categories: list[str] = []
        self.columns: dict[str, list[Shift]] = {}
        self._low = self._high = 0.0
        self.setAccessibleName("Category shifts of each person")

    def show_comparison(self, comparison: "Comparison") -> None:
        self.categories = comparison.leading_categories(_ROWS)
        self.columns = {
            name: [shifts[category] for category in self.categories]
            for name, shifts in comparison.shifts.items()
        }
        ends = [end for column in self.columns.values() for s in column for end in _span(s)]
        self._low, self._high = min(-_LEAST_REACH, *ends), max(_LEAST_REACH, *ends)
        self.setMinimumSize(_LABEL_WIDTH + _NARROWEST * len(self.columns), 18 * (_ROWS + 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() // (len(self.categories) + 1), _TALLEST_ROW)
        width = (self.width() - _LABEL_WIDTH) // max(len(self.columns), 2)
        with QPainter(self) as painter:
            for row, category in enumerate(self.categories, 1):
                if row % 2:
                    stripe = QRectF(0, row * height, self.width(), height)
                    painter.fillRect(stripe, faded(self.theme.line, 0.22))
                self._write(painter, QRectF(6, row * height, _LABEL_WIDTH - 12, height), category)
            for place, (name, shifts) in enumerate(self.columns.items()):
                box = QRectF(_LABEL_WIDTH + place * width, 0, width - 14, height)
                if event.rect().left() <= box.right() and box.left() <= event.rect().right():
                    self._write(painter, box, name, is_bold=True)
                    for row, shift in enumerate(shifts, 1):
                        self._draw(painter, box.translated(0, row * height), shift)

    def _draw(self, painter: QPainter, box: QRectF, shift: "Shift") -> None:
        theme, middle, thickness = self.theme, box.center().y(), 0.55 * box.height()
        self._write(painter, box, factor(shift.size), is_muted=not shift.is_supported)
        scale = (box.width() - _FIGURE_WIDTH) / (self._high - self._low)
        zero = box.left() + _FIGURE_WIDTH - self._low * scale
        bar = QRectF(zero, middle - thickness / 2, shift.size * scale, thickness).normalized()
        colour = theme.for_change(shift.size)
        painter.fillRect(bar, faded(colour, 1 if shift.is_supported else 0.35))
        painter.setPen(QColor(theme.line))
        painter.drawLine(QLineF(zero, box.top(), zero, box.bottom()))
        if shift.is_supported:
            low, high = (zero + end * scale for end in _span(shift))
            painter.setPen(QColor(theme.text))
            painter.drawLine(QLineF(low, middle, high, middle))

    def _write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        is_bold: bool = False,
        is_muted: bool = False,
    ) -> None:
        font = self.font()
        font.setBold(is_bold)
        font.setPixelSize(13 if is_bold else 12)
        painter.setFont(font)
        painter.setPen(QColor(self.theme.muted if is_muted else self.theme.text))
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideMiddle, int(box.width())
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


class ShiftGridPanel(Panel):
    def __init__(self) -> None:
        super().__init__("Where each one leans")
        self.grid = ShiftGrid()
        self.column.addWidget(scrolling(self.grid), 1)

    def show_comparison(self, comparison: "Comparison") -> None:
        self.caption.setText(f"{_CAPTION}\n{describe_other_indexes(comparison)}".strip())
        self.grid.show_comparison(comparison)


def _span(shift: "Shift") -> tuple[float, float]:
    error = shift.error * shift.is_supported
    return shift.size - error, shift.size + error
