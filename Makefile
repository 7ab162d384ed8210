# Needs only Python 3.11 or later. Each target installs what it needs into .venv, once.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet

.PHONY: run test lint bench screenshots clean

run: .venv/has-game
	@$(BIN)/mineswooper $(ARGS)

test: .venv/has-test
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-test
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: .venv/has-game
	$(BIN)/python scripts/screenshots.py

clean:
	rm -rf .venv build dist src/*.egg-info src/mineswooper/solver/_kernel.*.*

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Mineswooper needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml setup.py $(wildcard src/mineswooper/*/kernel/*.py) | $(BIN)/pip
	@echo "Installing Mineswooper into .venv. This happens once, and takes a minute or two."
	@$(PIP) --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/has-%: .venv/has-game
	@echo "Installing what 'make $*' needs."
	@$(PIP) --editable '.[$*]'
	@touch $@
