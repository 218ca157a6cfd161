poolscope_layer(exchange USES scenario)
target_link_libraries(poolscope_exchange PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
                      yaml-cpp::yaml-cpp)
poolscope_embed(poolscope_exchange presets)
