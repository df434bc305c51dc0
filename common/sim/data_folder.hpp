#pragma once

#include <string>

namespace seamless {

// The path of a file that ships with the programs, such as "stages/arena.xml". Such files are in
// share/, beside the folder that holds the running program.
std::string data_file(const std::string& name);

}  // namespace seamless
