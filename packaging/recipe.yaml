# Both programs, the C++ library and the Python package.
package:
  name: scalescout
  version: 0.1.0

source:
  path: ..

build:
  script:
    - >-
      cmake -S . -B build -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=$PREFIX -DPython_EXECUTABLE=$PYTHON
      -DSCALESCOUT_PYTHON=ON -DSCALESCOUT_TESTS=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    - cmake --build build -j $CPU_COUNT
    - cmake --install build --strip
    - cp -rL build/python/scalescout $SP_DIR

requirements:
  build:
    - gxx_${{ target_platform }} 15.*
    - gcc_${{ target_platform }} 15.*
    - sysroot_${{ target_platform }} 2.28.*
    - cmake >=3.25
    - ninja
  host:
    - eigen 3.4.*
    - fmt 12.*
    - hdf5 2.2.*
    - highfive 3.*
    - libboost-devel 1.91.*
    - libcurl
    - libtorch 2.8.* cpu_generic*
    - libutf8proc 2.11.*
    - libxgboost 3.4.* cpu*
    - nanobind 2.12.*
    - nlohmann_json 3.*
    - openmpi 5.*
    - plotly 7.1.0.*
    - pugixml 1.15.*
    - python 3.12.*
    - re2 2023.03.02.*
    - tomlplusplus 3.3.*
    - zlib
  run:
    - libtorch 2.8.* cpu_generic*
    - libxgboost 3.4.* cpu*
    - numpy >=1.23
    - python

tests:
  - script:
      - scalescout fit examples/solver.csv --at p=1024,n=9000
      - scalescout bench --help
    files:
      source:
        - examples/solver.csv
  - python:
      imports:
        - scalescout
      pip_check: false

about:
  summary: Performance models with intervals from a few runs, and a planner that picks those runs
  license: BSD-3-Clause
  license_file: LICENSE
