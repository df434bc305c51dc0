# The hunt through random rooms: see docs/testing.md. Unlike the other tests, it is optimised.

add_library(hunting STATIC EXCLUDE_FROM_ALL
  hunt/faults.cpp hunt/game.cpp hunt/rooms.cpp hunt/shrink.cpp hunt/twins.cpp)
seamless_strict(hunting)
seamless_as_one_file(hunting)
target_link_libraries(hunting PUBLIC test_support)
target_include_directories(hunting PUBLIC "${PROJECT_SOURCE_DIR}/tests")
find_package(Threads REQUIRED)
target_link_libraries(character_tests PRIVATE hunting Threads::Threads)

add_executable(hunt_rooms EXCLUDE_FROM_ALL hunt/main.cpp)
seamless_strict(hunt_rooms)
target_link_libraries(hunt_rooms PRIVATE hunting CLI11::CLI11)
target_compile_options(hunt_rooms PRIVATE -O0)
add_dependencies(all_tests hunt_rooms)
add_test(NAME hunt COMMAND hunt_rooms --rooms 1000 --shrink)

add_library(flat_hunting STATIC EXCLUDE_FROM_ALL hunt/flat_faults.cpp hunt/flat_rooms.cpp)
seamless_strict(flat_hunting)
seamless_as_one_file(flat_hunting)
target_link_libraries(flat_hunting PUBLIC test_support)
target_include_directories(flat_hunting PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(flat_tests PRIVATE flat_hunting)

add_executable(hunt_flat_rooms EXCLUDE_FROM_ALL hunt/flat_main.cpp)
seamless_strict(hunt_flat_rooms)
target_link_libraries(hunt_flat_rooms PRIVATE flat_hunting CLI11::CLI11)
target_compile_options(hunt_flat_rooms PRIVATE -O0)
add_dependencies(all_tests hunt_flat_rooms)
add_test(NAME flat_hunt COMMAND hunt_flat_rooms --rooms 400)
