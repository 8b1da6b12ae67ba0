"""The system's own sound controls, which the alarm overrides and then puts back."""
