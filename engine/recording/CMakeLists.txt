poolscope_layer(recording USES trace)
target_link_libraries(poolscope_recording PUBLIC Boost::headers tsl::robin_map PRIVATE ZLIB::ZLIB)
