"""Keeps the sessions' random key in a small database that the passphrase encrypts.

Changing the passphrase replaces this one file, and listing evenings derives no key.
"""

import os
import unicodedata
from contextlib import closing
from pathlib import Path

import apsw

from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal, require
from tabletop.storage.database import CIPHER, kind_of, refusing, untouched
from tabletop.storage.files import replacing

SHORTEST_PASSPHRASE = 8
# PBKDF2-HMAC-SHA256 rounds. The number is part of the saved format.
_ROUNDS = 600_000
_SIZE = 8192
_DAMAGED = tr(
    "The file that holds the key, “vault” among the saved evenings, is damaged. "
    "Put it back from a backup."
)


def new_key() -> str:
    return f"raw:{os.urandom(32).hex()}"


def check_passphrase(passphrase: str) -> None:
    require(
        len(passphrase) >= SHORTEST_PASSPHRASE,
        tr(
            "A passphrase has at least {shortest_passphrase} characters.",
            shortest_passphrase=SHORTEST_PASSPHRASE,
        ),
    )


def write_vault(path: Path, passphrase: str, key: str) -> None:
    """A checksum follows the database, so that damage is never taken for a wrong passphrase."""
    with refusing(tr("The passphrase was not changed")), replacing(path) as draft:
        with closing(apsw.Connection(str(draft))) as database:
            database.pragma("cipher", CIPHER)
            _give(database, passphrase)
            database.execute("CREATE TABLE vault (key TEXT); INSERT INTO vault VALUES (?)", (key,))
        content = draft.read_bytes()
        draft.write_bytes(content + _checksum(content))


def _checksum(content: bytes) -> bytes:
    # Loading it takes a noticeable part of the start, at which no vault is read.
    import hashlib

    return hashlib.sha256(content).digest()


def read_vault(path: Path, passphrase: str) -> str:
    with refusing(tr("The lock cannot be opened")):
        content = path.read_bytes()
        pages, checksum = content[:_SIZE], content[_SIZE:]
        # A vault of format 1 has no checksum.
        whole = len(pages) == _SIZE and checksum in (b"", _checksum(pages))
        require(whole and kind_of(path) == "encrypted", _DAMAGED)
        with closing(untouched(path)) as database:
            _give(database, passphrase)
            try:
                return str(database.execute("SELECT key FROM vault").get)
            except apsw.NotADBError:
                wrong = tr("That is not the passphrase. Nothing has changed.")
                doubt = "" if checksum else tr("If you are sure of it, the vault file is damaged.")
                raise Refusal(joined(" ", (wrong, doubt))) from None
            except apsw.CorruptError:
                raise Refusal(_DAMAGED) from None


def _give(database: apsw.Connection, passphrase: str) -> None:
    database.pragma("kdf_iter", _ROUNDS)
    # The prefix keeps a passphrase that begins with "raw:" from being taken for a key.
    secret = "tabletop:" + unicodedata.normalize("NFC", passphrase)
    database.pragma("hexkey", secret.encode(errors="replace").hex())
