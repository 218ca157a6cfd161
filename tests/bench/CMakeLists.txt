find_package(Boost REQUIRED)
find_package(TBB QUIET)
if(NOT TBB_FOUND)
    return()
endif()

add_executable(executor_bench EXCLUDE_FROM_ALL executor_bench.cpp)
target_link_libraries(executor_bench PRIVATE poolscope_run Boost::headers Qt6::Core TBB::tbb fmt::fmt)

add_executable(window_bench EXCLUDE_FROM_ALL window_bench.cpp)
target_link_libraries(window_bench PRIVATE poolscope_ui fmt::fmt)
