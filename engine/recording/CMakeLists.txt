poolscope_layer(recording USES trace events)
target_link_libraries(poolscope_recording PUBLIC Boost::headers tsl::robin_map PRIVATE fmt::fmt ZLIB::ZLIB)

include(record_kinds.cmake)
file(CONFIGURE OUTPUT generated/record_kinds.inc CONTENT "@cpp_kinds@" @ONLY)
target_include_directories(poolscope_recording PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
