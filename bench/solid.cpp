#include "solid.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::bench {

namespace {

using Face = std::array<std::uint32_t, 4>;

// A corner's number has a bit for each axis, set on the positive side: 1 for x, 2 for y, 4 for z.
constexpr std::array<Face, 6> box_faces{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

Vec3 corner_of(const Box& box, std::size_t corner) {
    const Vec3 side{corner & 1U ? 1 : -1, corner & 2U ? 1 : -1, corner & 4U ? 1 : -1};
    return to_world(box, side * box.half_size);
}

// Corners that round to the same micrometre become one vertex.
class Welder {
public:
    explicit Welder(std::vector<Vec3>& vertices) : vertices_(&vertices) {}

    std::uint32_t operator()(Vec3 point) {
        const Vec3 fine = 1e6 * point;
        const auto [entry, is_new] = numbers_.try_emplace(
            {std::lround(fine.z), std::lround(fine.x), std::lround(fine.y)}, vertices_->size());
        if (is_new) vertices_->push_back(point);
        return entry->second;
    }

private:
    std::vector<Vec3>* vertices_;
    std::map<std::array<long, 3>, std::uint32_t> numbers_;
};

std::vector<Face> welded_faces(const Boxes& boxes, std::vector<Vec3>& vertices) {
    Welder number_of(vertices);
    std::vector<Face> faces;
    for (const Box& box : boxes) {
        std::array<std::uint32_t, 8> corners{};
        for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = number_of(corner_of(box, i));
        for (const auto& [a, b, c, d] : box_faces) {
            faces.push_back({corners[a], corners[b], corners[c], corners[d]});
        }
    }
    return faces;
}

// The same from either side of the face: its lowest corner, and the one across from that.
std::pair<std::uint32_t, std::uint32_t> diagonal_of(const Face& face) {
    return std::min<std::pair<std::uint32_t, std::uint32_t>>(std::minmax(face[0], face[2]),
                                                             std::minmax(face[1], face[3]));
}

}  // namespace

Solid::Solid(Triangles all) : triangles(std::move(all)) {
    Welder number_of(mesh.vertices);
    for (const auto& [a, b, c] : triangles) {
        mesh.triangles.push_back({number_of(a), number_of(b), number_of(c)});
    }
}

Solid::Solid(Boxes all) : boxes(std::move(all)) {
    std::vector<Face> faces = welded_faces(boxes, mesh.vertices);
    std::ranges::sort(faces, {}, diagonal_of);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (i + 1 < faces.size() && diagonal_of(faces[i]) == diagonal_of(faces[i + 1])) {
            ++i;
            continue;
        }
        const auto [a, b, c, d] = faces[i];
        mesh.triangles.push_back({a, b, c});
        mesh.triangles.push_back({a, c, d});
    }
}

Triangles triangles_of(const Mesh& mesh) {
    Triangles triangles;
    triangles.reserve(mesh.triangles.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        triangles.push_back({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
    }
    return triangles;
}

std::vector<Piece> pieces_of(const Solid& solid) {
    if (solid.boxes.empty()) return {mesh_piece(solid.triangles)};
    std::vector<Piece> pieces;
    pieces.reserve(solid.boxes.size());
    for (const Box& box : solid.boxes) pieces.push_back({box});
    return pieces;
}

}  // namespace seamless::bench
