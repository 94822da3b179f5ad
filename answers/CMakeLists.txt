scalescout_library(answers SOURCES */*.cpp DEPENDS scalescout_study)
