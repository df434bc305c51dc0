#include "stage/text_file.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "stage/input_error.hpp"

namespace seamless {

static std::string read_bytes(const std::string& path) {
    constexpr std::size_t most_bytes = 512'000'000;
    const auto check_size = [&](std::uintmax_t size) {
        if (size > most_bytes) throw InputError(path, "is too big; expected at most 512 MB");
    };
    std::string bytes;
    std::error_code no_size;
    if (const auto size = std::filesystem::file_size(path, no_size); !no_size) {
        check_size(size);
        bytes.reserve(size);
    }

    std::ifstream file(path, std::ios::binary);
    // In blocks, because a pipe cannot say how long it is.
    std::array<char, 65536> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        const auto count = static_cast<std::size_t>(file.gcount());
        check_size(bytes.size() + count);
        if (std::memchr(block.data(), 0, count) != nullptr) {
            throw InputError(path, 1, "is UTF-16, or not text at all; expected UTF-8 text");
        }
        bytes.append(block.data(), count);
    }
    if (!file.eof()) throw InputError(path, std::string("cannot be read: ") + std::strerror(errno));
    return bytes;
}

std::string read_text_file(const std::string& path) {
    std::string text = read_bytes(path);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);

    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
    return text;
}

}  // namespace seamless
