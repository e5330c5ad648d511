# Every test speaks TAP. C tests run under prove, which notices one that stops halfway.
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
find_program(PROVE prove REQUIRED)
find_program(NODE node REQUIRED)

add_subdirectory(fuzz)

add_library(testing STATIC unit/testing.c)
target_link_libraries(testing PUBLIC stage adapters PkgConfig::cmocka)

# Here for the warnings and clang-tidy. The tests of the package build them as a user would.
add_executable(example_host ${PROJECT_SOURCE_DIR}/docs/example/host.c)
target_link_libraries(example_host PRIVATE core)
add_executable(old_host promises/0.1/host.c)
target_link_libraries(old_host PRIVATE core)

# This links only if no part of the hall calls an adapter, or a library other than the core.
file(CONFIGURE OUTPUT hall_alone.c CONTENT "int main(void) {}\n")
add_executable(hall_alone hall_alone.c $<TARGET_OBJECTS:hall>)
target_link_libraries(hall_alone PRIVATE core)

function(name_of_test variable file)
  string(REGEX REPLACE "[._]test\\.[a-z]+$" "" name ${file})
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

file(GLOB c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(file IN LISTS c_tests)
  name_of_test(name ${file})
  get_filename_component(program ${file} NAME_WE)
  add_executable(${program} ${file})
  target_link_libraries(${program} PRIVATE testing)
  add_test(NAME ${name} COMMAND ${PROVE} --verbose --exec env $<TARGET_FILE:${program}>)
  set_tests_properties(${name} PROPERTIES PROCESSORS 2 TIMEOUT 300 SKIP_REGULAR_EXPRESSION "skipped: ")
endforeach()

target_link_libraries(optimum_test PRIVATE lemon_oracle)
target_link_libraries(mcmahon_test PRIVATE lemon_oracle)
target_compile_definitions(gotha_test PRIVATE SAMPLE_PATH="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds/gotha/three")
target_link_libraries(world_test PRIVATE world)
target_compile_definitions(schema_test PRIVATE SCHEMA_PATH="${PROJECT_SOURCE_DIR}/proto/schema.json")

add_test(NAME unit/purity COMMAND ${PROVE} --verbose ${CMAKE_CURRENT_SOURCE_DIR}/unit/purity.sh :: $<TARGET_FILE:core>)

function(add_node_test name file)
  add_test(NAME ${name} COMMAND ${NODE} --test-reporter=tap ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(${name} PROPERTIES TIMEOUT 400 ENVIRONMENT "TACHIAI_BINARY=$<TARGET_FILE:tachiai>;${ARGN}"
                       SKIP_REGULAR_EXPRESSION "# pass 0\n# fail 0\n# cancelled 0")
endfunction()

file(GLOB node_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.js)
foreach(file IN LISTS node_tests)
  name_of_test(name ${file})
  add_node_test(${name} ${file})
  # There are two slots for each core, since most programs wait more than they work. These do work.
  if(NOT name MATCHES "^(wire|bridge)/")
    set_tests_properties(${name} PROPERTIES PROCESSORS 3)
  endif()
  if(name MATCHES "^bridge/(login|failure)$") # they share the accounts of a real upstream
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK upstream_accounts)
  endif()
  # Each program in wire/ runs again through a bridge, unless one of its lines begins "// Alone: ".
  if(name MATCHES "^wire/(.*)")
    set(bridged_name bridged/${CMAKE_MATCH_1})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(STRINGS ${file} is_alone REGEX "^// Alone: ")
    if(NOT is_alone)
      add_node_test(${bridged_name} ${file} TACHIAI_TEST_BRIDGED=1)
    endif()
  endif()
endforeach()
