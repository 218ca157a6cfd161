poolscope_layer(evidence USES files)
target_link_libraries(poolscope_evidence PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
                      yaml-cpp::yaml-cpp)
poolscope_embed(poolscope_evidence presets)
