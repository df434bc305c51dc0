# build/bench/seamless_bench: the book's controller beside Jolt's and Bullet's, and its 2D ray beside
# Box2D's. bench/run builds it.

set(peers "${PROJECT_SOURCE_DIR}/.book/bench")
find_package(Bullet CONFIG REQUIRED HINTS "${peers}")
find_package(Jolt REQUIRED HINTS "${peers}")

# A library of its own, so that the AVX2 flags that Jolt insists on reach none of the book's code.
add_library(bench_peers STATIC box2d_rays.cpp bullet_engine.cpp jolt_engine.cpp)
target_link_libraries(bench_peers PRIVATE seamless::core Jolt::Jolt)
foreach(name BulletDynamics BulletCollision LinearMath)
  find_library(SEAMLESS_${name} ${name} HINTS "${BULLET_ROOT_DIR}/${BULLET_LIBRARY_DIRS}" REQUIRED)
  target_link_libraries(bench_peers PRIVATE "${SEAMLESS_${name}}")
endforeach()
target_include_directories(bench_peers SYSTEM PRIVATE "${BULLET_ROOT_DIR}/${BULLET_INCLUDE_DIR}")
# Debian's own package file names paths in /usr, and bench/run unpacks it elsewhere.
file(GLOB box2d_library CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/.book/box2d/usr/lib/*/libbox2d.so")
if(box2d_library)
  target_link_libraries(bench_peers PRIVATE "${box2d_library}")
  target_include_directories(bench_peers SYSTEM PRIVATE "${PROJECT_SOURCE_DIR}/.book/box2d/usr/include")
  target_compile_definitions(bench_peers PRIVATE SEAMLESS_HAS_BOX2D)
endif()
# Without it, Jolt's headers turn on assertions that its library was not built with.
target_compile_definitions(bench_peers PRIVATE NDEBUG)
seamless_strict(bench_peers)

add_executable(seamless_bench
  changes.cpp chart.cpp courses.cpp entrants.cpp flat_timing.cpp house.cpp levels.cpp loading.cpp
  main.cpp our_engine.cpp publish.cpp report.cpp seams.cpp solid.cpp table.cpp tilemap.cpp
  timing.cpp workload.cpp)
target_link_libraries(seamless_bench PRIVATE bench_peers seamless::model_files fmt::fmt)
target_compile_definitions(seamless_bench PRIVATE SEAMLESS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
seamless_strict(seamless_bench)
seamless_as_one_file(seamless_bench)
set_target_properties(seamless_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
