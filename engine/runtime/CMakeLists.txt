poolscope_layer(runtime runtime.cpp thread_runtime.cpp virtual_runtime.cpp)
target_link_libraries(poolscope_runtime PUBLIC Threads::Threads PRIVATE Boost::context)
