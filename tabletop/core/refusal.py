"""The one exception that is meant for a player's eyes."""


class Refusal(ValueError):
    """An action or input that cannot be accepted, with a sentence that says why."""


def require(condition: object, sentence: str) -> None:
    if not condition:
        raise Refusal(sentence)


def quoted(text: str) -> str:
    """Somebody's input, made short and printable enough to stand in a one-line message."""
    shown = "".join(c if c.isprintable() else " " for c in text[:30])
    return f"“{shown}{'…' if len(text) > 30 else ''}”"
