"""Holds the key to one folder of evenings, for as long as its vault stays the one that gave it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.storage import vault
from tabletop.storage.claim import Claim, InUse
from tabletop.storage.files import create_private, sync_folder


class Locked(Refusal):
    pass


class Keyholder:
    def __init__(self, folder: Path) -> None:
        self._vault = folder / "vault"
        self._unfinished = folder / "vault.unfinished"
        self._key: str | None = None
        self._vault_was = b""

    @property
    def has_passphrase(self) -> bool:
        return os.path.exists(self._vault)  # noqa: PTH110 - this form never raises

    @property
    def locked(self) -> bool:
        """Also once another copy of the app has changed the passphrase."""
        return self.has_passphrase and (self._key is None or self._content() != self._vault_was)

    @property
    def unfinished(self) -> bool:
        """There is a passphrase, but some evening may not be encrypted."""
        return self.has_passphrase and os.path.exists(self._unfinished)  # noqa: PTH110

    def key(self) -> str | None:
        """None without a passphrase. Raises `Locked`."""
        if self.locked:
            raise Locked(tr("The saved evenings are locked with a passphrase."))
        return self._key if self.has_passphrase else None

    @contextmanager
    def steady(self) -> Iterator[None]:
        """Meanwhile no other copy changes the passphrase or makes a file with the key."""
        try:
            claim = Claim(self._vault, wait=True)
        except InUse:
            raise InUse(tr("Another Tabletop window is busy with the saved evenings.")) from None
        with closing(claim):
            yield

    def unlock(self, passphrase: str) -> None:
        # Read first: if the vault is replaced in between, the passphrase is asked for again.
        content = self._content()
        self._key, self._vault_was = vault.read_vault(self._vault, passphrase), content

    def lock(self) -> None:
        self._key = None

    def keep(self, passphrase: str, key: str) -> None:
        vault.write_vault(self._vault, passphrase, key)
        self._key, self._vault_was = key, self._content()

    def mark_unfinished(self, unfinished: bool) -> None:
        if unfinished:
            create_private(self._unfinished)
        else:
            self._unfinished.unlink(missing_ok=True)

    def sweep(self) -> None:
        """Removes the draft of a change that was cut short. Call it while `steady`."""
        for name in ("vault.tmp", "vault.tmp-journal"):
            self._vault.with_name(name).unlink(missing_ok=True)

    def remove(self) -> None:
        self.sweep()
        self._vault.unlink(missing_ok=True)
        self.mark_unfinished(False)
        sync_folder(self._vault.parent)
        self._key = None

    def _content(self) -> bytes:
        with suppress(OSError):
            return self._vault.read_bytes()
        return b""
