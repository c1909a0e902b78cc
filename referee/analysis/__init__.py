"""Read-only analysis of a state: odds, per-seat views, routes, and alternatives to a rejected move."""
