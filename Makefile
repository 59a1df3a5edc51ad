# Each target sets up what it needs in .venv.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test smoke check install-test bench soak pictures

# Hosts on Discord if there is a token, and starts the demo if not.
run: .venv/installed-demo | .env
	@exec $(BIN)/dni launch

# It will hold the token, so only its owner may read it.
.env:
	@umask 077 && cat .env.example > $@

# More workers than two cores have, because the tests of real processes often wait.
test: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses 3 --dist worksteal $(ARGS)

# The slow checks: short runs of the benchmark and the soak, many simulated games, and the demo in a browser.
smoke: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m smoke tests/load tests/game tests/demo $(ARGS)

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/dni languages

# Installs the wheel, the last commit and the lowest versions outside the checkout, and plays a turn with each.
install-test: .venv/installed-dev
	$(BIN)/python -m pytest -m install tests/install

bench: .venv/installed-dev
	$(BIN)/python -m tests.load.bench $(ARGS)

soak: .venv/installed-dev
	$(BIN)/python -m tests.load.soak $(ARGS)

# Rebuilds the art from its sources, then the contact sheet and the pictures in the docs.
pictures: .venv/installed-dev
	$(BIN)/python -m rendering.artwork
	$(BIN)/python -m tests.rendering.sheet
	$(BIN)/python -m tests.demo.screenshots

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv; the first time takes a minute."
	@$(INSTALL) --editable '.[$*]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or newer is needed. Name one, as in: make PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv
