"""`tabletop word`."""

import json
from collections.abc import Sequence

from tabletop.core.refusal import quoted, require
from tabletop.storage.files import data_folder
from tabletop.storage.preferences import load_preferences
from tabletop.storage.wordlists import WordLists
from tabletop.words.tiles import tile_set


def look_up(typed: Sequence[str], as_json: bool) -> int:
    words = [tile_set("english").spell(word.strip()) for word in typed]
    for word, given in zip(words, typed, strict=True):
        require(word.isalpha(), f"{quoted(given)} is not a word: use letters only.")
    house = load_preferences(data_folder()).house_words.get("english", ())
    unknown, judge = WordLists(data_folder()).look_up(words, "english", house)
    if as_json:
        print(json.dumps({word: word not in unknown for word in words}))
        return 0
    for word in words:
        print(f"{word} is {'not ' if word in unknown else ''}in {judge}.")
    return 0
