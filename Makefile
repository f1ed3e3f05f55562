# Every target sets up what it needs in .venv. Extra arguments go in ARGS: make ARGS="--paper letter"
PYTHON ?= python3
BIN := .venv/bin
REVEL := $(BIN)/revel

.PHONY: build validate watch release quick test lint bench clean help

build: .venv/.run ## Prove the cards and write the games to output/
	$(REVEL) build $(ARGS)

validate: .venv/.run ## Prove every card, and draw nothing
	$(REVEL) validate $(ARGS)

watch: .venv/.run ## Preview in a browser, rebuilt on every save
	$(REVEL) watch $(ARGS)

release: .venv/.run ## Build all that is shipped, preflight it and pack the archives
	$(REVEL) release $(ARGS)

quick: .venv/.test ## Run the quick tests, for use between edits
	$(BIN)/python -m pytest -n auto --dist loadfile -m "not slow" $(ARGS)

test: .venv/.test ## Run all the tests
	$(BIN)/python -m pytest -n auto --dist loadfile $(ARGS)

lint: .venv/.lint ## Run ruff and mypy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy

bench: .venv/.bench ## Measure speed against a baseline, as ratios
	$(BIN)/python -m tests.bench $(ARGS)

clean: ## Empty output/ and remove the caches; .venv stays
	[ ! -d output ] || find output -mindepth 1 ! -name .gitkeep -delete
	rm -rf dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
	find generator tests -name __pycache__ -prune -exec rm -rf {} +

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "  make %-9s %s\n", $$1, $$2}' Makefile

# A virtual environment holds absolute paths, so it is set up again if the checkout has moved.
ifneq ($(shell cat .venv/.run 2>/dev/null),$(shell pwd -P))
.PHONY: .venv/.run
endif

.venv/.run: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name it: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@$(BIN)/python -m compileall -q generator
	@pwd -P > $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: .venv/.run
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@
