poolscope_layer(lesson)
target_link_libraries(poolscope_lesson PUBLIC poolscope_analysis
                      PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
