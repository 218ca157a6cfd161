add_library(fuzzed_parsers STATIC parsers.cpp)
target_link_libraries(fuzzed_parsers PRIVATE poolscope_evidence poolscope_codegen poolscope_lesson poolscope_study)
target_include_directories(fuzzed_parsers INTERFACE .)

# Only Clang can link it.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzzed_parsers)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
