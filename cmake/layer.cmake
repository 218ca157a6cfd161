option(POOLSCOPE_BY_FOLDER "Compile the sources of each folder as one unit" ON)

# Most of a file's cost, to the compiler and to clang-tidy, is the headers that its neighbours have too.
# The price is that names in anonymous namespaces must differ within a folder.
function(poolscope_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${POOLSCOPE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX [[\.cpp$]])
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes the current folder the library poolscope_<name>, included as "poolscope/<name>/...".
# Each layer has an include root of its own, so including one that it does not link fails to build.
function(poolscope_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(poolscope_${name} STATIC ${sources})
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${root}/poolscope)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/poolscope/${name} SYMBOLIC)
    target_include_directories(poolscope_${name} PUBLIC ${root})
    target_compile_features(poolscope_${name} PUBLIC cxx_std_20)
    poolscope_compile_by_folder(poolscope_${name})
endfunction()

# Compiles in the TOML files of a folder of resources, in the order of its index, as <folder>_rows.inc.
function(poolscope_embed target folder)
    set(path ${PROJECT_SOURCE_DIR}/resources/${folder})
    file(STRINGS ${path}/index.txt names)
    set(rows "")
    foreach(name IN LISTS names)
        file(READ ${path}/${name}.toml text)
        string(APPEND rows "{\"${name}\", R\"toml(${text})toml\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path}/index.txt ${path}/${name}.toml)
    endforeach()
    file(CONFIGURE OUTPUT ${folder}_rows.inc CONTENT "@rows@" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
