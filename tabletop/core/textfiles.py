"""Reads text files however they were saved, and refuses oversized ones unread."""

import codecs
import io
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from tabletop.core.progress import Progress, unwatched
from tabletop.core.refusal import Refusal, reason_for, require

MEGABYTE = 1_000_000
# One call on this many characters holds Python's lock for a few milliseconds.
PIECE = 100_000
_JOINED_AT_ONCE = 20 * PIECE
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit_mb: int, what: str, legacy: str = "cp1252") -> str:
    return decode(read_bytes(path, limit_mb, what), legacy)


def read_bytes(path: Path, limit_mb: int, what: str) -> bytes:
    too_large = f"The file is too large: {what} may have {limit_mb} MB at most."
    limit = limit_mb * MEGABYTE
    try:
        status = path.stat()
        require(not stat.S_ISDIR(status.st_mode), "That is a folder, not a file.")
        require(status.st_size <= limit, too_large)
        with path.open("rb") as file:
            # A pipe or a device has no size until it is read.
            data = file.read((status.st_size or limit) + 1)
    except OSError as error:
        raise Refusal(f"The file cannot be read: {reason_for(error)}.") from error
    require(len(data) <= limit, too_large)
    return data


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """The text, with LF line ends and no byte-order mark."""
    text = data.decode(encoding_of(data, legacy)).replace("\ufeff", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_in_pieces(data: bytes, encoding: str, progress: Progress = unwatched) -> Iterator[str]:
    """Like `decode`, some whole lines at a time. A line longer than a piece may lose its end."""
    source = io.BytesIO(data)
    text = io.TextIOWrapper(source, encoding, errors="replace")
    while piece := text.read(PIECE):
        rest = text.readline(PIECE)
        yield (piece + rest).replace("\ufeff", "")
        while rest and not rest.endswith("\n"):
            rest = text.readline(PIECE)
        progress(source.tell() / len(data))


def joined(pieces: Iterable[str]) -> str:
    """One `join` of 100 MB holds Python's lock for a third of a second, and needs twice the memory.

    CPython can lengthen a local string in place. Where it must copy, the steps are few.
    """
    text, step = "", ""
    for piece in pieces:
        step += piece
        if len(step) > _JOINED_AT_ONCE:
            text += step
            step = ""
    text += step
    return text


def encoding_of(data: bytes, legacy: str = "cp1252") -> str:
    """The first likely encoding in which all of it is text. Refuses it if there is none."""
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and data[:200].count(0) * 4 > len(data[:200]):
        little = data[1:200:2].count(0) > data[0:200:2].count(0)
        encodings = ["utf-16-le" if little else "utf-16-be"]
    for encoding in encodings or ["utf-8", legacy, "latin-1"]:
        if _is_text(data, encoding):
            return encoding
    raise Refusal("The file is not text, or it is damaged.")


def _is_text(data: bytes, encoding: str) -> bool:
    pieces = (data[start : start + PIECE] for start in range(0, len(data), PIECE))
    try:
        return not any("\0" in text for text in codecs.iterdecode(pieces, encoding))
    except UnicodeError:
        return False
