PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test thorough lint browsers bench drill lowest lock

run: $(VENV)/run.installed
	@$(BIN)/python manage.py serve $(ARGS)

# Many tests wait on a server or a browser, so three at once suit even two cores.
test: $(VENV)/dev.installed
	$(BIN)/python -m pytest --numprocesses 3 $(ARGS)
	$(BIN)/python -m tests.support.processes.production --numprocesses 3 $(ARGS)

thorough: $(VENV)/dev.installed
	$(BIN)/python -m pytest --numprocesses 3 -m thorough $(ARGS)

lint: $(VENV)/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry .

# A computer game and a room game in WebKit and in Firefox.
browsers: $(VENV)/dev.installed
	xvfb-run -a $(BIN)/python -m pytest tests/browser/scripts/webkit_and_firefox.py $(ARGS)

bench: $(VENV)/dev.installed
	@$(BIN)/python -m tests.load.bench $(ARGS)

drill: $(VENV)/dev.installed
	@$(BIN)/python -m tests.load.drill $(ARGS)

# Plays on the lowest version of each dependency that pyproject.toml allows. Needs uv.
lowest: $(VENV)/dev.installed
	$(BIN)/python -m pytest tests/piggame/project/lowest_versions.py $(ARGS)

# Re-pins requirements/ from pyproject.toml. Needs uv.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) pyproject.toml -o requirements/run.txt
	$(COMPILE) pyproject.toml --extra postgresql -c requirements/run.txt -o requirements/postgresql.txt
	$(COMPILE) pyproject.toml --extra postgresql --group dev -c requirements/postgresql.txt -o requirements/dev.txt
	$(COMPILE) --group oracle -c requirements/dev.txt -o requirements/oracle.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pig needs Python 3.11 or later: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: requirements/%.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
