"""The form on which a player sets their limits. On screen it is called their card."""
