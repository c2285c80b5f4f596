# Every target installs what it needs into .venv first. Needs Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
GAME ?= rr
PORT ?= 8000
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test serve lint bench

demo: $(VENV)/.installed
	$(BIN)/nlgm demo $(GAME) --out out

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 $(ARGS)

serve: $(VENV)/.installed
	$(BIN)/nlgm serve --port $(PORT)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

# On pip, not on the folder: a creation that failed halfway must be made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "nlgm needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	@echo "Installing nlgm into $(VENV); the first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	@echo "Installing nlgm and its test tools into $(VENV); the first time takes a few minutes."
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.installed
