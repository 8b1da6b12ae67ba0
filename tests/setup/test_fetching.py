"""Real apt and dpkg-deb, on a repository of the test's own. `.ci/fresh` tries a whole system."""

import hashlib
import shutil
import subprocess
import sys

import pytest

from tests.support.evenings import ROOT
from tests.support.waiting import need

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="uses apt")]


def library(path, *needs):
    path.parent.mkdir(parents=True, exist_ok=True)
    options = ["-shared", "-xc", "/dev/null", "-xnone", f"-Wl,--no-as-needed,-soname,{path.name}"]
    subprocess.check_call(["gcc", *options, *needs, "-o", path])
    return path


def publish(repository, package, built):
    tree = repository / package
    (tree / "DEBIAN").mkdir(parents=True)
    (tree / "usr/lib").mkdir(parents=True)
    shutil.copy(built, tree / f"usr/lib/{built.name}.0.0")
    (tree / "usr/lib" / built.name).symlink_to(f"{built.name}.0.0")
    control = f"Package: {package}\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n"
    (tree / "DEBIAN/control").write_text(control)
    (tree / "DEBIAN").chmod(0o755)
    deb = repository / f"{package}_1_all.deb"
    subprocess.run(["dpkg-deb", "--build", tree, deb], check=True, capture_output=True)
    checksum = hashlib.sha256(deb.read_bytes()).hexdigest()
    with (repository / "Packages").open("a") as index:
        print(f"{control}Filename: ./{deb.name}\nSize: {deb.stat().st_size}", file=index)
        print(f"SHA256: {checksum}\n", file=index)


def test_what_is_missing_is_fetched_with_what_it_needs_and_what_cannot_be_is_named(
    tmp_path, monkeypatch
):
    need("apt-get", "dpkg-deb", "gcc", "ldd")
    monkeypatch.syspath_prepend(ROOT / "packaging")
    from fetching import fetch_libraries, missing_libraries

    repository, qt, into = tmp_path / "repository", tmp_path / "Qt", tmp_path / "libraries"
    inner = library(tmp_path / "built/libinner.so.2")
    outer = library(tmp_path / "built/libouter-x11.so.0", inner)
    library(qt / "lib/libQt6Widgets.so.6")
    library(qt / "plugins/platforms/libqxcb.so", outer)
    publish(repository, "libouter-x11-0", outer)
    (tmp_path / "sources.list").write_text(f"deb [trusted=yes] copy:{repository} ./\n")
    settings = f'Dir::Etc::SourceList "{tmp_path}/sources.list"; Dir::Etc::SourceParts "-";'
    (tmp_path / "apt.conf").write_text(settings)
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))

    assert not fetch_libraries(qt, into)
    assert missing_libraries(qt, into) == ["libinner.so.2"]
    publish(repository, "libinner2t64", inner)
    shutil.rmtree(into)
    assert fetch_libraries(qt, into)
    assert {path.name for path in into.iterdir()} == {inner.name, outer.name}
    assert missing_libraries(qt) == [outer.name]
