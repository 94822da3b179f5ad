name: scalescout
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - gxx=15.3.0
  - gcc=15.3.0
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  # scalescout
  - eigen=3.4.0
  - libboost-devel=1.91.0
  - fmt=12.2.0
  - tomlplusplus=3.3.0
  - nlohmann_json=3.12.0
  - pugixml=1.15
  - re2=2023.03.02  # later versions load dozens of Abseil libraries at every start
  - libunistring=0.9.10
  - zlib=1.3.2
  - plotly=7.1.0  # its plotly.js goes into the reports
  # scalescout-lab
  - libtorch=2.8.0=cpu_generic*
  - hdf5=2.2.0
  - highfive=3.3.0
  - openmpi=5.0.11
  - libxgboost=3.4.2=cpu*
  - libcurl=8.23.0
  # Python package
  - python=3.12
  - pip
  - nanobind=2.12.0
  - scikit-build-core=1.1.1
  # Tests and linters
  - doctest=2.5.2
  - pytest=9.1.1
  - clang-format=22.1.0
  - clang-tools=22.1.0
  - clang-22=22.1.0  # the built-in headers that clang-tidy needs
  - ruff=0.16.9
  - mypy=1.20.0
