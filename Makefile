PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint gallery benchmark pango

demo: $(VENV)/.ready pango
	$(BIN)/sheetgen demo

test: $(VENV)/.ready pango
	$(BIN)/pytest -n auto

lint: $(VENV)/.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gallery: $(VENV)/.ready pango
	$(BIN)/python scripts/gallery.py
	$(BIN)/python scripts/rulings.py

benchmark: $(VENV)/.ready pango
	$(BIN)/python benchmarks/run.py

pango: $(VENV)/.ready
	@sh scripts/install-pango.sh $(BIN)/python

$(VENV)/.ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[test,lint]'
	touch $@
