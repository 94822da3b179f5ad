# What scalescout-lab needs beyond environment.yml.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch=2.8.0=cpu_generic*
  - hdf5=2.2.0
  - highfive=3.3.0
  - openmpi=5.0.11
  - libxgboost=3.4.2=cpu*
  - libcurl=8.23.0
