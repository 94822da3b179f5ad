scalescout_library(synth DEPENDS scalescout_study scalescout_modeler)
target_link_libraries(scalescout_synth PRIVATE re2::re2)
