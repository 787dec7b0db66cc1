ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := Scripts
else
PYTHON ?= python3
BIN := bin
endif

# `make play` uses neither find nor touch, which Windows lacks.
files_under = $(foreach path,$(wildcard $1/*),$(or $(call files_under,$(path)),$(path)))
SOURCES := pyproject.toml setup.py $(wildcard src/*.py) $(filter-out %.pyc %/__pycache__,$(call files_under,src/driftboard))

.PHONY: play test lint format benchmark benchmark-environments

# Pass flags on like this: make play ARGS="--host 0.0.0.0"
play: .venv-play/installed
	.venv-play/$(BIN)/driftboard serve $(ARGS)

# The slow tests too: make test ARGS="-m ''"
test: .venv/installed
	@sh scripts/test_tools.sh
	@.venv/$(BIN)/python -m compileall -q src # once, even where Python keeps no bytecode: tests start hundreds of processes
	.venv/$(BIN)/pytest -n 2 --dist worksteal -m "not slow" $(ARGS)

lint: .venv/installed node_modules/.package-lock.json
	.venv/$(BIN)/ruff check .
	.venv/$(BIN)/ruff format --check .
	.venv/$(BIN)/mypy
	.venv/$(BIN)/lint-imports --no-cache
	npm run --silent lint

format: .venv/installed node_modules/.package-lock.json
	.venv/$(BIN)/ruff format .
	npm run --silent format

benchmark: .venv-play/installed
	.venv-play/$(BIN)/pip install --quiet catanatron==3.2.1
	.venv-play/$(BIN)/python benchmarks/speed.py $(ARGS)

# Catanatron's environment pins an old Gymnasium, but runs on ours.
benchmark-environments: .venv-play/installed
	.venv-play/$(BIN)/pip install --quiet catanatron==3.2.1 pettingzoo pygame-ce
	.venv-play/$(BIN)/pip install --quiet --no-deps catanatron-gym==4.0.0
	.venv-play/$(BIN)/python benchmarks/environments.py $(ARGS)

# For players: compiled, if there is a C compiler.
.venv-play/installed: $(SOURCES)
	@echo "Setting up Driftboard. Compiling takes a few minutes, and happens only once."
	$(PYTHON) -m venv .venv-play
	.venv-play/$(BIN)/pip install --quiet ".[lab]"
	@$(PYTHON) -c "open('$@', 'wb').close()"

# For developers: interpreted, so that every edit counts at once.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/$(BIN)/pip install --quiet --editable ".[dev]"
	@$(PYTHON) -c "open('$@', 'wb').close()"

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
