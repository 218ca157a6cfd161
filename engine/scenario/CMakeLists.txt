poolscope_layer(scenario USES text pool)
target_link_libraries(poolscope_scenario PRIVATE Boost::headers fmt::fmt tomlplusplus::tomlplusplus)
poolscope_embed(poolscope_scenario scenarios)
