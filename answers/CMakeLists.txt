# What a report may call. It does not link the fitter.
scalescout_library(results ONLY results/*.cpp DEPENDS scalescout_study)
scalescout_library(answers SOURCES */*.cpp EXCEPT scalescout_results DEPENDS scalescout_results scalescout_modeler)
