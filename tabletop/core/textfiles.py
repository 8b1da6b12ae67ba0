"""The one place where a user's file becomes text. An oversized file is refused unread."""

import io
import stat
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tabletop.core.phrases import tr
from tabletop.core.progress import Progress, unwatched
from tabletop.core.refusal import Refusal, reason_for, require
from tabletop.core.wording import numeral

MEGABYTE = 1_000_000
# One call on this many characters holds Python's lock for a few milliseconds.
PIECE = 100_000
_JOINED_AT_ONCE = 20 * PIECE
WESTERN = ("cp1252",)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NOT_TEXT = tr("The file is not text, or it is damaged.")
# Old editors end a file with this.
_END_MARK = b"\x1a"
_BLOCK = 4096


def read_bytes(path: Path, limit_mb: float, what: str) -> bytes:
    size = tr("{size} MB", size=numeral(limit_mb))
    if limit_mb < 1:
        size = tr("{size} KB", size=round(limit_mb * 1000))
    too_large = tr("The file is too large: {what} may have {size} at most.", what=what, size=size)
    limit = round(limit_mb * MEGABYTE)
    try:
        status = path.stat()
        require(not stat.S_ISDIR(status.st_mode), tr("That is a folder, not a file."))
        require(status.st_size <= limit, too_large)
        with path.open("rb") as file:
            # A pipe or a device has no size until it is read.
            data = file.read((status.st_size or limit) + 1)
    except OSError as error:
        raise Refusal(tr("The file cannot be read: {reason}.", reason=reason_for(error))) from error
    require(len(data) <= limit, too_large)
    return data


def encoding_of(data: bytes, code_pages: Sequence[str] = WESTERN) -> str:
    """ASCII, a form of Unicode or one of `code_pages`. Raises `Refusal` if the bytes are not text.

    Raises `ValueError` for a code page that chardet does not know.
    """
    import chardet

    # chardet weighs only the start of what it is given, and a list may begin with pages of ASCII.
    blocks = range(0, len(data), _BLOCK)
    start = next((at for at in blocks if not data[at : at + _BLOCK].isascii()), 0)
    found = chardet.detect(
        data[start:].rstrip(_END_MARK),
        include_encodings=("ascii", *_UNICODE, *code_pages),
        no_match_encoding=None,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise Refusal(_NOT_TEXT)
    return found["encoding"]


def decode(data: bytes, code_pages: Sequence[str] = WESTERN) -> str:
    """The text, with LF line ends and no byte-order mark. Raises as `encoding_of` does."""
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding_of(data, code_pages)).read()
    except UnicodeError as error:
        raise Refusal(_NOT_TEXT) from error
    require("\0" not in text, _NOT_TEXT)
    return text.replace("\ufeff", "").rstrip(_END_MARK.decode())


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


def concatenated(pieces: Iterable[str]) -> str:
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
