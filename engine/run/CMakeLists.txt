poolscope_layer(run)
target_link_libraries(poolscope_run PUBLIC poolscope_scenario PRIVATE Boost::headers)
