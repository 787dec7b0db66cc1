PYTHON ?= python3
SOURCES := pyproject.toml setup.py $(shell find src/driftboard -type f -not -name '*.pyc')

.PHONY: play test lint format benchmark

# Pass flags on like this: make play ARGS="--host 0.0.0.0"
play: .venv-play/installed
	.venv-play/bin/driftboard serve $(ARGS)

# The slow tests too: make test ARGS="-m ''"
test: .venv/installed
	@sh scripts/test_tools.sh
	.venv/bin/pytest -n 2 --dist worksteal -m "not slow" $(ARGS)

lint: .venv/installed node_modules/.package-lock.json
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache
	npm run --silent lint

format: .venv/installed node_modules/.package-lock.json
	.venv/bin/ruff format .
	npm run --silent format

benchmark: .venv-play/installed
	.venv-play/bin/pip install --quiet catanatron==3.2.1
	.venv-play/bin/python benchmarks/speed.py $(ARGS)

# For players: compiled, if there is a C compiler.
.venv-play/installed: $(SOURCES)
	@echo "Setting up Driftboard. Compiling takes a few minutes, and happens only once."
	$(PYTHON) -m venv .venv-play
	.venv-play/bin/pip install --quiet ".[lab]"
	@touch $@

# For developers: interpreted, so that every edit counts at once.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --editable ".[dev]"
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
