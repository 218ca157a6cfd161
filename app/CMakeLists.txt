find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(poolscope list_command.cpp main.cpp run_command.cpp scenario_argument.cpp window_command.cpp)
target_compile_definitions(poolscope PRIVATE POOLSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(poolscope PRIVATE poolscope_ui CLI11::CLI11 fmt::fmt)
set_target_properties(poolscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
