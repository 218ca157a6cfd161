# Builds poolscope-agent.jar. Without Java the program is whole, but for `record` and `agent`.
find_package(Java 9 COMPONENTS Development)
find_file(POOLSCOPE_ASM asm.jar PATHS /usr/share/java NO_CMAKE_FIND_ROOT_PATH)
find_file(POOLSCOPE_ASM_LICENCE copyright PATHS /usr/share/doc/libasm-java NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_file(POOLSCOPE_JARJAR jarjar.jar PATHS /usr/share/java NO_CMAKE_FIND_ROOT_PATH)
if(NOT Java_FOUND OR NOT POOLSCOPE_ASM OR NOT POOLSCOPE_ASM_LICENCE OR NOT POOLSCOPE_JARJAR)
    message(WARNING "This build cannot record a JVM. That takes a JDK, ASM with its licence, and Jar Jar Links.")
    return()
endif()

set(POOLSCOPE_JAVAC ${Java_JAVAC_EXECUTABLE} --release 8 -encoding UTF-8 -Xlint:all,-options,-path)
if(POOLSCOPE_TESTS)
    list(APPEND POOLSCOPE_JAVAC -Werror)
endif()
set(POOLSCOPE_JAVAC ${POOLSCOPE_JAVAC} PARENT_SCOPE)

include(../record_kinds.cmake)
configure_file(Kind.java.in generated/Kind.java @ONLY)

# ASM moves to a package of ours, or on the boot class path it would stand in for the service's own.
file(GLOB sources CONFIGURE_DEPENDS src/poolscope/agent/*.java)
list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/generated/Kind.java)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(jar ${CMAKE_CURRENT_BINARY_DIR}/poolscope-agent.jar)
add_custom_command(
    OUTPUT ${jar}
    DEPENDS ${sources} manifest.txt relocation.txt
    COMMAND ${CMAKE_COMMAND} -E rm -rf classes
    COMMAND ${POOLSCOPE_JAVAC} -cp ${POOLSCOPE_ASM} -d classes ${sources}
    COMMAND ${CMAKE_COMMAND} -E chdir classes ${Java_JAR_EXECUTABLE} xf ${POOLSCOPE_ASM} org
    COMMAND ${CMAKE_COMMAND} -E copy ${POOLSCOPE_ASM_LICENCE} classes/META-INF/ASM-LICENCE.txt
    COMMAND ${Java_JAR_EXECUTABLE} cfm together.jar ${here}/manifest.txt -C classes .
    COMMAND ${Java_JAVA_EXECUTABLE} -jar ${POOLSCOPE_JARJAR} process ${here}/relocation.txt together.jar ${jar}
    COMMENT "Building the agent"
    VERBATIM)
add_custom_target(poolscope_agent DEPENDS ${jar})
set(POOLSCOPE_AGENT ${jar} PARENT_SCOPE)
