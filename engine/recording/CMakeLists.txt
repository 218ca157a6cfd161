poolscope_layer(recording USES trace events)
target_link_libraries(poolscope_recording PUBLIC Boost::headers tsl::robin_map PRIVATE fmt::fmt ZLIB::ZLIB)

include(record_kinds.cmake)
file(CONFIGURE OUTPUT generated/record_kinds.inc CONTENT "@cpp_kinds@" @ONLY)
target_include_directories(poolscope_recording PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

# A record passes through many small functions, and inlining them saves 12 % of a reading. At this level GCC 12
# wrongly warns of designated initializers and of reference counts.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT WIN32)
    target_compile_options(poolscope_recording PRIVATE -O3 --param=max-inline-insns-auto=120
                           --param=inline-unit-growth=200 -Wno-maybe-uninitialized -Wno-use-after-free)
endif()
