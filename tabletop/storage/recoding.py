"""Encrypts or decrypts one evening's file, whole or not at all."""

from contextlib import closing
from pathlib import Path

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.storage.claim import Claim
from tabletop.storage.database import connect, kind_of, refusing
from tabletop.storage.files import journal_of, replacing
from tabletop.storage.session import open_saved


def recode(path: Path, key: str, encrypt: bool) -> None:
    """Raises `Refusal`, with the file as it was, if it is damaged, in use or of a newer format."""
    with refusing(tr("It was left as it is")):
        kind = kind_of(path)
        if kind == "damaged" and encrypt:
            raise Refusal(tr("It was left as it is: the file is damaged."))
        if kind != ("plain" if encrypt else "encrypted"):
            return
        with closing(Claim(path)):
            # Opening it rolls back a step that a crash left half written.
            open_saved(path, key).close()
            # A journal that is still there was never finished, and may hold text in clear.
            journal_of(path).unlink(missing_ok=True)
            old, new = (None, key) if encrypt else (key, None)
            with replacing(path) as draft:
                draft.write_bytes(path.read_bytes())
                with closing(connect(draft, old)) as database:
                    database.pragma("rekey", new or "")
                with closing(connect(draft, new)) as database:
                    if database.pragma("quick_check") != "ok":
                        raise Refusal(tr("It was left as it is: the file is damaged."))
