PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo serve page page-test test gates lint bench dist dist-test install install-models

demo: .venv/installed
	@$(BIN)/glassbox demo

# Without Node.js the service still runs, and its page says how to get the rest.
serve: .venv/installed $(if $(shell command -v npm),page)
	@$(BIN)/glassbox serve --demo

page: glassbox/api/page/index.html

page-test: page .venv/installed-portfolio
	cd web-ui && npm run check && npm run e2e

# A worker has a core, so torch gets one thread in each: two that share a core mostly wait for one another.
test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --durations 15

gates: .venv/installed
	@$(BIN)/python verify_gates.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv-bench/installed
	@.venv-bench/bin/python -m benchmarks

dist: .venv/installed-dev
	$(BIN)/python -m build

# This installs the last commit, not the working tree. FROM=wheel, sdist or git tries that way alone.
dist-test: .venv/installed-dev
	$(BIN)/python -m pytest .ci/installed.py -k '$(FROM)'

install: .venv/installed

# After this, `make test` also runs the tests that need a model.
install-models: .venv/installed-models

web-ui/node_modules/.package-lock.json: web-ui/package-lock.json
	cd web-ui && npm ci --ignore-scripts --no-audit --no-fund

PAGE_SOURCES := web-ui/index.html web-ui/vite.config.ts $(shell find web-ui/public web-ui/src -type f)

glassbox/api/page/index.html: web-ui/node_modules/.package-lock.json $(PAGE_SOURCES)
	cd web-ui && npm run build

%/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "GlassBox needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $*

# Without this, make would delete the interpreter as an intermediate file.
.PRECIOUS: %/bin/python

PIP = $(@D)/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
INSTALL = $(PIP) -e
# By itself and by exact version, so that pip takes a CPU build where one is on offer.
INSTALL_TORCH = $(PIP) torch==2.13.0

.venv/installed: pyproject.toml constraints.txt | .venv/bin/python
	$(INSTALL) .
	@touch $@

.venv/installed-dev .venv/installed-portfolio: .venv/installed-%: pyproject.toml constraints.txt | .venv/bin/python
	$(INSTALL) '.[$*]'
	@touch $@ .venv/installed

.venv/installed-models: pyproject.toml constraints.txt | .venv/bin/python
	$(INSTALL_TORCH)
	$(INSTALL) '.[dev-models]'
	@touch $@ .venv/installed-dev .venv/installed

# The peers are large, so they get an environment of their own.
.venv-bench/installed: pyproject.toml constraints.txt | .venv-bench/bin/python
	$(INSTALL_TORCH)
	$(INSTALL) '.[bench]'
	@touch $@
