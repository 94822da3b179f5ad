scalescout_library(cli COLD SOURCES extrap/*.cpp DEPENDS scalescout_api_studies Boost::program_options)
target_compile_definitions(scalescout_cli PRIVATE SCALESCOUT_VERSION="${PROJECT_VERSION}")

foreach(shell bash fish zsh)
    file(READ shells/scalescout.${shell} ${shell}_script)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shells/scalescout.${shell})
endforeach()
configure_file(shells/scripts.cpp.in shell_scripts.cpp @ONLY)
target_sources(scalescout_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shell_scripts.cpp)

add_executable(scalescout programs/main.cpp)
scalescout_configure(scalescout COLD)
target_link_libraries(scalescout PRIVATE scalescout_cli)
if(SCALESCOUT_PORTABLE)
    # With all of libgomp.a inside, the shared one that OpenMP's target names is not needed.
    target_link_options(scalescout PRIVATE -static-libstdc++ -static-libgcc
                        LINKER:--whole-archive,-l:libgomp.a,--no-whole-archive,--as-needed)
    target_link_libraries(scalescout PRIVATE ${CMAKE_DL_LIBS})
endif()
if(SCALESCOUT_LAB)
    add_executable(scalescout-lab programs/lab.cpp)
    scalescout_configure(scalescout-lab COLD)
    target_link_libraries(scalescout-lab PRIVATE scalescout_cli scalescout_api_lab)
endif()
