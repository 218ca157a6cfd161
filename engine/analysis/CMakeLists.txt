poolscope_layer(analysis USES events)
target_link_libraries(poolscope_analysis PUBLIC tsl::robin_map PRIVATE fmt::fmt)
