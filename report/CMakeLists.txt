scalescout_library(report SOURCES */*.cpp DEPENDS scalescout_study)
include(html/Assets.cmake)
