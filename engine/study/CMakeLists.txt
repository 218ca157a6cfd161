poolscope_layer(study
    axis.cpp bottleneck.cpp caveats.cpp comparison.cpp goal.cpp measure.cpp row.cpp search.cpp study_json.cpp
    study_table.cpp trial.cpp tuning.cpp variants.cpp)
target_link_libraries(poolscope_study PUBLIC poolscope_analysis
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
