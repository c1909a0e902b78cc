"""Matches in which bots play the same seeded games, and their statistics. Only the public Python API is used."""
