"""What every game shares: players, steps, refusals, durations and text."""
