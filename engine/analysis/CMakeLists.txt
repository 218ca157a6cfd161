poolscope_layer(analysis
    demand.cpp diagnosis.cpp examiner.cpp histogram.cpp history.cpp lanes.cpp report.cpp report_json.cpp
    report_table.cpp rules.cpp snapshot.cpp statistics.cpp task_files.cpp task_log.cpp trend.cpp warning.cpp)
target_link_libraries(poolscope_analysis PUBLIC poolscope_run PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
