poolscope_layer(files USES recording picture)
target_link_libraries(poolscope_files PRIVATE Boost::headers fmt::fmt)
