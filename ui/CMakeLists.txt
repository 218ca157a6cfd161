find_library(CGIF_LIBRARY cgif REQUIRED)
poolscope_layer(ui)
set_target_properties(poolscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(poolscope_ui PUBLIC poolscope_exchange poolscope_lesson poolscope_study Qt6::Widgets
                      PRIVATE Qt6::Charts Qt6::Svg ${CGIF_LIBRARY})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/lessons/*.toml)
file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${translations} COMMAND Qt6::lrelease -silent ${translations} -qm ${compiled})
set_source_files_properties(${compiled} PROPERTIES QT_RESOURCE_ALIAS zh_CN.qm)
qt_add_resources(poolscope_ui look PREFIX / BASE ${resources} FILES ${resources}/style.qss ${resources}/review.css
                 ${data} ${compiled})
