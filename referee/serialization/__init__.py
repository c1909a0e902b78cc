"""Conversion between JSON and objects: parsing, validation, marshmallow schemas and problem details."""
