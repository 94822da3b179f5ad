# What the Python module, the tests and the linters need beyond environment-lab.yml.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nanobind=2.12.0
  - ccache=4.14
  - doctest=2.5.2
  - pytest=9.1.1
  - clang-format=22.1.0
  - clang-tools=22.1.0
  - clang-22=22.1.0  # the built-in headers that clang-tidy needs
  - ruff=0.16.9
  - mypy=1.20.0
