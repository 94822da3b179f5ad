scalescout_library(base DEPENDS OpenMP::OpenMP_CXX ${fmt_target})
target_link_libraries(scalescout_base PRIVATE utf8proc::utf8proc)
