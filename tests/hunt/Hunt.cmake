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
