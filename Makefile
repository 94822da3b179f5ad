# Every target sets up what it needs: see scripts/with-env.

RUN := scripts/with-env
JOBS ?= 2
# One unit per folder builds in a third of the time. UNITY=OFF suits editing, as it rebuilds single files.
UNITY ?= ON
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 120
CONFIGURE := -DCMAKE_UNITY_BUILD=$(UNITY) -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 $(CMAKE_FLAGS)

.NOTPARALLEL:
.PHONY: build configure core lab demo dist conda test test-sanitize test-slurm test-packaging test-tools test-sources
.PHONY: fuzz lint format clean

# Takes the part of the environment, and whether to build the lab, and the Python module and the tests.
configure_with = $(RUN) $(1) sh -c 'cmake --preset release --log-level=WARNING "$$@" $$SCALESCOUT_CMAKE_FLAGS' - \
	-DSCALESCOUT_LAB=$(2) -DSCALESCOUT_PYTHON=$(3) -DSCALESCOUT_TESTS=$(3) $(CONFIGURE)

build: configure
	$(RUN) cmake --build --preset release -j $(JOBS)

configure:
	$(call configure_with,,ON,ON)

core:
	$(call configure_with,--core,OFF,OFF)
	$(RUN) --core cmake --build --preset release -j $(JOBS)

lab:
	$(call configure_with,--lab,ON,OFF)
	$(RUN) --lab cmake --build --preset release -j $(JOBS)

demo: core
	@$(RUN) --core examples/demo.sh

# It has an environment of its own, since the lab's brings another OpenMP runtime.
dist:
	SCALESCOUT_ENV=$(CURDIR)/build-dist/env $(RUN) --core packaging/dist $(JOBS)

conda:
	packaging/conda $(JOBS)

test: build test-tools
	$(RUN) ctest --preset release -j $(JOBS)
	$(RUN) pytest --numprocesses $(JOBS) --dist worksteal

test-sanitize:
	$(RUN) cmake --preset sanitize $(CONFIGURE)
	$(RUN) cmake --build --preset sanitize -j $(JOBS)
	$(RUN) ctest --preset sanitize -j $(JOBS)

fuzz:
	$(RUN) scripts/fuzz $(FUZZ_SECONDS) $(JOBS)

test-slurm: build
	-scripts/install-debian tests/slurm/packages.txt
	$(RUN) tests/slurm/run.sh

test-packaging:
	$(RUN) pytest -m packaging tests/packaging

# Tests skip, with a reason, where one of these programs is missing. Extra-P is the peer of the tests on ../shared.
test-tools:
	-scripts/install-debian test-packages.txt
	-test ! -d ../shared || $(RUN) sh -c 'command -v "$$EXTRAP" || \
		{ peer=$${EXTRAP%/bin/extrap}; python -m venv "$$peer" && "$$peer/bin/pip" install --quiet extrap==4.2.5; }'

# The unity build would hide a missing include.
test-sources: configure
	$(RUN) python scripts/check_structure.py sources --jobs $(JOBS)

lint: configure
	$(RUN) scripts/lint $(JOBS)

format:
	$(RUN) sh -c 'git ls-files -z "*.cpp" "*.hpp" "*.c" | xargs -0 clang-format -i && ruff format'

clean:
	rm -rf build build-sanitize build-fuzz build-dist build-conda dist
