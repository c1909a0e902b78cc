"""The build of openapi.yaml from `sources/`, each pack's schemas.yaml and the content registry.

Run `python -m referee.contract` after changing any of them. The server reads only the built document.
"""
