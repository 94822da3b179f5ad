find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_path(UNISTRING_INCLUDE_DIR uniconv.h REQUIRED)

scalescout_library(study SOURCES */*.cpp DEPENDS scalescout_modeler)
target_include_directories(scalescout_study SYSTEM PRIVATE ${UNISTRING_INCLUDE_DIR})
target_link_libraries(scalescout_study PRIVATE ${UNISTRING_LIBRARY})
