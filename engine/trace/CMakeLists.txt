poolscope_layer(trace USES text pool)
target_link_libraries(poolscope_trace PRIVATE Boost::headers pugixml::pugixml simdjson::simdjson)
