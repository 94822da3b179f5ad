# What `cmake --install` gives: the programs, completion, and libscalescout for find_package(scalescout).

include(CheckLinkerFlag)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# One shared library with its dependencies inside, so that its users need neither Eigen nor fmt.
add_library(scalescout_shared SHARED)
scalescout_configure(scalescout_shared COLD)
add_library(scalescout::scalescout ALIAS scalescout_shared)
foreach(part base measurements modeler study formats agent installed)
    target_sources(scalescout_shared PRIVATE $<TARGET_OBJECTS:scalescout_${part}>)
endforeach()
target_link_libraries(scalescout_shared PRIVATE scalescout_installed)
target_compile_features(scalescout_shared PUBLIC cxx_std_20)
# With its own hidden libstdc++, it links with an older g++ than the one that built it.
check_linker_flag(CXX -static-libstdc++ SCALESCOUT_HAS_STATIC_LIBSTDCXX)
target_link_options(scalescout_shared PRIVATE LINKER:--exclude-libs,ALL
                    $<$<BOOL:${SCALESCOUT_HAS_STATIC_LIBSTDCXX}>:-static-libstdc++>)
set(public_headers base modeler formats api)
list(TRANSFORM public_headers REPLACE .+ ${PROJECT_SOURCE_DIR}/\\0/include/)
target_include_directories(scalescout_shared PUBLIC "$<BUILD_INTERFACE:${public_headers}>")
set_target_properties(scalescout_shared PROPERTIES
                      OUTPUT_NAME scalescout EXPORT_NAME scalescout LINKER_LANGUAGE CXX
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

install(TARGETS scalescout_shared EXPORT scalescout INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${public_headers} TYPE INCLUDE)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/scalescout)
install(EXPORT scalescout NAMESPACE scalescout:: FILE scalescoutConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(scalescoutConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/scalescoutConfigVersion.cmake DESTINATION ${package_folder})

install(TARGETS scalescout)
if(SCALESCOUT_LAB)
    install(TARGETS scalescout-lab)
endif()

set(shells ${PROJECT_SOURCE_DIR}/cli/shells)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${shells}/scalescout.bash DESTINATION ${data}/bash-completion/completions RENAME scalescout)
install(FILES ${shells}/scalescout.zsh DESTINATION ${data}/zsh/site-functions RENAME _scalescout)
install(FILES ${shells}/scalescout.fish DESTINATION ${data}/fish/vendor_completions.d)
