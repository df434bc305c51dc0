// A page has neither zlib nor zstd, but its scripts can do zlib's work.

#include "seamless/maps/map_files.hpp"
#include "seamless/stage/input_error.hpp"
#include "web/page.hpp"

namespace seamless {
namespace page {

// Returns how many bytes it made, up to `room`, or -1 if the data is damaged.
int FROM_PAGE(inflate)(const char* packed, std::size_t size, char* bytes, std::size_t room);

}  // namespace page

std::optional<std::string> unpack(std::string_view packed, Packing packing, std::size_t size) {
    if (packing == Packing::Zstd) {
        throw InputError("the map",
                         "a page cannot unpack Zstandard; expected CSV, zlib or gzip "
                         "as its Tile Layer Format");
    }
    std::string bytes(size + 1, '\0');  // the one more shows whether there are too many
    const int made = page::inflate(packed.data(), packed.size(), bytes.data(), bytes.size());
    if (made != static_cast<int>(size)) return std::nullopt;
    bytes.pop_back();
    return bytes;
}

}  // namespace seamless
