PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary

.PHONY: run test bench lint messages docs windows test-windows

run: $(VENV)/.run  ## Open the console; pass options as ARGS="--port /dev/ttyUSB0"
	@$(BIN)/gmkit run $(ARGS)

test: $(VENV)/.dev  ## Run the tests
	$(BIN)/pytest -q -n auto $(ARGS)

# In a venv of its own, with the peers and the extra `speech`.
bench:  ## Measure the speed targets; choose parts as ARGS="status enter"
	@$(MAKE) --silent VENV=$(VENV)/bench $(VENV)/bench/.bench
	@$(VENV)/bench/bin/python -m compileall -q gmkit
	@$(VENV)/bench/bin/python -m tests.bench $(ARGS)

lint: $(VENV)/.dev  ## Check style, types and the import contracts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: $(VENV)/.dev  ## Bring the Russian catalogues up to date with the source
	$(BIN)/python tools/messages.py

docs: $(VENV)/.dev  ## Write the references, and take the pictures with Chromium
	$(BIN)/python docs/generate.py
	$(BIN)/python -m docs.pictures

windows: $(VENV)/.dev  ## Build dist/gmkit-windows.zip; SPEECH=small builds one with that model
	$(BIN)/python -m tools.windows.build $(SPEECH:%=--speech %)

test-windows: windows  ## Run the archive and the tests under Wine; choose as ARGS="tests/cli"
	$(BIN)/python -m tools.windows.wine $(SPEECH:%=--speech) $(ARGS)

# Debian and Ubuntu ship Python without ensurepip, so fall back on uv or the system's pip.
$(VENV)/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gmkit needs Python 3.11 or later / нужен Python 3.11 или новее: make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV) >/dev/null 2>&1 \
	  || uv venv --quiet --clear --seed --python $(PYTHON) $(VENV) 2>/dev/null \
	  || { $(PYTHON) -m venv --clear --without-pip $(VENV) && $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; } \
	  || { echo "Install python3-venv, pip or uv, and try again. / Установите python3-venv, pip или uv и повторите."; exit 1; }
	@touch $@

$(VENV)/.run: pyproject.toml $(VENV)/.made
	@echo "Installing gmkit; this needs the network once. / Устанавливаю gmkit; один раз нужна сеть."
	@$(PIP) --editable .
	@$(BIN)/python -m compileall -q gmkit
	@touch $@

$(VENV)/.dev: pyproject.toml $(VENV)/.made
	$(PIP) --editable '.[dev]'
	@$(BIN)/python -m compileall -q gmkit
	@touch $@ $(VENV)/.run

$(VENV)/.bench: pyproject.toml $(VENV)/.made
	$(PIP) --editable '.[bench]'
	@touch $@
