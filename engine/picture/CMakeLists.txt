poolscope_layer(picture USES text)
target_link_libraries(poolscope_picture PRIVATE Boost::headers ZLIB::ZLIB)
