#include "seamless/maps/map_files.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace seamless {

static bool inflate_into(std::string& bytes, std::string_view packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int either_header = 32;
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) return false;
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole;
}

std::optional<std::string> unpack(std::string_view packed, Packing packing, std::size_t size) {
    std::string bytes(size, '\0');
    const bool is_whole =
        packing == Packing::Zlib
            ? inflate_into(bytes, packed)
            : ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    if (!is_whole) return std::nullopt;
    return bytes;
}

}  // namespace seamless
