"""One module for each role, with everything that the role changes."""
