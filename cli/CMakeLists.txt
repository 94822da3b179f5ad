scalescout_library(cli COLD SOURCES options/*.cpp extrap/*.cpp studies/*.cpp
                   DEPENDS scalescout_runner scalescout_report scalescout_synth Boost::program_options)
target_compile_definitions(scalescout_cli PRIVATE SCALESCOUT_VERSION="${PROJECT_VERSION}")

foreach(shell bash fish zsh)
    file(READ shells/scalescout.${shell} ${shell}_script)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shells/scalescout.${shell})
endforeach()
configure_file(shells/scripts.cpp.in shell_scripts.cpp @ONLY)
target_sources(scalescout_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shell_scripts.cpp)

# Each file NAME.cpp in `folder` defines NAME_command(); the program's table of commands is made from the names.
function(scalescout_program program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(DECLARATIONS "")
    set(COMMANDS "")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        string(APPEND DECLARATIONS "Command ${name}_command();\n")
        string(APPEND COMMANDS "${name}_command(), ")
    endforeach()
    string(COMPARE EQUAL ${folder} lab IS_LAB)
    configure_file(main.cpp.in ${folder}_main.cpp @ONLY)
    add_executable(${program} ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${folder}_main.cpp)
    scalescout_configure(${program} COLD)
    target_link_libraries(${program} PRIVATE scalescout_cli ${ARGN})
endfunction()

scalescout_program(scalescout commands)
if(SCALESCOUT_PORTABLE)
    # With all of libgomp.a inside, the shared one that OpenMP's target names is not needed.
    target_link_options(scalescout PRIVATE -static-libstdc++ -static-libgcc
                        LINKER:--whole-archive,-l:libgomp.a,--no-whole-archive,--as-needed)
    target_link_libraries(scalescout PRIVATE ${CMAKE_DL_LIBS})
endif()
if(SCALESCOUT_LAB)
    scalescout_program(scalescout-lab lab scalescout_experiments scalescout_transfer scalescout_calibration)
endif()
