poolscope_layer(report USES analysis run files)
target_link_libraries(poolscope_report PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
