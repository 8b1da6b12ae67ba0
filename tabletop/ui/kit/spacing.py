"""Distances, in the units of a 1280×720 page."""

TIGHT = 4
NEAR = 8
GAP = 12
WIDE = 18
# Between a panel's edge and what is in it.
PAD = 22
ROOMY = 30

ROW_H = 48
# A field that is the one thing on its screen to fill in.
FIELD_H = 62
BADGE = 28

CONTROL_RADIUS = 12
PANEL_RADIUS = 16
STAGE_RADIUS = 30
