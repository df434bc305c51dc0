// A page has no Assimp. It opens only the book's own models, which are OBJ files of triangles.

#include "seamless/models/load_model.hpp"

#include <cmath>

#include "seamless/models/load_named_pieces.hpp"
#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

// Assimp adds a number's whole part and its fraction as floats. Rounding in the same way gives the
// page the desktop's corners to the last bit.
double as_on_the_desktop(double number) {
    const double whole = std::trunc(number);
    return static_cast<float>(whole) + static_cast<float>(number - whole);
}

// Calls begin(name) for each object, and visit(corner) for each corner of its triangles.
template <class Begin, class Visit>
void for_each_corner(const std::string& path, const Begin& begin, const Visit& visit) {
    const std::string text = read_text_file(path);
    std::vector<Vec3> points;
    begin("defaultobject");  // as Assimp calls it
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> words = split(line, ' ');
        if (words[0] == "o" && words.size() > 1) begin(words[1]);
        if (words[0] != "v" && words[0] != "f") continue;
        const auto number = [&](std::size_t i) {
            const auto value = words.size() == 4 ? parse_number(words[i]) : std::nullopt;
            if (!value) throw InputError(path, "is not one of the book's own models");
            return as_on_the_desktop(*value);
        };
        const Vec3 numbers{number(1), number(2), number(3)};
        if (words[0] == "v") {
            points.push_back(numbers);
        } else {
            for (int i = 0; i < 3; ++i) visit(points.at(static_cast<std::size_t>(numbers[i]) - 1));
        }
    }
}

}  // namespace

std::vector<Vec3> load_model(const std::string& path) {
    std::vector<Vec3> corners;
    for_each_corner(path, [](std::string_view) {}, [&](Vec3 corner) { corners.push_back(corner); });
    return corners;
}

// An OBJ has no parents and no empty objects.
std::vector<NamedPiece> load_named_pieces(const std::string& path, NameTest /*has_meaning*/) {
    CornersByName objects;
    CornersByName::iterator object;
    for_each_corner(
        path, [&](std::string_view name) { object = objects.emplace(name, std::vector<Vec3>{}); },
        [&](Vec3 corner) { object->second.push_back(corner); });
    return named_pieces(objects, path);
}

}  // namespace seamless
