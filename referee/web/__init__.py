"""The HTTP layer: the Flask application, its views and pages, and the servers that run it."""
