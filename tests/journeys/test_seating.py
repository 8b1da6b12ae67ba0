"""Most journeys seat their players directly. Here they are typed in, for each game."""

import pytest

from tests.support.evenings import LONG_NAMES


@pytest.mark.parametrize(
    "answers",
    [
        {"game": "1", "items": 0, "minutes": "12", "allow": "rg", "last_words": True},
        {"game": "2", "items": "hat, left sock"},
        {"game": "3", "allow": "b"},
    ],
    ids=["poker", "scrabble", "time card"],
)
def test_typed_cards_begin_the_same_evening_as_those_that_other_journeys_are_given(
    open_app, answers
):
    typing = open_app()
    typing.type_in([LONG_NAMES[0], "Bo"], **answers)
    typed = typing.screen, typing.words
    typing.press("Enter")
    players = typing.host.players
    typing.vanish()
    seated = open_app()
    seated.seat([LONG_NAMES[0], "Bo"], **answers)
    assert (seated.screen, seated.words) == typed
    seated.press("Enter")
    assert seated.host.players == players
