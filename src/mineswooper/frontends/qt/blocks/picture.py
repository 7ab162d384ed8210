"""The widget for a `Picture` block, and the opening of pictures and files that are pasted or
dropped.
"""

import base64

from PySide6.QtCore import QBuffer, QMimeData, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from mineswooper.app.session import Session
from mineswooper.app.view import Picture

_TALLEST = 260
_LEGIBLE = QSize(210, 150)
"""A full card scrolls before it shrinks a picture past this."""


class PictureView(QWidget):
    def __init__(self, session: Session, block: Picture) -> None:
        super().__init__()
        self._session, self._name, self._image = session, block.name, QImage()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        if block.name:
            self.setCursor(Qt.CursorShape.CrossCursor)
        else:
            self.setMaximumHeight(_TALLEST)

    def show_block(self, block: Picture) -> None:
        self._image = QImage.fromData(base64.b64decode(block.png))
        least = self._image.size().scaled(_LEGIBLE, Qt.AspectRatioMode.KeepAspectRatio)
        self.setMinimumHeight(least.height())
        self.setAccessibleName(block.about)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self._place(), self._image)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._name:
            place = self._place()
            spot = event.position() - place.topLeft()
            self._session.act(self._name, [spot.x() / place.width(), spot.y() / place.height()])

    def _place(self) -> QRectF:
        scale = min(self.width() / self._image.width(), self.height() / self._image.height())
        width, height = scale * self._image.width(), scale * self._image.height()
        return QRectF((self.width() - width) / 2, 0, width, height)


def opens_as_file(session: Session, offered: QMimeData) -> bool:
    """Open what is pasted or dropped, if it is a file or a picture."""
    if files := [url.toLocalFile() for url in offered.urls() if url.isLocalFile()]:
        session.open_file(files[0])
    elif not _is_table(offered) and (image := _image_in(offered)) is not None:
        session.open_picture(_as_ppm(image))
    else:
        return False
    return True


def _image_in(offered: QMimeData) -> QImage | None:
    """Return the image in pasted or dropped data, or None.

    Another program may advertise an image and then fail to supply it.
    """
    data = offered.imageData()
    image = data.toImage() if isinstance(data, QPixmap) else data
    return image if isinstance(image, QImage) and not image.isNull() else None


def _as_ppm(image: QImage) -> bytes:
    """Encode an image as PPM. Transparent parts become white, as they do when a picture file is
    read.
    """
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill("white")
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    flat.save(buffer, "PPM")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _is_table(offered: QMimeData) -> bool:
    """Whether pasted or dropped data is tab-separated text.

    A spreadsheet offers its cells as a picture too, which is not a screenshot.
    """
    return "\t" in offered.text()
