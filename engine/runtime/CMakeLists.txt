poolscope_layer(runtime)
target_link_libraries(poolscope_runtime PUBLIC Threads::Threads PRIVATE Boost::context)
