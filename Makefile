PYTHON ?= python3
VENV_PYTHON := .venv/bin/python
TARGET := $(VENV_PYTHON) -m lpeli.cli._make
# The tests start Python hundreds of times: let it keep its bytecode, and start no threads for numpy.
PYTEST := PYTHONDONTWRITEBYTECODE= OPENBLAS_NUM_THREADS=1 $(VENV_PYTHON) -m pytest \
	-n auto --dist worksteal -q --lcov68k build/coverage.lcov
NPM := cd web && PATH="../.venv/bin:$$PATH" npm

# Each stage of .venv is installed by the first target that needs it.
BUILD := .venv/ready-build
TOOLS := .venv/ready-tools .venv/ready-cpu
CHECKS := .venv/ready-tools .venv/ready-checks

.PHONY: all tools run web picture test coverage mutants dist lint clean debian-packages
.NOTPARALLEL:

all: $(BUILD)
	@$(VENV_PYTHON) build.py

tools: $(BUILD) $(TOOLS) $(CHECKS)

run: $(BUILD)
	@$(VENV_PYTHON) -m lpeli run $(if $(KICKSTART),--kickstart "$(KICKSTART)") $(if $(FLOPPY),--floppy)

web: $(BUILD)
	@$(TARGET) web

picture: $(BUILD) $(TOOLS)
	$(TARGET) picture docs/demo.gif

test: debian-packages tools web/node_modules
	$(PYTEST) $(TESTS)

coverage: debian-packages tools web/node_modules
	$(PYTEST) --ignore tests/emulator $(TESTS)
	@$(TARGET) coverage

mutants: tools
	$(TARGET) mutants "$(ONLY)" $(TESTS)

dist: $(BUILD)
	@$(TARGET) dist dist

lint: $(BUILD) $(CHECKS) web/node_modules
	$(VENV_PYTHON) -m ruff check .
	$(VENV_PYTHON) -m ruff format --check .
	$(VENV_PYTHON) -m mypy
	.venv/bin/lint-imports --no-cache
	$(NPM) run --silent lint

web/node_modules: web/package-lock.json $(CHECKS)
	$(NPM) ci --ignore-scripts --no-audit --no-fund
	@touch $@

clean:
	rm -rf build dist

debian-packages:
	@.ci/debian-packages

.venv/ready-%: requirements.txt pyproject.toml
	@command -v $(PYTHON) >/dev/null || { echo "Python 3.11 or newer is needed: install it"; exit 1; }
	@$(PYTHON) py/setup_venv.py $*
