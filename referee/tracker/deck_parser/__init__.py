"""Parsing of an infection deck that was typed, or copied from a spreadsheet. Ambiguous input is reported."""
