scalescout_library(report SOURCES */*.cpp DEPENDS scalescout_answers)
include(html/Assets.cmake)
