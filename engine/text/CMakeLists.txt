poolscope_layer(text USES runtime)
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(poolscope_text PRIVATE Boost::headers fmt::fmt ${CSV_LIBRARY})
