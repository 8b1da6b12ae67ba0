"""Keeps the sessions' random key in a small database that the passphrase encrypts.

Changing the passphrase replaces this one file, and listing evenings derives no key.
"""

import os
import unicodedata
from contextlib import closing
from pathlib import Path

import apsw

from tabletop.core.refusal import Refusal, require
from tabletop.storage.database import refusing
from tabletop.storage.files import replacing

SHORTEST_PASSPHRASE = 8
# PBKDF2-HMAC-SHA256 rounds. The number is part of the saved format.
_ROUNDS = 600_000


def new_key() -> str:
    return f"raw:{os.urandom(32).hex()}"


def write_vault(path: Path, passphrase: str, key: str) -> None:
    require(
        len(passphrase) >= SHORTEST_PASSPHRASE,
        f"A passphrase has at least {SHORTEST_PASSPHRASE} characters.",
    )
    with (
        refusing("The passphrase was not changed"),
        replacing(path) as draft,
        closing(_open(draft, passphrase)) as database,
    ):
        database.execute("CREATE TABLE vault (key TEXT); INSERT INTO vault VALUES (?)", (key,))


def read_vault(path: Path, passphrase: str) -> str:
    with refusing("The lock cannot be opened"), closing(_open(path, passphrase)) as database:
        try:
            return str(database.execute("SELECT key FROM vault").get)
        except apsw.NotADBError:
            raise Refusal("That is not the passphrase. Nothing has changed.") from None


def _open(path: Path, passphrase: str) -> apsw.Connection:
    database = apsw.Connection(str(path), flags=apsw.SQLITE_OPEN_READWRITE)
    database.pragma("cipher", "chacha20")
    database.pragma("kdf_iter", _ROUNDS)
    # The prefix keeps a passphrase that begins with "raw:" from being taken for a key.
    secret = "tabletop:" + unicodedata.normalize("NFC", passphrase)
    database.pragma("hexkey", secret.encode(errors="replace").hex())
    return database
