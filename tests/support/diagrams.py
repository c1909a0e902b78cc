"""Queries on a parsed SVG map, and builders for the positions that diagram tests render."""

from collections import Counter


def find_elements(root, attribute, value=None):
    """Return the descendants of `root` that have `attribute`, equal to `value` if that is given."""
    return root.findall(f".//*[@{attribute}]" if value is None else f".//*[@{attribute}='{value}']")


def get_text(element):
    """Return the concatenated text content of `element`."""
    return "".join(element.itertext())


def count_cubes(svg):
    """Count the cubes in `svg` by city and CSS class."""
    rows = find_elements(svg, "class", "cubes")
    return Counter((row.get("data-at"), cube.get("class")) for row in rows for cube in row)


def list_arrows(svg, mark_type):
    """Return the sorted (origin, destination) pairs of the arrows of `mark_type` in `svg`."""
    return sorted((mark.get("data-from"), mark.get("data-to")) for mark in find_elements(svg, "data-mark", mark_type))


def list_marked_cities(svg, mark_type):
    """Return the cities that have a mark of `mark_type` in `svg`."""
    return [mark.get("data-at") for mark in find_elements(svg, "data-mark", mark_type)]


def build_players(**cities_by_role):
    """Return a position's `players` for `cities_by_role`."""
    return [{"role": role, "city": city} for role, city in cities_by_role.items()]


def build_infection(city, **position):
    """Return `position` in the infect phase, and the move that infects `city`."""
    return {"turn": {"phase": "infect"}, **position}, {"type": "infect", "city": city}
