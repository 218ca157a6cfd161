poolscope_layer(scenario
    built_in.cpp csv_row.cpp date_text.cpp distribution.cpp document.cpp flow.cpp key_reader.cpp names.cpp notes.cpp
    number_marks.cpp phrase.cpp png_text.cpp problem.cpp reader.cpp restart.cpp setup.cpp span_text.cpp stretches.cpp trace.cpp
    trace_lines.cpp trace_log.cpp trace_table.cpp validation.cpp writer.cpp)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(poolscope_scenario PUBLIC poolscope_pool
                      PRIVATE Boost::headers fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB ${CSV_LIBRARY})
poolscope_embed(poolscope_scenario scenarios)
