"""The table's lists of forfeits, in one file that the evenings' key also locks."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from tabletop.core.forfeit_lists import ForfeitList
from tabletop.core.refusal import Refusal
from tabletop.storage.database import connect, kind_of, refusing
from tabletop.storage.files import replacing
from tabletop.storage.keyholder import Keyholder

_UNREADABLE = "The kept lists cannot be read"


class KeptLists:
    """The one that was kept last comes first. Each change replaces the whole file."""

    def __init__(self, folder: Path, keys: Keyholder) -> None:
        self._path, self._keys = folder / "lists", keys

    def read(self) -> tuple[ForfeitList, ...]:
        """Raises `Locked` without the passphrase, and `Refusal` for a damaged file."""
        return self._read(self._keys.key())

    def keep(self, kept: ForfeitList, renamed_from: str = "") -> None:
        """It replaces any list of either name."""
        self._change({kept.name, renamed_from}, [kept])

    def forget(self, name: str) -> None:
        self._change({name}, [])

    def recode(self, key: str, encrypt: bool) -> None:
        """Call it while the keys are `steady`."""
        with refusing(_UNREADABLE):
            self._remove(".tmp", ".tmp-journal")
            if self._path.exists() and (kind_of(self._path) == "plain") == encrypt:
                self._write(self._read(key), key if encrypt else None)

    def erase(self) -> None:
        self._remove("", ".tmp", ".tmp-journal")

    def _change(self, names: set[str], first: Sequence[ForfeitList]) -> None:
        with refusing("The list was not kept"), self._keys.steady():
            others = (each for each in self.read() if each.name not in names)
            self._write((*first, *others), self._keys.key())

    def _read(self, key: str | None) -> tuple[ForfeitList, ...]:
        with refusing(_UNREADABLE):
            if not self._path.exists():
                return ()
            with closing(
                connect(self._path, None if kind_of(self._path) == "plain" else key)
            ) as db:
                data = db.execute("SELECT json FROM lists").get
        try:
            return msgspec.json.decode(data, type=tuple[ForfeitList, ...])
        except (msgspec.MsgspecError, TypeError, UnicodeError):
            raise Refusal(f"{_UNREADABLE}: the file is damaged.") from None

    def _write(self, lists: Sequence[ForfeitList], key: str | None) -> None:
        with replacing(self._path) as draft, closing(connect(draft, key)) as database:
            database.execute(
                "CREATE TABLE lists (json BLOB); INSERT INTO lists VALUES (?)",
                (msgspec.json.encode(lists),),
            )

    def _remove(self, *endings: str) -> None:
        for ending in endings:
            self._path.with_name(f"{self._path.name}{ending}").unlink(missing_ok=True)
