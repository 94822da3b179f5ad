find_package(Boost CONFIG REQUIRED)
find_package(CURL REQUIRED)
find_package(nlohmann_json REQUIRED)

scalescout_library(experiments SOURCES strategies/*.cpp search/*.cpp classify/*.cpp llm/*.cpp
                   DEPENDS scalescout_learners scalescout_training scalescout_runner scalescout_report)
target_link_libraries(scalescout_experiments PRIVATE Boost::headers CURL::libcurl nlohmann_json::nlohmann_json OpenMP::OpenMP_CXX)
