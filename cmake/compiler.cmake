set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    if(CMAKE_CXX_FLAGS_RELEASE STREQUAL "-O3 -DNDEBUG")  # CMake's default, and so not a packager's choice
        set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    endif()
    string(APPEND CMAKE_CXX_FLAGS_RELEASE " -fno-semantic-interposition")
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Before version 20, libc++ has std::jthread only on request.
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(__cpp_lib_jthread version POOLSCOPE_HAS_JTHREAD)
    if(NOT POOLSCOPE_HAS_JTHREAD)
        add_compile_options(-fexperimental-library)
        add_link_options(-fexperimental-library)
    endif()
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(POOLSCOPE_TESTS)
    # Designated initializers leave out the fields that keep their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()

find_program(POOLSCOPE_CCACHE ccache)
if(POOLSCOPE_CCACHE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${POOLSCOPE_CCACHE})
endif()
