scalescout_library(report SOURCES */*.cpp DEPENDS scalescout_results)
include(html/Assets.cmake)
