cmake_minimum_required(VERSION 3.25)
project(Poolscope VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG -fno-semantic-interposition")
# Designated initializers leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -Wno-sign-conversion
                    -Wno-missing-field-initializers)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Makes the current folder the library poolscope_<name>, included as "poolscope/<name>/...".
# Each layer has an include root of its own, so including one that it does not link fails to build.
function(poolscope_layer name)
    add_library(poolscope_${name} STATIC ${ARGN})
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${root}/poolscope)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/poolscope/${name} SYMBOLIC)
    target_include_directories(poolscope_${name} PUBLIC ${root})
    target_compile_features(poolscope_${name} PUBLIC cxx_std_20)
endfunction()

add_subdirectory(engine)

# A project that takes in this one wants only the engine.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# Returns are mispredicted after each switch of fiber, so inlining across files pays on a task's path.
set_target_properties(poolscope_runtime poolscope_pool poolscope_run poolscope_analysis poolscope_study
                      PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
add_link_options($<$<CONFIG:Release>:-flto=auto>)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Test LinguistTools)
add_subdirectory(ui)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
