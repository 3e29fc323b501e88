# Each target sets up what it needs in .venv. Only Python 3.11 or newer is assumed.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
LOWEST_TESTS := $(addprefix tests/bot/,end_to_end/test_whole_games.py end_to_end/test_process.py test_config.py cli)

# Without cached bytecode, each of the many processes that the tests start compiles the whole bot.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo run test lint lowest screenshots

demo: .venv/has-demo
	$(BIN)/handfoot demo

run: .venv/has-bot
	$(BIN)/handfoot run

test: .venv/has-dev
	$(BIN)/python -m pytest -q -n auto

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Installs the lowest versions that pyproject.toml allows, apart from .venv, and plays on them.
lowest: .venv/has-uv
	$(BIN)/uv venv --quiet --clear --python $(PYTHON) build/lowest
	$(BIN)/uv pip install --python build/lowest --resolution lowest-direct -e '.[dev]'
	$(BIN:.venv/%=build/lowest/%)/python -m pytest -q $(LOWEST_TESTS)

screenshots: .venv/has-dev .venv/has-screenshots
	$(BIN)/python -m tests.screenshots build/screenshots
	cp $(addprefix build/screenshots/,$(notdir $(wildcard docs/images/*.png))) docs/images

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "handfoot needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/has-bot: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(INSTALL) -e .
	@touch $@

.venv/has-uv: .venv/pyvenv.cfg constraints.txt
	$(INSTALL) uv
	@touch $@

# uv is five times as quick as pip. A host's install stays with pip.
.venv/has-dev: .venv/has-uv pyproject.toml constraints.txt
	$(BIN)/uv pip install --quiet --python .venv -c constraints.txt -e '.[dev]'
	@touch $@

.venv/has-%: .venv/pyvenv.cfg pyproject.toml constraints.txt
	$(INSTALL) -e '.[$*]'
	@touch $@
