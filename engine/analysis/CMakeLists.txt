poolscope_layer(analysis
    histogram.cpp report.cpp report_json.cpp report_table.cpp snapshot.cpp statistics.cpp task_log.cpp
    trend.cpp warning.cpp)
target_link_libraries(poolscope_analysis PUBLIC poolscope_run PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
