poolscope_layer(scenario
    built_in.cpp distribution.cpp document.cpp key_reader.cpp names.cpp phrase.cpp problem.cpp reader.cpp restart.cpp setup.cpp span_text.cpp
    validation.cpp writer.cpp)
target_link_libraries(poolscope_scenario PUBLIC poolscope_pool PRIVATE Boost::headers fmt::fmt tomlplusplus::tomlplusplus)

# The built-in scenarios are compiled in, in the order of their index.
set(folder ${PROJECT_SOURCE_DIR}/resources/scenarios)
file(STRINGS ${folder}/index.txt names)
set(rows "")
foreach(name IN LISTS names)
    file(READ ${folder}/${name}.toml text)
    string(APPEND rows "{\"${name}\", R\"toml(${text})toml\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/index.txt ${folder}/${name}.toml)
endforeach()
file(CONFIGURE OUTPUT built_in_rows.inc CONTENT "@rows@" @ONLY)
target_include_directories(poolscope_scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
