cmake_minimum_required(VERSION 3.28)
project(GameLoop LANGUAGES CXX)

set(SEAMLESS_CHECKOUT "" CACHE PATH "The book's folder; if empty, the installed library is used")
if(SEAMLESS_CHECKOUT)
  add_subdirectory("${SEAMLESS_CHECKOUT}" seamless)
else()
  find_package(Seamless 1.0 REQUIRED)
endif()

add_executable(game_loop main.cpp)
target_link_libraries(game_loop PRIVATE seamless::stage)
