# Also part of the Python module, so it needs neither libtorch nor HDF5. What does is in lab/, built one folder up.
scalescout_library(strategies COLD SOURCES ../statistics.cpp DEPENDS scalescout_agent scalescout_synth_files scalescout_answers scalescout_report)
target_link_libraries(scalescout_strategies PRIVATE Boost::headers)
