PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Passed on to the command, as in: make run ARGS="--target opencl -x"
ARGS ?=
DOWNLOAD = Installing Intel's runtime in $(VENV). The first time, that downloads 480 MB and takes a few minutes.

.PHONY: run test lint nightly benchmark

run: $(VENV)/.runtime
	$(BIN)/ur-conformance run --results results.json $(ARGS)

test: lint
	$(BIN)/pytest tests -q -n auto --dist loadfile $(ARGS)
	$(BIN)/ur-conformance run -q --results $(VENV)/results.json
	@# A gap does not turn a run red, but the simulators must have all that a supported release calls.
	! grep -q '"cause":"gap"' $(VENV)/results.json

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

nightly: $(VENV)/.runtime
	$(BIN)/ur-conformance nightly $(ARGS)

benchmark: $(VENV)/.dev
	for script in benchmarks/*.py; do $(BIN)/python $$script || exit; done

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml | $(BIN)/python
	@echo "$(DOWNLOAD)"
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[runtime]'
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	@echo "$(DOWNLOAD)"
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[runtime,dev]'
	touch $@ $(VENV)/.runtime
