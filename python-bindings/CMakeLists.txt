find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(scalescout_python STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN scalescout ${sources})
scalescout_configure(scalescout_python COLD)
target_compile_definitions(scalescout_python PRIVATE SCALESCOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(scalescout_python PRIVATE scalescout_api_bench)
# Other modules in the process may bring their own fmt or Eigen.
target_link_options(scalescout_python PRIVATE LINKER:--exclude-libs,ALL
                    $<$<BOOL:${SCALESCOUT_PORTABLE}>:-static-libstdc++>)

# With build/python on PYTHONPATH, the package works without an install.
set(package ${PROJECT_BINARY_DIR}/python/scalescout)
set_target_properties(scalescout_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} UNITY_BUILD ON)
file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS scalescout/*)
list(FILTER modules EXCLUDE REGEX __pycache__)
foreach(module IN LISTS modules)
    cmake_path(GET module FILENAME name)
    file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
    install(TARGETS scalescout_python LIBRARY DESTINATION scalescout COMPONENT wheel)
    # The program itself and no Python launcher, so that it still starts in milliseconds.
    install(TARGETS scalescout RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
endif()
