"""A bare Flask application that returns the JSON body of each request, under the referee's own gunicorn settings.

A request to it is the baseline request, the unit in which the HTTP benchmark expresses CPU time.
"""

from flask import Flask, jsonify, request

from referee.web.server import create_listener, run_server

app = Flask(__name__)


@app.post("/v1/<name>")
def return_body(name):
    """Parse the request's JSON and serialize it again, whatever the route `name`."""
    return jsonify(request.get_json())


if __name__ == "__main__":
    listener = create_listener("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    run_server(app, listener, workers=1)
