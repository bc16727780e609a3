"""Turning bytes into text."""

import codecs
import re

lazy import chardet

from core.data.reading.options import ENCODINGS
from core.errors import InputError
from core.progress import checkpoint

SAMPLE_BYTES = 8_192
BLOCK_BYTES = 65_536
MOST_NULS = 8  # near the start of a file; more mean UTF-16 or binary data
BETWEEN_CELLS = re.compile(rb'[,;\t\r\n"\0]| +[-.\d]+')  # none of these is the second byte of a character
# A byte above 127 that stands alone (£, €, ±) or in a unit (°C, µg, m³) shows no language.
IN_A_WORD = re.compile(rb"[\x80-\xff](?:[\x40-\xff]|\d[\x80-\xff])|[A-Za-z][\x80-\xff]")
UNIT = re.compile(rb"(?<![\x80-\xff])(?:\xb0[CF]|\xb5[gmls]|m[\xb2\xb3])(?![A-Za-z\x80-\xff])")
CODECS = frozendict({"big5hkscs": "cp950", "utf_8_sig": "utf_8"})  # for chardet's names


def decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was in."""
    if encoding is None:
        found = chardet.detect(
            _evidence(data),
            include_encodings=(*ENCODINGS, "utf_8_sig"),
            compat_names=False,
            empty_input_encoding="utf_8" if data.isascii() else "cp1252",
        )["encoding"]
        if found is None:
            raise not_text()
        encoding = found.replace("-", "_")
        encoding = CODECS.get(encoding, encoding)
    try:
        text = data.decode(encoding)
    except UnicodeError, LookupError:
        raise InputError("wrong-encoding", "The file is not {encoding} text.", encoding=encoding) from None
    if text[:4096].rstrip("\0").count("\0") > MOST_NULS:
        raise not_text()
    return text, encoding


def not_text() -> InputError:
    return InputError("not-text", "This is neither a known kind of table nor text in a known encoding.")


def _evidence(data: bytes) -> bytes:
    """The cells with foreign words, which a table's digits would drown."""
    start = data[:SAMPLE_BYTES]
    if start.startswith((codecs.BOM_LE, codecs.BOM_BE)) or start.rstrip(b"\0").count(0) > MOST_NULS:
        return start
    cells: dict[bytes, None] = {}  # each once, or a repeated word would outvote the rest
    at = size = 0
    while at < len(data) and size < SAMPLE_BYTES:
        end = data.find(b"\n", at + BLOCK_BYTES) + 1 or len(data)
        if not (block := data[at:end]).isascii():
            cells |= dict.fromkeys(
                cell + b","
                for cell in BETWEEN_CELLS.split(block)
                if not cell.isascii() and IN_A_WORD.search(UNIT.sub(b"", cell))
            )
            size = sum(map(len, cells))
        at = end
        checkpoint()
    return b"".join(cells)
