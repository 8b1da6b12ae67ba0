"""Writes the JSON schema of today's saved format, and the manual's page of its fields.

The meanings come from `saved_fields.toml`. Tests hold the saved types to both files.
"""

import inspect
import json
import tomllib
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core.serial import SavedPhrase
from tabletop.saved.evening import SavedEvening
from tabletop.storage.tables import FORMAT

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/saved-fields.md"
Schema = dict[str, Any]
_INTRODUCTION = f"""# Saved fields

The fields of [format {FORMAT}](sessions.md#format), made from its JSON schema by
`packaging/make_schema.py`. An export is one `SavedEvening`. A player is a number: their place in
`players`, from 0. An instant is seconds since 1970 UTC. A card is like `Qh`, `Ts`, `RJ` or `BJ`,
and a tile is its letter or `?`. A field with a default may be left out.
"""


def _in_words(schema: Schema) -> str:
    if "prefixItems" in schema:
        return f"[{', '.join(map(_in_words, schema['prefixItems']))}]"
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if "enum" in schema:
        return ", ".join(f"`{json.dumps(value)}`" for value in schema["enum"])
    if "anyOf" in schema:
        return " or ".join(map(_in_words, schema["anyOf"]))
    if schema["type"] == "array":
        return f"list of {_in_words(schema['items'])}"
    if schema["type"] == "object":
        return f"map to {_in_words(schema['additionalProperties'])}"
    return str(schema["type"])


def page(schema: Schema) -> str:
    """Raises KeyError for a field that has no meaning written down."""
    meanings = tomllib.loads((ROOT / "packaging/saved_fields.toml").read_text("utf-8"))
    lines = [_INTRODUCTION]
    for name, saved_type in schema["$defs"].items():
        lines += [f"## {name}\n"]
        if "properties" not in saved_type:
            lines += [f"{meanings[name]['as_list']}\n"]
            continue
        lines += ["| Field | Type | Default | Meaning |", "|---|---|---|---|"]
        for field, kind in saved_type["properties"].items():
            default = f"`{json.dumps(kind['default'])}`" if "default" in kind else ""
            if field not in saved_type["required"] and (not default or len(default) > 30):
                default = "has one"
            meaning = "which game" if field == "type" else meanings[name][field]
            lines.append(f"| `{field}` | {_in_words(kind)} | {default} | {meaning} |")
        lines.append("")
    return "\n".join(lines)


def todays_schema() -> Schema:
    phrase = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/SavedPhrase"}]}
    (whole, _), types = msgspec.json.schema_components(
        (SavedEvening, SavedPhrase), schema_hook=lambda _: phrase
    )
    schema: Schema = json.loads(json.dumps(whole | {"$defs": types}), object_hook=_evened)
    return schema


def _evened(part: Schema) -> Schema:
    """Releases of msgspec differ in where they put null, and in how they indent a docstring."""
    if "anyOf" in part:
        part["anyOf"].sort(key=lambda each: each == {"type": "null"})
    if isinstance(part.get("description"), str):
        part["description"] = inspect.cleandoc(part["description"])
    return part


if __name__ == "__main__":
    text = json.dumps(todays_schema(), indent=1, ensure_ascii=False)
    (ROOT / f"tests/saved_sessions/format-{FORMAT}/schema.json").write_text(f"{text}\n", "utf-8")
    PAGE.write_text(page(todays_schema()), "utf-8")
