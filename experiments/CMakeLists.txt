find_package(CURL REQUIRED)

# strategies/ compiles it, for the Python module as well.
set_source_files_properties(statistics.cpp PROPERTIES HEADER_FILE_ONLY ON)
scalescout_library(experiments SOURCES strategies/lab/*.cpp search/*.cpp classify/*.cpp llm/*.cpp
                   DEPENDS scalescout_strategies scalescout_learners scalescout_training scalescout_runner)
target_link_libraries(scalescout_experiments PRIVATE Boost::headers CURL::libcurl nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX)
