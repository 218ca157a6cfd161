poolscope_layer(scenario)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(poolscope_scenario PUBLIC poolscope_pool
                      PRIVATE Boost::headers fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB ${CSV_LIBRARY})
poolscope_embed(poolscope_scenario scenarios)
