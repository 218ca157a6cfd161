poolscope_layer(exchange)
target_link_libraries(poolscope_exchange PUBLIC poolscope_scenario
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json pugixml yaml-cpp)
poolscope_embed(poolscope_exchange presets)
