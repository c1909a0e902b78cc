"""The Python API: the same rules as the HTTP routes, called in process. Import its names from `referee`."""
