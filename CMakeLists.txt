cmake_minimum_required(VERSION 3.22)
project(tachiai VERSION 0.2.0 DESCRIPTION "A referee for online Go" LANGUAGES C)

option(TACHIAI_TESTS "Build the tests, and everything under ASan and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Werror -Wshadow -Wconversion -Wno-sign-conversion -Wvla -Wstrict-prototypes
                    -Wmissing-prototypes -Wno-missing-field-initializers -fstack-protector-strong)
if(TACHIAI_TESTS)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
  add_link_options(LINKER:-z,relro,-z,now)
endif()

function(sources variable)
  list(TRANSFORM ARGN PREPEND "plugin/")
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Imports point one way: cli -> adapters -> hall -> core. The tests check that from the symbols.

sources(core_sources core)
add_library(core_objects OBJECT ${core_sources})
target_include_directories(core_objects PRIVATE include plugin)
# What a public header declares is made visible again by TA_BEGIN_DECLS.
set_target_properties(core_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_compile_options(core_objects PRIVATE -fno-semantic-interposition)

add_library(core STATIC $<TARGET_OBJECTS:core_objects>)
add_library(core_shared SHARED $<TARGET_OBJECTS:core_objects>)
foreach(library core core_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tachiai)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE m)
endforeach()
# The SONAME is that of the last release that broke the ABI, and does not follow the version.
set_target_properties(core_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0.2)

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS plugin/po/*.po)
add_custom_command(
  OUTPUT languages.c
  COMMAND ${CMAKE_COMMAND} "-DCATALOGUES=${catalogues}" -DOUTPUT=languages.c
          -P ${PROJECT_SOURCE_DIR}/cmake/languages.cmake
  DEPENDS ${catalogues} cmake/languages.cmake
  VERBATIM)

sources(hall_sources server/base server/hall)
add_library(hall STATIC ${hall_sources} languages.c)
target_include_directories(hall PUBLIC plugin)
target_compile_definitions(hall PUBLIC _GNU_SOURCE TACHIAI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hall PUBLIC core)

find_program(ESBUILD esbuild REQUIRED)
find_program(CMARK_GFM cmark-gfm REQUIRED)
file(GLOB manual_files CONFIGURE_DEPENDS docs/*.md docs/pictures/*)
file(GLOB_RECURSE client_files CONFIGURE_DEPENDS plugin/client/*)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} lua/*.lua lua/examples/*.lua plugin/cli/shells/*
     plugin/server/sheet/*.css proto/*.json)
list(TRANSFORM assets PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE asset_paths)
add_custom_command(
  OUTPUT assets.c
  COMMAND ${CMAKE_COMMAND} -DCLIENT=${PROJECT_SOURCE_DIR}/plugin/client -DDOCS=${PROJECT_SOURCE_DIR}/docs -DCATALOGUES=lang
          -DPO=${PROJECT_SOURCE_DIR}/plugin/po -DOUTPUT=page -P ${PROJECT_SOURCE_DIR}/cmake/page.cmake
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${assets}" -DPAGE=${PROJECT_BINARY_DIR}/page
          -DOUTPUT=assets.c -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${client_files} ${manual_files} ${asset_paths} languages.c cmake/page.cmake cmake/help.cmake cmake/help.html.in
          cmake/embed.cmake
  VERBATIM)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET
                  libuv libwebsockets openssl lua5.4 sqlite3 libsodium jansson libtelnet libutf8proc uchardet
                  libcurl expat zlib)
find_library(libcsv csv REQUIRED) # it has no file for pkg-config
sources(adapter_sources server)
list(REMOVE_ITEM adapter_sources ${hall_sources})
add_library(adapters STATIC ${adapter_sources} assets.c)
target_link_libraries(adapters PUBLIC hall PkgConfig::libraries ${libcsv} Threads::Threads)

# Renderers turn views into bytes. With this name defined, the hall's model refuses to be included.
sources(renderer_sources server/json server/igs server/sheet server/clerk)
list(FILTER renderer_sources EXCLUDE REGEX "/(json/wire|igs/(connection|numbers|parse|study/typed)|clerk/read)\\.c$")
list(APPEND renderer_sources plugin/server/web/page_address.c plugin/server/web/page_content.c
     plugin/server/web/api_answer.c)
set_source_files_properties(${renderer_sources} PROPERTIES COMPILE_DEFINITIONS TACHIAI_RENDERER)

sources(cli_sources cli)
add_executable(tachiai ${cli_sources})
target_link_libraries(tachiai PRIVATE adapters)

# Each file in tests/bench is a program, with the folder of its name if there is one. ./run bench runs them all.
add_custom_target(benchmarks)
add_dependencies(benchmarks tachiai)
file(GLOB benchmark_sources CONFIGURE_DEPENDS tests/bench/*.c)
foreach(source IN LISTS benchmark_sources)
  get_filename_component(name ${source} NAME_WE)
  file(GLOB parts CONFIGURE_DEPENDS tests/bench/${name}/*.c)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source} ${parts})
  target_link_libraries(bench_${name} PRIVATE adapters)
  add_dependencies(benchmarks bench_${name})
endforeach()

# LEMON is the oracle and the yardstick of the matching. It is C++, which nothing else needs, so one command
# compiles it when a test or the benchmark asks. Its headers are not for the sanitizers or our warnings.
add_custom_command(
  OUTPUT lemon.o
  COMMAND c++ -O2 -fPIC -c ${PROJECT_SOURCE_DIR}/tests/support/lemon.cpp -o lemon.o
  DEPENDS tests/support/lemon.cpp tests/support/lemon.h
  VERBATIM)
add_library(lemon_oracle STATIC EXCLUDE_FROM_ALL lemon.o)
set_target_properties(lemon_oracle PROPERTIES LINKER_LANGUAGE C)
target_link_libraries(lemon_oracle PUBLIC lemon stdc++ m)
target_link_libraries(bench_pairing PRIVATE lemon_oracle)

# The simulation of the whole hall is both a test and a benchmark.
file(GLOB world_sources CONFIGURE_DEPENDS tests/sim/world/*.c)
add_library(world STATIC EXCLUDE_FROM_ALL ${world_sources})
target_link_libraries(world PUBLIC adapters)
target_link_libraries(bench_simulation PRIVATE world)

if(TACHIAI_TESTS)
  enable_testing()
  add_subdirectory(tests)
else()
  include(cmake/install.cmake)
  include(cmake/debian/package.cmake)
endif()
