poolscope_layer(text USES runtime)
target_link_libraries(poolscope_text PRIVATE Boost::headers FastFloat::fast_float fmt::fmt ZLIB::ZLIB)
