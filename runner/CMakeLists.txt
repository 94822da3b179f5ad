scalescout_library(runner COLD SOURCES */*.cpp schedulers/*/*.cpp DEPENDS scalescout_agent scalescout_formats)
# Later versions of Boost.Regex are all headers.
target_link_libraries(scalescout_runner PRIVATE Boost::headers $<$<VERSION_LESS:${Boost_VERSION},1.76>:Boost::regex>)

# Each file schedulers/NAME.cpp defines NAME_scheduler(); the table of schedulers is made from the names.
file(GLOB sources CONFIGURE_DEPENDS schedulers/*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    string(APPEND DECLARATIONS "Scheduler ${name}_scheduler();\n")
    string(APPEND SCHEDULERS "${name}_scheduler(), ")
endforeach()
configure_file(schedulers/table.cpp.in scheduler_table.cpp @ONLY)
target_sources(scalescout_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/scheduler_table.cpp)
