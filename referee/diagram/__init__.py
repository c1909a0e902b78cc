"""SVG rendering of a game state and of the events that led to it."""

from referee.diagram.renderer import render_svg

__all__ = ["render_svg"]
