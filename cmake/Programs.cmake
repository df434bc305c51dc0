# The layers that turn the library into chapter programs.

find_package(CLI11 2 REQUIRED)
find_package(fmt REQUIRED)
find_package(imgui REQUIRED)
find_package(implot REQUIRED)
find_package(OpenGL REQUIRED)
find_package(SFML 2.6 REQUIRED COMPONENTS graphics)

seamless_layer(sim seamless::stage fmt::fmt)
target_link_libraries(seamless_sim PRIVATE CLI11::CLI11)
# It runs once, and optimising CLI11 would take longer than all the rest of the layer.
set_source_files_properties(common/sim/options.cpp PROPERTIES COMPILE_OPTIONS -O0)
