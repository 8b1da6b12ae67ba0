"""Writes the JSON schema of today's saved format, which a test holds the saved types to."""

import json
from pathlib import Path

import msgspec

from tabletop.saved.evening import SavedEvening
from tabletop.storage.session import FORMAT

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    schema = json.dumps(msgspec.json.schema(SavedEvening), indent=1, ensure_ascii=False)
    (ROOT / f"tests/saved_sessions/format-{FORMAT}/schema.json").write_text(f"{schema}\n", "utf-8")
