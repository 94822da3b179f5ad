scalescout_library(modeler SOURCES */*.cpp DEPENDS Eigen3::Eigen OpenMP::OpenMP_CXX fmt::fmt)

# With these, the compiler turns the kernel's selections into vector code, and keeps a block's sums in registers.
set_source_files_properties(sweep.cpp PROPERTIES COMPILE_OPTIONS "-fno-trapping-math;-fpeel-loops")
