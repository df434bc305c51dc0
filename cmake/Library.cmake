# The window-free library: the part of the book that goes into a game.

find_package(glm 1.0 REQUIRED)
find_package(tinyxml2 REQUIRED)

seamless_layer(geometry glm::glm-header-only)
seamless_layer(world seamless::geometry)
seamless_layer(motion seamless::world)
seamless_layer(stage seamless::motion)
target_link_libraries(seamless_stage PRIVATE tinyxml2::tinyxml2)
