"""The screens of Tickle Poker."""
