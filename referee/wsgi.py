"""The WSGI entry point, for any server: `referee.wsgi:app`."""

from referee.web.app import create_app

app = create_app()
