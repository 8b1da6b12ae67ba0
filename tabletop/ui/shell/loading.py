"""Spares the start the work that PySide6 repeats each time it is imported, a quarter of the whole.

It compiles some Python that it carries as text, and some very long regular expressions. Both are
kept from one start to the next. It also hooks `import`, to read the source of each later module in
search of `__feature__`, which we do not use. Where a later PySide6 or Python works otherwise, the
start is only slower.
"""

import builtins
import marshal
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

_ENGINE = import_module("_sre")


def import_for_home() -> None:
    """Qt, and all that Home needs. Raises `ImportError` where Qt lacks a library."""
    # Beside our own compiled files, and like them it is done without where it cannot be made.
    name = f"start.{sys.hexversion:x}.{sys.flags.optimize}"
    plain_import = builtins.__import__
    with compiled_once(Path(__file__).with_name("__pycache__") / name):
        import_module("PySide6.QtCore")
        builtins.__import__ = plain_import
        import_module("tabletop.ui.shell.opening")


@contextmanager
def compiled_once(cache: Path) -> Iterator[None]:
    """Each result is kept under its whole source, so a new release can never get an old one."""
    memory = _Memory(cache)
    with _replaced(builtins, "compile", memory.code), _replaced(re, "compile", memory.pattern):
        yield
    memory.save()


class _Memory:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._kept: dict[object, Any] = {}
        self._used: dict[object, Any] = {}
        self._compile, self._compile_pattern = builtins.compile, re.compile
        with suppress(OSError, EOFError, ValueError, TypeError):
            self._kept = dict(marshal.loads(cache.read_bytes()))

    def code(self, source: Any, filename: Any, *others: Any, **options: Any) -> Any:
        if not (isinstance(source, bytes) and str(filename).startswith("shibokensupport/")):
            return self._compile(source, filename, *others, **options)
        code = self._kept.get(source) or self._compile(source, filename, *others, **options)
        self._used[source] = code
        return code

    def pattern(self, pattern: Any, flags: int = 0) -> Any:
        """What is kept is what `re` hands to its engine, which checks it and makes the pattern."""
        key, engine = (pattern, int(flags)), _ENGINE.compile
        with suppress(Exception):
            made, self._used[key] = engine(*self._kept[key]), self._kept[key]
            return made

        def note(*given: Any) -> Any:
            with suppress(Exception):
                text, all_flags, program, *groups = given
                self._used[key] = (text, int(all_flags), list(map(int, program)), *groups)
            return engine(*given)

        with _replaced(_ENGINE, "compile", note):
            return self._compile_pattern(pattern, flags)

    def save(self) -> None:
        if self._used.keys() <= self._kept.keys() or sys.dont_write_bytecode:
            return
        with suppress(OSError, ValueError):
            draft = self._cache.with_name(f"{self._cache.name}.{os.getpid()}")
            draft.write_bytes(marshal.dumps(self._used))
            draft.replace(self._cache)


@contextmanager
def _replaced(module: object, name: str, stand_in: Callable[..., Any]) -> Iterator[None]:
    original = getattr(module, name)
    setattr(module, name, stand_in)
    try:
        yield
    finally:
        setattr(module, name, original)
