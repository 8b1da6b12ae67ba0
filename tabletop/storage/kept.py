"""The table's lists and the remembered cards: a file each, which the evenings' key also locks."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.storage.database import FILE_DAMAGED, connect, failure, kind_of, refusing
from tabletop.storage.files import replacing
from tabletop.storage.keyholder import Keyholder

T = TypeVar("T")


# By the file's name: that it cannot be read, and that it cannot be written.
_TROUBLES = {
    "lists": (tr("The kept lists cannot be read"), tr("The kept lists were not changed")),
    "cards": (tr("The kept cards cannot be read"), tr("The kept cards were not changed")),
}


class KeptFile(Generic[T]):
    """Values of one `kind`, each known by `name_of`. The one that was kept last comes first.

    Each change replaces the whole file, so nothing that is forgotten leaves a remnant in it.
    """

    def __init__(
        self, path: Path, keys: Keyholder, kind: type[tuple[T, ...]], name_of: Callable[[T], str]
    ) -> None:
        self.path, self._keys, self._kind, self._name_of = path, keys, kind, name_of
        self._unreadable = _TROUBLES[path.name][0]

    def read(self) -> tuple[T, ...]:
        """Raises `Locked` without the passphrase, and `Refusal` for a damaged file."""
        return self._read(self._keys.key())

    def keep(self, kept: T, renamed_from: str = "") -> None:
        """It replaces any of either name."""
        self._change({self._name_of(kept), renamed_from}, [kept])

    def forget(self, name: str) -> None:
        self._change({name}, [])

    def recode(self, key: str, encrypt: bool) -> None:
        """Call it while the keys are `steady`."""
        with refusing(self._unreadable):
            self._remove(".tmp", ".tmp-journal")
            if self.path.exists() and (kind_of(self.path) == "plain") == encrypt:
                self._write(self._read(key), key if encrypt else None)

    def erase(self) -> None:
        """Needs no passphrase."""
        self._remove("", ".tmp", ".tmp-journal")

    def _change(self, names: Collection[str], first: Sequence[T]) -> None:
        with (
            refusing(_TROUBLES[self.path.name][1]),
            self._keys.steady(),
        ):
            others = (each for each in self.read() if self._name_of(each) not in names)
            if values := (*first, *others):
                self._write(values, self._keys.key())
            else:
                self.erase()

    def _read(self, key: str | None) -> tuple[T, ...]:
        with refusing(self._unreadable):
            if not self.path.exists():
                return ()
            with closing(connect(self.path, None if kind_of(self.path) == "plain" else key)) as db:
                data = db.execute("SELECT json FROM kept").get
        try:
            return msgspec.json.decode(data, type=self._kind)
        except (msgspec.MsgspecError, TypeError, UnicodeError):
            raise Refusal(failure(self._unreadable, FILE_DAMAGED)) from None

    def _write(self, values: Sequence[T], key: str | None) -> None:
        with replacing(self.path) as draft, closing(connect(draft, key)) as database:
            database.execute(
                "CREATE TABLE kept (json BLOB); INSERT INTO kept VALUES (?)",
                (to_json(values),),
            )

    def _remove(self, *endings: str) -> None:
        for ending in endings:
            self.path.with_name(f"{self.path.name}{ending}").unlink(missing_ok=True)
