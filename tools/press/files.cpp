#include "files.hpp"

#include <fstream>
#include <iterator>

#include "stage/input_error.hpp"

namespace seamless::press {

std::string read_binary_file(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw InputError(file.string(), "cannot be read");
    return {std::istreambuf_iterator<char>(stream), {}};
}

bool update_file(const Path& file, std::string_view bytes) {
    if (std::filesystem::exists(file) && read_binary_file(file) == bytes) return false;

    std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
    const Path draft = file.parent_path() / ("." + file.filename().string() + ".new");
    std::ofstream stream(draft, std::ios::binary);
    stream << bytes;
    stream.close();
    if (!stream) {
        std::filesystem::remove(draft);
        throw InputError(file.string(), "cannot be written");
    }
    std::filesystem::rename(draft, file);
    return true;
}

}  // namespace seamless::press
