# Written for release 0.1. Never change this file.
cmake_minimum_required(VERSION 3.16)
project(host_of_0_1 LANGUAGES C)

find_package(tachiai 0.1 REQUIRED)
add_executable(host host.c)
target_link_libraries(host PRIVATE tachiai::tachiai)
add_executable(static_host host.c)
target_link_libraries(static_host PRIVATE tachiai::static)
