poolscope_layer(analysis)
target_link_libraries(poolscope_analysis PUBLIC poolscope_run PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
