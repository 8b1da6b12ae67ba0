"""Finds the word list in what was downloaded: a text file, a Hunspell pair, or an archive."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, require
from tabletop.core.textfiles import MEGABYTE, read_bytes
from tabletop.words.lists.names import language_named
from tabletop.words.tiles import Language

LIMIT_MB = 100
NO_ENDINGS = tr(
    "This dictionary’s .aff file is missing, so most plurals and verb forms will not count. "
    "Put it beside the .dic file, under the same name, and load the list again."
)
NO_RULES = tr("The .aff file has no endings, so only the words that the .dic file lists count.")
NO_COMPOUNDS = tr(
    "This dictionary builds compound words by rule. Only those that it lists count, so the table "
    "may have to overrule."
)
# The notes which mean that good words are missing.
WARNINGS = (NO_ENDINGS, NO_RULES, NO_COMPOUNDS)
_DAMAGED = tr("The packed file is damaged or incomplete. Download it again.")
_UNPACKING_ERRORS = (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)
_PACKED_ENDINGS = (".gz", ".bz2", ".xz")
_LIST_ENDINGS = ("", ".txt", ".csv", ".tsv", ".lst", ".dic", ".json")
# What comes with a list. A hyph_*.dic holds patterns for hyphenation.
_BESIDE_A_LIST = re.compile(
    r"(?i)^(\.|hyph_|mimetype$|copying|copyright|change|authors|install|credits|description)"
    r"|^(manifest|package)\.json"
    r"|read.?me|licen[cs]|lizenz|lies.?mich|lisez.?moi|lees.?mij|leggimi"
)

_IN_A_DOCUMENT = (PurePosixPath("[content_types].xml"), PurePosixPath("content.xml"))


class Source(NamedTuple):
    """A list's bytes, with those of its .aff file if it is a Hunspell dictionary."""

    words: bytes
    affixes: bytes | None = None
    notes: tuple[str, ...] = ()


def unpack(path: Path, language: Language) -> Source:
    """Refuses a file that it cannot read, or that is too large. Nothing is written to the disk."""
    data = _read(path)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _from_zip(data, language)
    data, kind = _decompressed(data), _unpacked_name(path).suffix.lower()
    if kind == ".aff":
        stems = _beside(path, ".dic")
        if stems is None:
            raise Refusal(tr("An .aff file holds only endings. Put its .dic file beside it."))
        return _paired(stems, data)
    if kind == ".dic" and (affixes := _beside(path, ".aff")) is not None:
        return _paired(data, affixes)
    return _alone(data, kind)


def _read(path: Path) -> bytes:
    return read_bytes(path, LIMIT_MB, tr("a word list"))


def _check_size(size: int) -> None:
    require(
        size <= LIMIT_MB * MEGABYTE,
        tr(
            "The file is too large: a word list may have {limit_mb} MB at most, unpacked.",
            limit_mb=LIMIT_MB,
        ),
    )


def _unpacked_name(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _PACKED_ENDINGS else path


def _beside(path: Path, ending: str) -> bytes | None:
    """The other half of a dictionary, unpacked. It may lie beside what a link points to."""
    for place in map(_unpacked_name, (path, path.resolve())):
        for end in (ending, ending.upper(), *(ending + packed for packed in _PACKED_ENDINGS)):
            if (other := place.with_suffix(end)).is_file():
                return _decompressed(_read(other))
    return None


def _paired(stems: bytes, affixes: bytes) -> Source:
    _check_size(len(stems) + len(affixes))
    return Source(stems, affixes)


def _alone(data: bytes, kind: str) -> Source:
    """One file, with `kind` as the ending of its name. Refuses what is plainly no list."""
    is_tar = data.startswith((b"ustar\0", b"ustar  \0"), 257)
    require(
        not is_tar and not data.startswith((b"7z\xbc\xaf", b"Rar!\x1a")),
        tr(
            "Tabletop cannot open .tar, .7z or .rar archives. "
            "Unpack it, and choose the list inside."
        ),
    )
    start = data[:10_000].removeprefix(b"\xef\xbb\xbf").lstrip()
    require(not start.startswith(b"%PDF-"), tr("That is a PDF. A word list is a text file."))
    require(
        not start.lower().startswith((b"<!doctype html", b"<html")),
        tr("That is a web page, not the list itself. Download the plain or “raw” file."),
    )
    return Source(data, notes=(NO_ENDINGS,) if _has_only_stems(start, kind) else ())


def _has_only_stems(start: bytes, kind: str) -> bool:
    """A .dic file may be a plain list too, so it takes two signs to call it Hunspell's."""
    counted = re.match(rb"\d+\s*[\r\n]", start) is not None
    # A plain list has the odd slash, as in "24/7".
    flagged = len(re.findall(rb"\S/\S", start)) * 10 > len(start.splitlines())
    return (kind == ".dic") + counted + flagged >= 2


def _decompressed(data: bytes) -> bytes:
    file: io.BufferedIOBase
    if data.startswith(b"\x1f\x8b"):
        file = gzip.GzipFile(fileobj=io.BytesIO(data))
    elif data.startswith(b"\xfd7zXZ"):
        file = lzma.LZMAFile(io.BytesIO(data))  # noqa: SIM115
    elif re.match(rb"BZh\d1AY", data):
        file = bz2.BZ2File(io.BytesIO(data))
    else:
        return data
    return _drained(file)


def _drained(file: io.BufferedIOBase | IO[bytes]) -> bytes:
    """A packed file can lie about its size, so what comes out is counted."""
    out = io.BytesIO()
    try:
        with file:
            while out.tell() <= LIMIT_MB * MEGABYTE and (piece := file.read(MEGABYTE)):
                out.write(piece)
    except _UNPACKING_ERRORS as error:
        raise Refusal(_DAMAGED) from error
    _check_size(out.tell())
    return out.getvalue()


def _from_zip(data: bytes, language: Language) -> Source:
    """LibreOffice's .oxt and Firefox's .xpi are zips too."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (*_UNPACKING_ERRORS, NotImplementedError) as error:
        raise Refusal(_DAMAGED) from error
    files = {
        PurePosixPath(member.filename.lower()): member
        for member in archive.infolist()
        if not member.filename.endswith("/")
    }
    require(
        files.keys().isdisjoint(_IN_A_DOCUMENT),
        tr("That is a spreadsheet or a document. Save it as CSV or as plain text first."),
    )
    lists = [p for p in files if p.suffix in _LIST_ENDINGS and not _BESIDE_A_LIST.search(p.name)]
    require(lists, tr("The archive holds no word list, which would be a .txt, .csv or .dic file."))
    pairs = [p for p in lists if p.suffix == ".dic" and p.with_suffix(".aff") in files]
    lists = pairs or lists
    lists = [path for path in lists if language_named(path.name) == language] or lists
    chosen = max(lists, key=lambda path: files[path].file_size)
    members = [files[chosen], files[chosen.with_suffix(".aff")]] if pairs else [files[chosen]]
    _check_size(sum(member.file_size for member in members))
    contents = [_extracted(archive, member) for member in members]
    source = _paired(*contents) if pairs else _alone(contents[0], chosen.suffix)
    if len(lists) > 1:
        note = tr(
            "Read the largest of the archive’s {count} lists. For another, unpack it.",
            count=len(lists),
        )
        return source._replace(notes=(*source.notes, note))
    return source


def _extracted(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    require(
        not member.flag_bits & 1, tr("The archive has a password. Unpack it, and choose the list.")
    )
    # With its other methods, zipfile unpacks without a bound before it checks the size.
    require(
        member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED),
        tr("The archive is packed in an unusual way. Unpack it, and choose the list inside."),
    )
    try:
        file = archive.open(member)
    except (*_UNPACKING_ERRORS, NotImplementedError) as error:
        raise Refusal(_DAMAGED) from error
    return _drained(file)
