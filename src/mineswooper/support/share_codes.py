"""Encodes bytes as a text code that survives being pasted, and decodes it.

A code is a prefix, and then the data and a checksum in base 32.
"""

import base64
import binascii
import re
from collections.abc import Iterable, Iterator

from mineswooper.errors import BadField, BadFile, NewerFormat
from mineswooper.messages import _


def sealed(prefix: str, data: bytes) -> str:
    return f"{prefix}-{base64.b32encode(data + _checksum(data)).decode().rstrip('=')}"


def unsealed(code: str, prefix: str, version: int) -> bytes:
    """Return the bytes of a code made by `sealed`, ignoring case, spacing and punctuation.

    Raise `BadFile` if the checksum fails, and `NewerFormat` if the first byte, the code's version,
    is above `version`.
    """
    letters = re.sub(r"[\W_]", "", code).upper().removeprefix(prefix)
    try:
        whole = base64.b32decode(letters + "=" * (-len(letters) % 8), map01="I")
    except ValueError:
        whole = b""
    data = whole[:-2]
    if not data or whole[-2:] != _checksum(data):
        raise BadFile(_("the code is mistyped or cut short"))
    if data[0] > version:
        raise NewerFormat(_("the code is from a newer Mineswooper; update to play it"))
    return data


def varints(numbers: Iterable[int]) -> bytes:
    data = bytearray()
    for number in numbers:
        groups = [number >> shift & 127 for shift in range(0, number.bit_length() or 1, 7)]
        data += bytes([*(group | 128 for group in groups[:-1]), groups[-1]])
    return bytes(data)


def read_varint(data: Iterator[int]) -> int:
    number = 0
    for shift, byte in zip(range(0, 70, 7), data, strict=False):
        number |= (byte & 127) << shift
        if byte < 128:
            return number
    raise BadField(_("a number in it does not end"))


def _checksum(data: bytes) -> bytes:
    return binascii.crc_hqx(data, 0xFFFF).to_bytes(2)
