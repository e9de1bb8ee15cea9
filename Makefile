PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint pictures translations gallery benchmark pango

demo: pango
	@$(BIN)/sheetgen demo
	@echo "Done. Make your own with: $(BIN)/sheetgen serve"

test: pango $(VENV)/.ready
	$(BIN)/pytest -n auto --dist worksteal --slow $(or $(GAME),odd-cats)

lint: $(VENV)/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pictures: pango $(VENV)/.ready
	$(BIN)/python -m tests.pictures.renew $(GAME)

translations: $(VENV)/.ready
	$(BIN)/python -m scripts.translations $(DOMAIN)

gallery: pango $(VENV)/.ready
	$(BIN)/python scripts/gallery.py
	$(BIN)/python scripts/rulings.py

benchmark: pango $(VENV)/.ready
	$(BIN)/python benchmarks/everyday.py $(BESIDE)
	$(BIN)/python benchmarks/run.py

pango: $(BIN)/sheetgen
	@sh scripts/install-pango.sh $(BIN)/python

$(BIN)/sheetgen: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("sheetgen needs Python 3.11 or later. Name one, as in: make demo PYTHON=python3.12")'
	@echo "Installing sheetgen in $(VENV). This happens once, and takes about a minute."
	@$(PYTHON) -m venv $(VENV)
	@$(PIP) --editable .
	@$(BIN)/python -m compileall -q sheetgen
	@touch $@

$(VENV)/.ready: pyproject.toml | $(BIN)/sheetgen
	@echo "Installing the tools for tests and checks."
	@$(PIP) --editable '.[test,lint]'
	@touch $@
