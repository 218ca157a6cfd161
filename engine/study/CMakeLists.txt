poolscope_layer(study)
target_link_libraries(poolscope_study PUBLIC poolscope_analysis
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
