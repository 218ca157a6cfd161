poolscope_layer(events USES scenario)
target_link_libraries(poolscope_events PUBLIC Boost::headers)
