find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(poolscope ${sources})
poolscope_compile_by_folder(poolscope)
target_compile_definitions(poolscope PRIVATE POOLSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(poolscope PRIVATE poolscope_ui CLI11::CLI11 fmt::fmt)
set_target_properties(poolscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
