# Every target sets up what it needs: see scripts/with-env.

RUN := scripts/with-env
JOBS ?= 2
# One unit per folder builds in a third of the time. UNITY=OFF suits editing, as it rebuilds single files.
UNITY ?= ON
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 120
CONFIGURE := -DCMAKE_UNITY_BUILD=$(UNITY) -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 $(CMAKE_FLAGS)

.NOTPARALLEL:
.PHONY: build configure demo test test-sanitize test-slurm test-packaging test-tools test-sources fuzz lint format clean

build: configure
	$(RUN) cmake --build --preset release -j $(JOBS)

configure:
	$(RUN) sh -c 'cmake --preset release -DSCALESCOUT_PYTHON=ON $$SCALESCOUT_CMAKE_FLAGS "$$@"' - $(CONFIGURE)

demo: configure
	$(RUN) cmake --build --preset release -j $(JOBS) --target scalescout
	$(RUN) examples/demo.sh

test: build test-tools
	$(RUN) ctest --preset release -j $(JOBS)
	$(RUN) pytest

test-sanitize:
	$(RUN) cmake --preset sanitize $(CONFIGURE)
	$(RUN) cmake --build --preset sanitize -j $(JOBS)
	$(RUN) ctest --preset sanitize -j $(JOBS)

fuzz:
	$(RUN) scripts/fuzz $(FUZZ_SECONDS) $(JOBS)

test-slurm: build
	-scripts/install-debian tests/slurm/packages.txt
	$(RUN) tests/slurm/run.sh

test-packaging: build
	$(RUN) pytest -m packaging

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
	rm -rf build build-sanitize build-fuzz
