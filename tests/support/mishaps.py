"""Runs work in a child process, and lets something happen at its nth write to the disk."""

import ctypes
import errno
import os
import sys
from pathlib import Path

import apsw

_WRITTEN = (ctypes.c_ssize_t, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t)
_WRITES = {
    "pwrite64": ctypes.CFUNCTYPE(*_WRITTEN, ctypes.c_int64, use_errno=True),
    "write": ctypes.CFUNCTYPE(*_WRITTEN, use_errno=True),
}
_UNLINK = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, use_errno=True)


class Disk:
    """Counts SQLite's writes and removals, and Python's. Only a child may make one."""

    def __init__(self, nth, mishap):
        self.full = False
        self._left, self._mishap = nth, mishap
        self._vfs = apsw.VFS("counting", "unix")
        # Older builds of SQLite seek and then write.
        writes = next(name for name in _WRITES if self._vfs.xGetSystemCall(name))
        write = _WRITES[writes](self._vfs.xGetSystemCall(writes))
        unlink = _UNLINK(self._vfs.xGetSystemCall("unlink"))
        write_bytes = Path.write_bytes

        def counted_write(*arguments):
            self._count()
            if self.full:
                ctypes.set_errno(errno.ENOSPC)
                return -1
            return write(*arguments)

        def counted_unlink(path):
            self._count()
            return unlink(path)

        def counted_write_bytes(path, data):
            write_bytes(path, data[: len(data) // 2])
            self._count()
            if self.full:
                raise OSError(errno.ENOSPC, "No space left on device")
            return write_bytes(path, data)

        self._hooks = {writes: _WRITES[writes](counted_write), "unlink": _UNLINK(counted_unlink)}
        for name, hook in self._hooks.items():
            self._vfs.xSetSystemCall(name, ctypes.cast(hook, ctypes.c_void_p).value)
        Path.write_bytes = counted_write_bytes
        sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and self._count())

    def _count(self):
        self._left -= 1
        if self._left == -1:
            self._mishap(self)


def with_mishap(work, mishap, nth, meanwhile):
    """Returns what `work(say, disk)` said, and whether it got as far as its nth write.

    The mishap is “kill”, “full disk”, or “second copy”, for which the child waits for `meanwhile`.
    """
    (said, say_to), (go_on, let_go) = os.pipe(), os.pipe()

    def say(words):
        os.write(say_to, f"{words}\n".encode())

    def happen(disk):
        say("mishap")
        if mishap == "kill":
            os._exit(0)
        disk.full = mishap == "full disk"
        if mishap == "second copy":
            os.read(go_on, 1)

    if (child := os.fork()) == 0:
        try:
            os.close(let_go)
            work(say, Disk(nth, happen))
        except BaseException as error:
            say(f"failed {error!r}")
        finally:
            os._exit(0)
    os.close(say_to)
    os.close(go_on)
    lines = []
    try:
        with os.fdopen(said) as pipe:
            for line in pipe:
                lines.append(line.strip())
                if lines[-1] == "mishap" and mishap == "second copy":
                    meanwhile()
                    os.write(let_go, b"!")
    finally:
        os.close(let_go)
        os.waitpid(child, 0)
    assert not [line for line in lines if line.startswith("failed")]
    return lines, "mishap" in lines
