scalescout_library(agent SOURCES state/*.cpp strategies/*.cpp strategies/baselines/*.cpp policy/*.cpp
                   DEPENDS scalescout_study scalescout_modeler)

# The shipped policy is an ordinary policy file, compiled in as a string.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS policy/general.policy)
file(READ policy/general.policy policy)
file(CONFIGURE OUTPUT generated/shipped_policy.inc CONTENT "R\"policy(@policy@)policy\"\n" @ONLY)
target_include_directories(scalescout_agent PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
# New weights then rebuild one small file.
set_source_files_properties(policy/shipped_policy.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
