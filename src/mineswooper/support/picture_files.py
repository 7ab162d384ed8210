"""Recognises image files by their first bytes, without importing an image library."""

import re

from mineswooper.support.files import MAX_FILE_BYTES, AnyPath, start_of

EXTENSIONS = ("png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff")
MOST_PIXELS = 50_000_000

_SIGNATURES = re.compile(
    rb"\x89PNG|\xff\xd8\xff[\xc0-\xfe]|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0....[\x0c-\x7c]\0\0\0"
    rb"|II\*\0.{4}|MM\0\*.{4}|....ftyp(?:avif|hei[cx]|mif1)|P6\s+\d+\s+\d+\s+255\s",
    re.DOTALL,
)


def is_picture(start: bytes) -> bool:
    return bool(_SIGNATURES.match(start))


def limit_for(start: bytes) -> int:
    return 4 * MOST_PIXELS if is_picture(start) else MAX_FILE_BYTES


def is_picture_file(path: AnyPath) -> bool:
    return is_picture(start_of(path))
