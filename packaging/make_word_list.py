"""Builds `resources/words/` from SCOWL (Debian's `scowl` package) and our own short words."""

import gzip
import re
import sys
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
WORDS = HERE.parent / "resources" / "words"
LARGEST_SIZE = 80


def scowl_words(folder: Path, largest: int, spellings: str = "*") -> set[str]:
    """Only the `words` files: names, abbreviations and contractions have files of their own."""
    words: set[str] = set()
    for path in folder.glob(f"{spellings}-words.*"):
        if int(path.suffix[1:]) <= largest:
            text = unicodedata.normalize("NFD", path.read_text("utf-8"))
            bare = "".join(c for c in text if not unicodedata.combining(c))
            words.update(re.findall(r"^[a-z]{3,15}$", bare, re.MULTILINE))
    return {word.upper() for word in words}


def own_words() -> tuple[set[str], set[str]]:
    """The words to add, and those to strike, which have a minus before them."""
    lines = (HERE / "own_words.txt").read_text("utf-8").upper().splitlines()
    words = {word for line in lines if not line.startswith("#") for word in line.split()}
    return {w for w in words if w[0] != "-"}, {w[1:] for w in words if w[0] == "-"}


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/dict/scowl")
    found = scowl_words(folder, LARGEST_SIZE)
    if not found:
        sys.exit(f"No SCOWL files in {folder}. On Debian: sudo apt install scowl")
    added, struck = own_words()
    # Short entries without a vowel are abbreviations that SCOWL files among its words.
    words = {word for word in found if re.search("[AEIOUY]", word)} - struck | added
    WORDS.mkdir(parents=True, exist_ok=True)
    text = "\n".join(sorted(words)) + "\n"
    (WORDS / "english.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    everyday = sorted(w for w in scowl_words(folder, 10, "english") & words if len(w) <= 8)
    (WORDS / "sample.txt").write_text("\n".join(everyday) + "\n", "utf-8")
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
