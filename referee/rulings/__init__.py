"""The catalog of rulings, their examples, their citation in verdicts, and their search."""
