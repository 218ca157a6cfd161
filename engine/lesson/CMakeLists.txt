poolscope_layer(lesson USES report)
target_link_libraries(poolscope_lesson PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
