PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# More workers than a small machine has cores, because the tests of the page and the server often wait.
# Bytecode is kept whatever the environment says, or each of the many processes would compile the project anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder

.PHONY: serve test test-page lint scripts openapi bench fuzz mutate

# The installation builds the YAML cache, and this adds the files that have changed since.
serve: $(VENV)/has-run
	$(BIN)/python -m referee.i18n.yaml_files
	$(BIN)/referee serve $(if $(PORT),--port $(PORT))

test: $(VENV)/has-test
	$(PYTEST) --ignore tests/page

# The browsers take as long as all the other tests together.
test-page: $(VENV)/has-test tests/page/node_modules
	$(PYTEST) tests/page

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint examples/Dockerfile

scripts: tests/page/node_modules
	cd tests/page && npm run --silent lint && npm test

openapi: $(VENV)/has-run
	$(BIN)/python -m referee.contract

bench: $(VENV)/has-test
	$(BIN)/python -m tests.benchmarks

fuzz: $(VENV)/has-test
	$(BIN)/python -m tests.fuzzing --seconds $(or $(SECONDS),600)

mutate: $(VENV)/has-mutate
	$(BIN)/python -m tests.mutation $(if $(SAMPLE),--sample $(SAMPLE))

tests/page/node_modules: tests/page/package.json
	cd tests/page && npm install --no-package-lock --no-audit --no-fund
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# Each target installs only what it needs: has-run the package, and any other has-* that extra too.
.PRECIOUS: $(VENV)/has-%
$(VENV)/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(if $(filter run,$*),,[$*])'
	touch $@
