cmake_minimum_required(VERSION 3.16)
project(host LANGUAGES C)

find_package(tachiai 0.2 REQUIRED)
add_executable(host host.c)
target_link_libraries(host PRIVATE tachiai::tachiai) # or tachiai::static
