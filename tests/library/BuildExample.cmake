# Copies the examples out of the checkout, builds them and runs them, and then an awkward game.
# LibraryTests.cmake gives the variables.
# After a failure the scratch folder is left, to be looked at.

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE scratch OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)

set(configure "${CMAKE_COMMAND}" --no-warn-unused-cli -G "${generator}"
  "-DCMAKE_MAKE_PROGRAM=${make}" "-DCMAKE_CXX_COMPILER=${compiler}"
  "-Dglm_DIR=${glm}" "-Dtinyxml2_DIR=${tinyxml2}")
# To require a package that is disabled is an error, so these prove that none is needed.
foreach(package SFML imgui implot OpenGL fmt CLI11 Catch2 reproc)
  list(APPEND configure -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()

if(way STREQUAL "installed")
  run(${configure} -S "${book}" -B "${scratch}/library" -DSEAMLESS_LIBRARY_ONLY=ON)
  # The book's own build has the same libraries, compiled already.
  run("${CMAKE_COMMAND}" --install "${book_build}" --component library --prefix "${scratch}/first")
  file(RENAME "${scratch}/first" "${scratch}/moved")
  list(APPEND configure "-DCMAKE_PREFIX_PATH=${scratch}/moved")
else()
  list(APPEND configure "-DSEAMLESS_CHECKOUT=${book}")
endif()

# Builds the project in the folder `game`, and runs `command` there.
function(expect_of game command pattern)
  run(${configure} -S "${game}" -B "${game}/build" ${ARGN})
  run("${CMAKE_COMMAND}" --build "${game}/build")
  execute_process(COMMAND ${command} WORKING_DIRECTORY "${game}"
    OUTPUT_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
  if(NOT said MATCHES "^${pattern}\n$")
    message(FATAL_ERROR "Expected ${command} to print\n${pattern}\nbut it printed\n${said}")
  endif()
endfunction()

# Each goes in the same folder in turn, so that the library is compiled only once.
function(expect_of_example source command pattern)
  foreach(file CMakeLists.txt main.cpp)
    file(READ "${book}/${source}/${file}" text)
    file(WRITE "${scratch}/my game/${file}" "${text}")
  endforeach()
  expect_of("${scratch}/my game" "${command}" "${pattern}")
endfunction()

# Four seconds take the player along the course's wall and up its steps, whose top is at y = 2.
set(upstairs "The player is at [-.0-9]+, 2\\.4, 2[2-5]\\.[0-9]+")
expect_of_example(examples/game_loop "build/game_loop;${book}/stages/worlds.xml" "${upstairs}")

# The gap before the grass is too wide for a jump alone, and only the lift moves the hero in z.
expect_of_example(examples/own_rules build/own_rules "wood, 7.8 m ahead
The door opens
Now on ice
Now on steel
Now on grass
The hero is at 32, 4.5, 1.2")

# The door has slid away before the hero gets there, and the wall stops it.
expect_of_example(examples/flat_world build/flat_world "Took the key
Shot the crate at 300, 32
The hero is at 394, 32")

file(COPY "${CMAKE_CURRENT_LIST_DIR}/awkward_game" DESTINATION "${scratch}")
expect_of("${scratch}/awkward_game" build/awkward_game "3.500"
  -DCMAKE_DISABLE_FIND_PACKAGE_tinyxml2=ON)
file(REMOVE_RECURSE "${scratch}")
