"""The saved types are the file format, so these tests fail when one of them changes by accident."""

import json

import msgspec
import pytest

from tabletop.review.saved import SavedEvening
from tests.support.evenings import ROOT

FORMAT_1 = ROOT / "tests/saved_sessions/format-1"
EXPORTS = ("exported.json", "every-field.json", "imported.json", "ringing.json")


def raw(name):
    return json.loads((FORMAT_1 / name).read_text("utf-8"))


@pytest.mark.parametrize("name", EXPORTS)
def test_decoding_and_encoding_gives_the_raw_json(name):
    saved = msgspec.convert(raw(name), SavedEvening, str_keys=True)
    assert json.loads(msgspec.json.encode(saved)) == raw(name)


def test_the_schema_is_the_one_that_was_released():
    assert json.loads(json.dumps(msgspec.json.schema(SavedEvening))) == raw("schema.json")


def test_the_fixtures_give_every_field_a_value_other_than_its_default():
    types = raw("schema.json")["$defs"]
    objects = {name: t["properties"] for name, t in types.items() if "properties" in t}
    unused = {(name, field) for name, fields in objects.items() for field in fields}

    def visit(node):
        if isinstance(node, list):
            for child in node:
                visit(child)
        elif isinstance(node, dict):
            for name, fields in objects.items():
                if fields.keys() == node.keys():
                    used = (f for f in fields if node[f] != fields[f].get("default", {}))
                    unused.difference_update((name, field) for field in used)
            visit(list(node.values()))

    visit([raw(name) for name in EXPORTS])
    assert unused == {("SavedEvening", "format"), ("SavedEvening", "version")}
