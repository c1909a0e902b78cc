"""One function for each operation, shared by the HTTP routes, the command line and the Python API."""
