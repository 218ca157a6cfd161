poolscope_layer(analysis USES events)
target_link_libraries(poolscope_analysis PRIVATE fmt::fmt)
