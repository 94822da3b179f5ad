scalescout_library(study SOURCES */*.cpp DEPENDS scalescout_modeler)
target_link_libraries(scalescout_study PRIVATE unistring::unistring)
