"""The window's own panels as PNG and SVG, drawn out of sight in the light theme."""

import html
import re
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pyqtgraph import ScatterPlotItem
from PySide6.QtCore import QBuffer, QIODevice, QPoint, QRect
from PySide6.QtGui import QImage, QPaintDevice, QPainter, QPolygonF
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QGraphicsPolygonItem, QWidget
from shiboken6 import delete

from semsort_gui.errors import SemsortError
from semsort_gui.study.exports.kinds import maker_mark
from semsort_gui.ui.application import prepare_application
from semsort_gui.ui.plots.curve_panel import CurvePanel, RatingsPanel
from semsort_gui.ui.plots.plot import Plot
from semsort_gui.ui.plots.shift_panel import ShiftPanel
from semsort_gui.ui.starting import start_offscreen
from semsort_gui.ui.theme import LIGHT, style_sheet

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot

Picture = Callable[[], bytes]
"""Drawn, and still to be encoded, which any thread may do."""
_WIDTH, _HEIGHT, _TALL = 800, 360, 620
_DENSITY = 2
_PANELS: dict[str, type[CurvePanel | ShiftPanel | RatingsPanel]] = {
    "curve": CurvePanel,
    "shifts": ShiftPanel,
    "spearman": RatingsPanel,
}
_FONT = re.compile(rb'font-family="[^"]*"')
_NOT_IN_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def prepare_drawing() -> None:
    """Where no window is open, and perhaps no screen is there."""
    if threading.current_thread() is not threading.main_thread():
        raise SemsortError("Plots can be drawn only on the main thread. Export from there.")
    if QApplication.instance() is None:
        start_offscreen()
        prepare_application()


class Sheet(QWidget):
    """Holds a panel out of sight, until it is drawn."""

    def __init__(self, panel: QWidget, name: str, height: int) -> None:
        super().__init__()
        self._panel, self._mark = panel, maker_mark(name)
        panel.setParent(self)
        panel.setStyleSheet(style_sheet(LIGHT) + "QFrame#panel { border: none; border-radius: 0; }")
        panel.setFixedSize(_WIDTH, height)

    def draw(self, ending: str) -> Picture:
        """A PNG for a .png file, and an SVG for any other. The sheet is used up."""
        try:
            self._panel.grab(QRect(0, 0, 1, 1))  # lays it out, so that the plot knows its size
            return (_as_png if ending.lower() == ".png" else _as_svg)(self._panel, self._mark)
        finally:
            # Left to the collector, a widget might be destroyed on another thread.
            delete(self)


def plot_sheet(snapshot: "Snapshot", name: str) -> Sheet:
    panel = _PANELS[name]()
    sheet = Sheet(panel, name, _TALL if name == "shifts" else _HEIGHT)
    panel.apply_theme(LIGHT)
    if isinstance(panel, ShiftPanel):
        panel.show_shifts(snapshot.shifts, len(snapshot.state.entries))
    else:
        panel.show_snapshot(snapshot)
    return sheet


def _as_png(panel: QWidget, mark: str) -> Picture:
    image = QImage(panel.size() * _DENSITY, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_DENSITY)
    image.setText("Software", mark)
    _paint(panel, image)
    return partial(_encode, image)


def _encode(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _as_svg(panel: QWidget, mark: str) -> Picture:
    for plot in panel.findChildren(Plot):
        for item in plot.getPlotItem().items:
            if isinstance(item, ScatterPlotItem):
                item.setExportMode(True, {"antialias": True})  # shapes, in place of pixels
            elif isinstance(item, QGraphicsPolygonItem):
                # Qt writes no clipping into SVG Tiny, and misplaces it in SVG 1.1.
                item.setPolygon(item.polygon().intersected(QPolygonF(plot.viewRect())))
    buffer, svg = QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setSize(panel.size())
    svg.setViewBox(panel.rect())
    svg.setResolution(panel.logicalDpiX())
    svg.setTitle(mark)
    svg.setDescription("")
    _paint(panel, svg)
    return partial(_tidy_svg, bytes(buffer.data().data()), panel.fontInfo().family())


def _tidy_svg(svg: bytes, family: str) -> bytes:
    """Qt names the font by an alias that no browser knows, and passes control characters on."""
    fonts = f'font-family="{html.escape(repr(family))}, sans-serif"'.encode()
    return _NOT_IN_XML.sub(b"", _FONT.sub(lambda _: fonts, svg))


def _paint(panel: QWidget, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        panel.render(painter, QPoint())
