# Measurements and formulas, without the fitter. What links only this can neither fit nor predict.
scalescout_library(measurements ONLY data/*.cpp formula.cpp classic/method.cpp DEPENDS scalescout_base Eigen3::Eigen)
scalescout_library(modeler SOURCES */*.cpp EXCEPT scalescout_measurements DEPENDS scalescout_measurements)

# With these, the compiler turns the kernel's selections into vector code, and keeps a block's sums in registers.
set_source_files_properties(search/sweep.cpp deviation/regression.cpp predictive/mixture.cpp predictive/weights.cpp
                            PROPERTIES COMPILE_OPTIONS "-fno-trapping-math;-fpeel-loops")
# The vectors of `ByKind` are only passed to functions that are inlined.
target_compile_options(scalescout_modeler PUBLIC -Wno-psabi)
# New priors then rebuild one small file.
set_source_files_properties(calibration/prior.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Each file NAME.cpp in families/ defines NAME_family(); the table of families is made from the names.
file(GLOB families CONFIGURE_DEPENDS families/*.cpp)
list(TRANSFORM families REPLACE ".*/(.*)\\.cpp$" "\\1_family()")
list(PREPEND families "normal_form_family()")
list(REMOVE_DUPLICATES families)
list(JOIN families ";\nFamily " DECLARATIONS)
list(TRANSFORM families REPLACE "(.*)_family\\(\\)" "named(\\0, \"\\1\")")
list(JOIN families ", " FAMILIES)
configure_file(families/table.cpp.in family_table.cpp @ONLY)
target_sources(scalescout_modeler PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/family_table.cpp)
