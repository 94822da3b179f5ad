# Embeds the page's files, and plotly.js out of an installed plotly package, in scalescout_report.

if(NOT SCALESCOUT_PLOTLY_JS)
    find_program(SCALESCOUT_PLOTLY_PYTHON NAMES ${Python_EXECUTABLE} python3 NO_CACHE)
    execute_process(
        COMMAND ${SCALESCOUT_PLOTLY_PYTHON} -c
                "import importlib.util as u; print(u.find_spec('plotly').submodule_search_locations[0])"
        OUTPUT_VARIABLE plotly_package OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    find_file(SCALESCOUT_PLOTLY_JS plotly.min.js
              HINTS ${plotly_package}/package_data
              PATHS /usr/lib/python3/dist-packages/plotly/package_data
              DOC "plotly.js, which --report embeds in its pages")
endif()
set(plotly "")
if(EXISTS "${SCALESCOUT_PLOTLY_JS}")
    set(plotly ${SCALESCOUT_PLOTLY_JS})
else()
    message(WARNING "plotly.js was not found, so --report will not work. Install the Python package plotly, "
                    "or set SCALESCOUT_PLOTLY_JS to a plotly.min.js.")
endif()

set(ASSETS "")
set(asset_files "")
macro(scalescout_embed symbol)
    string(APPEND ASSETS ".global ${symbol}\n.hidden ${symbol}\n${symbol}:\n")
    foreach(file ${ARGN})
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/assets OUTPUT_VARIABLE path)
        string(APPEND ASSETS ".incbin \"${path}\"\n")
        list(APPEND asset_files ${path})
    endforeach()
    string(APPEND ASSETS ".byte 0\n")
endmacro()
scalescout_embed(scalescout_page_style page.css)
scalescout_embed(scalescout_page_body body.html)
scalescout_embed(scalescout_page_script text.js plots.js grid.js tree.js tree_view.js region.js scaling.js shares.js
                                        explorer.js study.js flames.js main.js)
scalescout_embed(scalescout_page_plotly ${plotly})

configure_file(${CMAKE_CURRENT_LIST_DIR}/assets.cpp.in assets.cpp @ONLY)
target_sources(scalescout_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/assets.cpp PROPERTIES OBJECT_DEPENDS "${asset_files}"
                            COMPILE_OPTIONS -fno-lto SKIP_UNITY_BUILD_INCLUSION ON)
