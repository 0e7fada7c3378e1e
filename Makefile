PYTHON ?= python3
BIN := .venv/bin
# The full card file, for the tests that need it, the benchmark and the starter set.
CARDS := $(or $(MTGASP_CARDS),$(wildcard ../shared/data/cards.jsonl.gz))

.PHONY: demo test lint bench starter generated install

demo: export MTGASP_CARDS :=
demo: .venv/installed
	$(BIN)/mtgasp plays examples/positions/plays.yaml
	$(BIN)/mtgasp mana examples/positions/mana.yaml
	$(BIN)/mtgasp outcomes examples/positions/outcomes.yaml
	$(BIN)/mtgasp verify examples

test: .venv/installed-dev
	MTGASP_CARDS="$(CARDS)" $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-bench
	MTGASP_CARDS="$(CARDS)" $(BIN)/python -m benchmarks.run

starter: .venv/installed
	MTGASP_CARDS="$(CARDS)" $(BIN)/python -m mtgasp.cards.make_starter

# The rulebook is expected beside the card file.
generated: starter
	$(BIN)/python tests/rules_table.py "$(dir $(CARDS))rules.txt"

install: .venv/installed-dev

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch .venv/installed $@
