file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
poolscope_layer(ui ${sources})
set_target_properties(poolscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(poolscope_ui PUBLIC poolscope_analysis Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(poolscope_ui look PREFIX / BASE ${resources} FILES ${resources}/style.qss ${icons})
