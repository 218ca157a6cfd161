# The services that the tests and the benchmarks record.
set(libraries "")
foreach(name tomcat10-embed-core tomcat10-annotations-api HikariCP h2 slf4j-api slf4j-nop spring3-context
        spring3-core spring3-beans commons-logging)
    find_file(POOLSCOPE_JAR_${name} ${name}.jar PATHS /usr/share/java)
    if(NOT POOLSCOPE_JAR_${name})
        return()
    endif()
    list(APPEND libraries ${POOLSCOPE_JAR_${name}})
endforeach()
list(JOIN libraries : libraries)

file(GLOB sources CONFIGURE_DEPENDS *.java)
add_custom_command(
    OUTPUT classes/Shop.class
    DEPENDS ${sources}
    COMMAND ${POOLSCOPE_JAVAC} -Xlint:-classfile -cp ${libraries} -d classes ${sources}
    COMMENT "Building the sample services"
    VERBATIM)
add_custom_target(sample_services ALL DEPENDS classes/Shop.class)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/services.classpath CONTENT "${CMAKE_CURRENT_BINARY_DIR}/classes:${libraries}")
