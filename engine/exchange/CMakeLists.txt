poolscope_layer(exchange
    cpp_pool.cpp export.cpp export_java.cpp found_pool.cpp frameworks.cpp given.cpp guessed_load.cpp import.cpp
    import_report.cpp java_names.cpp java_parts.cpp java_pools.cpp java_values.cpp presets.cpp rejections.cpp
    settings_file.cpp settings_pools.cpp source_code.cpp xml_pools.cpp)
target_link_libraries(poolscope_exchange PUBLIC poolscope_scenario
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json pugixml yaml-cpp)
poolscope_embed(poolscope_exchange presets)
