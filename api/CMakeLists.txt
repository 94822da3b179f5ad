# The calls of the installed headers.
scalescout_library(installed COLD ONLY planning.cpp saved/*.cpp DEPENDS scalescout_agent scalescout_formats)
scalescout_library(api COLD SOURCES options/*.cpp questions/*.cpp extrap/*.cpp EXCEPT scalescout_installed
                   DEPENDS scalescout_installed scalescout_answers scalescout_report)
# Apart, so that the Python module has no runner.
scalescout_library(api_studies COLD ONLY studies/*.cpp DEPENDS scalescout_api scalescout_runner)
scalescout_library(api_bench COLD ONLY bench/*.cpp DEPENDS scalescout_api scalescout_strategies)
if(SCALESCOUT_LAB)
    scalescout_library(api_lab COLD ONLY lab/*.cpp
                       DEPENDS scalescout_api_bench scalescout_experiments scalescout_transfer scalescout_calibration)
endif()

# Each file questions/NAME.cpp defines NAME_command(); the table of questions is made from the names.
file(GLOB questions CONFIGURE_DEPENDS questions/*.cpp)
list(TRANSFORM questions REPLACE ".*/(.*)\\.cpp$" "\\1_command()")
list(JOIN questions ", " QUESTIONS)
list(JOIN questions ";\nCommand " DECLARATIONS)
configure_file(questions/table.cpp.in question_table.cpp @ONLY)
target_sources(scalescout_api PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/question_table.cpp)
