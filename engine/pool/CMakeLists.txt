poolscope_layer(pool)
target_link_libraries(poolscope_pool PUBLIC poolscope_runtime PRIVATE Boost::headers)
