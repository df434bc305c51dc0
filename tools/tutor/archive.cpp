#include "tutor/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <clocale>
#include <memory>
#include <stdexcept>

#include "toolbox/text.hpp"

namespace seamless::tutor {

namespace {

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;

constexpr std::size_t most_unpacked = std::size_t{1} << 30;

Reader new_reader() {
    // libarchive gives a member's name in the locale's encoding, and in ASCII would refuse some.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "en_US.UTF-8");
    Reader reader(archive_read_new(), archive_read_free);
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                               archive_read_support_filter_zstd}) {
        support(reader.get());
    }
    return reader;
}

// Relative, and never leading out of the folder.
fs::path path_of(archive_entry* member) {
    const char* const name = archive_entry_pathname(member);
    const std::string slashed = replaced(name ? name : "", "\\", "/");
    return fs::path("/" + slashed).lexically_normal().relative_path();
}

// Nothing, if it is damaged.
std::optional<std::string> bytes_of_member(archive* reader, std::size_t most) {
    std::string bytes;
    std::array<char, 65536> block{};
    while (bytes.size() <= most) {
        const la_ssize_t size = archive_read_data(reader, block.data(), block.size());
        if (size < 0) return std::nullopt;
        if (size == 0) return bytes;
        bytes.append(block.data(), size);
    }
    throw std::runtime_error("An archive holds over a gigabyte. Unpack it, and grade the folder.");
}

std::string complaint_of(archive* reader) {
    const char* const words = archive_error_string(reader);
    return words ? std::string(trimmed(words)) : "it is damaged";
}

}  // namespace

std::optional<std::string> unpack(const fs::path& file, const fs::path& folder,
                                  const std::function<bool(const fs::path&)>& wanted) {
    const Reader reader = new_reader();
    if (archive_read_open_filename(reader.get(), file.c_str(), 65536) != ARCHIVE_OK) {
        return std::nullopt;
    }
    std::string fault;
    std::size_t unpacked = 0;
    for (archive_entry* member = nullptr;;) {
        const int status = archive_read_next_header(reader.get(), &member);
        if (status == ARCHIVE_EOF) return fault;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) return complaint_of(reader.get());

        const fs::path path = path_of(member);
        if (archive_entry_filetype(member) != AE_IFREG || !path.has_filename()) continue;
        if (!wanted(path)) continue;
        if (const auto bytes = bytes_of_member(reader.get(), most_unpacked - unpacked)) {
            unpacked += bytes->size();
            write_file(folder / path, *bytes);
        } else {
            fault = complaint_of(reader.get());
        }
    }
}

}  // namespace seamless::tutor
