cmake_minimum_required(VERSION 3.28)
project(FlatWorld LANGUAGES CXX)

# GCC cannot scan for C++ modules if its own path has Japanese or the like in it.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(SEAMLESS_CHECKOUT "" CACHE PATH "The book's folder; if empty, the installed library is used")
if(SEAMLESS_CHECKOUT)
  add_subdirectory("${SEAMLESS_CHECKOUT}" seamless)
else()
  find_package(Seamless 1.0 REQUIRED)
endif()

add_executable(flat_world main.cpp)
target_link_libraries(flat_world PRIVATE seamless::core)
