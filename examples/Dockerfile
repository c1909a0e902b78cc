# Build from the repository's root: docker build --file examples/Dockerfile --tag pandemic-referee .
FROM python:3.15-slim

WORKDIR /usr/src/referee
COPY pyproject.toml README.md openapi.yaml ./
COPY .ci/build_hook.py .ci/
COPY referee ./referee
RUN ["python", "-m", "pip", "install", "--no-cache-dir", "."]

# The server writes no file, so this user owns none. A numeric ID lets an orchestrator verify that it is not root.
USER 65534:65534
WORKDIR /
ENV REFEREE_HOST=0.0.0.0
EXPOSE 8000

# The image has no curl. The port is chosen as `referee serve` chooses it.
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["python", "-c", "import http.client, os, sys; \
connection = http.client.HTTPConnection('127.0.0.1', int(os.getenv('REFEREE_PORT') or os.getenv('PORT') or 8000)); \
connection.request('GET', '/healthz'); \
sys.exit(connection.getresponse().status != 200)"]

ENTRYPOINT ["referee"]
CMD ["serve"]
