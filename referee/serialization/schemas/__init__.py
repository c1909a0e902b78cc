"""The marshmallow schemas of requests and responses, in one module for each group of operations."""
