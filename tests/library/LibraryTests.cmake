# Each example is built as a project of its own, once for each way of getting the library.
foreach(way installed subdirectory)
  add_test(NAME library_${way} COMMAND "${CMAKE_COMMAND}" -Dway=${way}
    "-Dbook=${PROJECT_SOURCE_DIR}" "-Dbook_build=${PROJECT_BINARY_DIR}"
    "-Dgenerator=${CMAKE_GENERATOR}" "-Dmake=${CMAKE_MAKE_PROGRAM}"
    "-Dcompiler=${CMAKE_CXX_COMPILER}" "-Dglm=${glm_DIR}" "-Dtinyxml2=${tinyxml2_DIR}"
    -P "${CMAKE_CURRENT_LIST_DIR}/BuildExample.cmake")
  set_tests_properties(library_${way} PROPERTIES LABELS all TIMEOUT 600)
endforeach()

add_dependencies(all_tests tutor)
set(own_game "-Dbook=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_LIST_DIR}/OwnGame.cmake")
add_test(NAME own_game_2d COMMAND "${CMAKE_COMMAND}" -Dname=platformer -Dflag=--2d ${own_game})
add_test(NAME own_game_3d COMMAND "${CMAKE_COMMAND}" -Dname=islands ${own_game})
add_test(NAME own_game_top_down
  COMMAND "${CMAKE_COMMAND}" -Dname=shooter -Dflag=--top-down ${own_game})
set_tests_properties(own_game_2d own_game_3d own_game_top_down PROPERTIES LABELS all TIMEOUT 600)

# These targets put the games among the compile commands, for editors and clang-tidy.
foreach(example flat_world game_loop own_rules)
  add_executable(${example} EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/examples/${example}/main.cpp")
  target_link_libraries(${example} PRIVATE seamless::stage_files)
  seamless_strict(${example})
endforeach()
add_executable(new_game EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tools/new_game/main.cpp")
target_include_directories(new_game PRIVATE "${PROJECT_SOURCE_DIR}/chapters/21_platformer/game")
target_link_libraries(new_game PRIVATE seamless::app)
add_executable(awkward_game EXCLUDE_FROM_ALL
  library/awkward_game/engine.cpp library/awkward_game/main.cpp)
target_link_libraries(awkward_game PRIVATE seamless::core)

# The check of the includes runs on the book, and on a folder where it must find the one fault.
set(check_includes -P "${CMAKE_CURRENT_LIST_DIR}/CheckIncludes.cmake")
set(wrong_way "${CMAKE_CURRENT_BINARY_DIR}/wrong_way")
file(WRITE "${wrong_way}/common/seamless/world/a.hpp" "#include \"lessons/sphere/merge.hpp\"\n")
add_test(NAME includes COMMAND "${CMAKE_COMMAND}" "-Dbook=${PROJECT_SOURCE_DIR}" ${check_includes})
add_test(NAME includes_wrong_way COMMAND "${CMAKE_COMMAND}" "-Dbook=${wrong_way}" ${check_includes})
set_tests_properties(includes includes_wrong_way PROPERTIES LABELS all)
set_tests_properties(includes_wrong_way PROPERTIES
  PASS_REGULAR_EXPRESSION "common/seamless/world/a.hpp may not #include \"lessons/sphere/merge.hpp\"")
