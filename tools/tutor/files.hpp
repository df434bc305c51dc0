#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace seamless::tutor {

namespace fs = std::filesystem;

// A file that is not there reads as empty.
std::string read_file(const fs::path& file);

// Makes the folder too. Only for the tutor's own files: it overwrites.
void write_file(const fs::path& file, const std::string& text);

// In order of name. A folder that is not there has none.
std::vector<fs::path> entries_of(const fs::path& folder);

// Keeps other tutors waiting for as long as it lives. The system releases it if we are killed.
class Lock {
public:
    Lock(const fs::path& file, const std::string& message_if_waiting);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock();

private:
    int descriptor_;
};

}  // namespace seamless::tutor
