find_package(Boost CONFIG REQUIRED)
# Debian's RE2 comes without a CMake package.
find_path(RE2_INCLUDE_DIR re2/re2.h REQUIRED)
find_library(RE2_LIBRARY re2 REQUIRED)

scalescout_library(runner COLD SOURCES */*.cpp schedulers/*/*.cpp DEPENDS scalescout_agent scalescout_formats)
target_include_directories(scalescout_runner SYSTEM PRIVATE ${RE2_INCLUDE_DIR})
target_link_libraries(scalescout_runner PRIVATE Boost::headers ${RE2_LIBRARY})

# Each file schedulers/NAME.cpp defines NAME_scheduler(); the table of schedulers is made from the names.
file(GLOB sources CONFIGURE_DEPENDS schedulers/*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    string(APPEND DECLARATIONS "Scheduler ${name}_scheduler();\n")
    string(APPEND SCHEDULERS "${name}_scheduler(), ")
endforeach()
configure_file(schedulers/table.cpp.in scheduler_table.cpp @ONLY)
target_sources(scalescout_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/scheduler_table.cpp)
