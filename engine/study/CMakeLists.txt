poolscope_layer(study USES report)
target_link_libraries(poolscope_study PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
