poolscope_layer(recording USES trace events)
target_link_libraries(poolscope_recording PUBLIC Boost::headers tsl::robin_map PRIVATE fmt::fmt ZLIB::ZLIB)
