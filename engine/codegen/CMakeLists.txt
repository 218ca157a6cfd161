poolscope_layer(codegen USES scenario)
target_link_libraries(poolscope_codegen PRIVATE Boost::headers fmt::fmt)
