find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_library(RE2_LIBRARY re2 REQUIRED)
find_package(ZLIB REQUIRED)

scalescout_library(formats SOURCES */*.cpp DEPENDS scalescout_study)
target_link_libraries(scalescout_formats PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ${RE2_LIBRARY} ZLIB::ZLIB)
