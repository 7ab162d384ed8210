# Needs Python 3.11 or later, and for the page Node too. Each target installs what it needs, once.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet

.PHONY: run test lint install-checks bench screenshots train-reader train-bot site web test-web lint-web bench-web clean
.PRECIOUS: .venv/has-%

run: .venv/has-game
	@$(BIN)/mineswooper $(ARGS)

test: .venv/has-test
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each install compiles the kernel again, so this gets what all the checks need in one.
install-checks: | $(BIN)/pip
	$(PIP) --editable '.[lint,test,test-web]'
	@$(BIN)/python -m compileall -q src
	@touch $(addprefix .venv/has-,game lint test site test-web)

bench: .venv/has-test
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: site .venv/has-test-web
	$(BIN)/python -m scripts.screenshots
	$(BIN)/python -m scripts.phone_picture

train-reader: .venv/has-train
	$(BIN)/python -m training.reader patches
	$(BIN)/python -m training.reader text

train-bot: .venv/has-game
	$(BIN)/python -m training.bot $(ARGS)

site: web/node_modules/.installed .venv/has-site
	@$(BIN)/python -m web.builder

web: site
	@$(BIN)/python -m web.serving $(ARGS)

test-web: site .venv/has-test-web
	$(BIN)/python -m pytest web/tests $(ARGS)

lint-web: web/node_modules/.installed
	cd web && npm run --silent lint

bench-web: site .venv/has-test-web
	$(BIN)/python -m benchmarks browser

clean:
	rm -rf web/node_modules .venv build dist src/*.egg-info src/mineswooper/solver/_kernel.*.*

web/node_modules/.installed: web/package.json
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)' 2>/dev/null \
		&& command -v npm >/dev/null \
		|| { echo "The page needs Node.js 20.19 or later, with npm. 'make run' needs only Python." >&2; exit 1; }
	cd web && npm install --loglevel error
	@touch $@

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
