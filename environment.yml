# The core: all that the program `scalescout` and the C++ library need. scripts/with-env adds the other lists.
name: scalescout
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=15.3.0
  - gcc=15.3.0
  - sysroot_linux-64=2.17  # the oldest glibc that the programs run on
  - cmake=4.4.4
  - ninja=1.13.2
  - eigen=3.4.0
  - libboost-devel=1.91.0
  - fmt=12.2.0
  - tomlplusplus=3.3.0
  - nlohmann_json=3.12.0
  - pugixml=1.15
  - re2=2023.03.02  # later versions load dozens of Abseil libraries at every start
  - libutf8proc=2.11.3
  - zlib=1.3.2
  - plotly=7.1.0  # its plotly.js goes into the reports
  - python=3.12
  - pip
