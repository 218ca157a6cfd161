poolscope_layer(trace USES scenario)
target_link_libraries(poolscope_trace PRIVATE Boost::headers pugixml::pugixml simdjson::simdjson)
