scalescout_library(formats SOURCES */*.cpp DEPENDS scalescout_study re2::re2)
target_link_libraries(scalescout_formats PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
# toml++ is compiled from its headers, which its target may rule out.
target_include_directories(scalescout_formats SYSTEM PRIVATE
                           $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
