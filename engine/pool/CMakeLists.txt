poolscope_layer(pool USES runtime)
target_link_libraries(poolscope_pool PRIVATE Boost::headers)
