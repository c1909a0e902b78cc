"""The map's palette."""

TEXT = "#1d2935"
MUTED_TEXT = "#526373"
SEA = "#dcebf2"
LAND = "#faf7ee"
PANEL = "#fffdf8"
BORDER = "#c3ced6"
LINK = "#8ba1b1"
# Event marks use colors that no disease has.
ALERT = "#c8400a"
HIGHLIGHT = "#ffc896"
INFECTION_CARD = "#007f96"
SUCCESS = "#0b7a55"


def is_dark(color: str) -> bool:
    """Return whether the luma of `color`, given as #rgb or #rrggbb, is below half of the maximum."""
    digits = color[1:] if len(color) > 4 else "".join(digit * 2 for digit in color[1:])
    red, green, blue = bytes.fromhex(digits)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 128
