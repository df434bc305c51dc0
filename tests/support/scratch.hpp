#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace seamless {

// An empty folder that lasts as long as this object does.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name) const { return (folder_ / name).string(); }

    // Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

// A file of the project, such as "stages/arena.xml".
inline std::string source_file(const std::string& name) {
    return SEAMLESS_SOURCE_DIR "/" + name;
}

// A file that the build made, such as "pristine/ch03_reversal".
inline std::string built_file(const std::string& name) {
    return SEAMLESS_BINARY_DIR "/" + name;
}

}  // namespace seamless
