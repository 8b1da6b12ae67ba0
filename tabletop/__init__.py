"""A desktop companion for Tickle Poker and Strip Scrabble."""

__version__ = "1.0.0"

# The arguments with which the app starts its own processes. They are internal.
AS_SENTRY = "--as-sentry"
CALLED_BY_SENTRY = "--called-by-sentry"
