find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
# Debian's RE2 comes without a CMake package.
find_path(RE2_INCLUDE_DIR re2/re2.h REQUIRED)
find_library(RE2_LIBRARY re2 REQUIRED)
find_package(ZLIB REQUIRED)

scalescout_library(formats SOURCES */*.cpp DEPENDS scalescout_study)
target_include_directories(scalescout_formats SYSTEM PUBLIC ${RE2_INCLUDE_DIR})
target_link_libraries(scalescout_formats PUBLIC ${RE2_LIBRARY}
                      PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
