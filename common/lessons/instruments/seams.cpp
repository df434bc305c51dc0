#include "lessons/instruments/seams.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/triangle_normal.hpp"
#include "seamless/world/mesh.hpp"

namespace seamless::lessons {

// Metres. Too low, and rounding hides the seams of turned boxes. Too high, and steps are seams.
constexpr double seam_slack = 1e-6;

static double reach_along(const Face& face, Vec3 direction) {
    return face.half_size.x * std::abs(dot(face.u, direction)) +
           face.half_size.y * std::abs(dot(face.v, direction));
}

static std::optional<Seam> seam_between(const Face& a, const Face& b, Vec3 across) {
    const Vec3 offset = b.centre - a.centre;
    const double apart = dot(offset, across);
    if (apart <= 0) return std::nullopt;  // `b` is not on this side of `a`
    const double gap = apart - reach_along(a, across) - reach_along(b, across);
    if (std::abs(gap) > seam_slack) return std::nullopt;

    const Vec3 along = cross(a.normal, across);
    const double low = std::max(-reach_along(a, along), dot(offset, along) - reach_along(b, along));
    const double high = std::min(reach_along(a, along), dot(offset, along) + reach_along(b, along));
    if (high - low < seam_slack) return std::nullopt;

    const Vec3 middle = a.centre + reach_along(a, across) * across + (low + high) / 2 * along;
    return Seam{middle, a.normal, across, along, (high - low) / 2};
}

static void add_seams(const Piece& first, const Piece& second, std::vector<Seam>& seams) {
    const auto second_faces = faces_of(second.box);
    for (const Face& a : faces_of(first.box)) {
        for (const Face& b : second_faces) {
            if (distance(a.normal, b.normal) > seam_slack) continue;
            if (std::abs(dot(b.centre - a.centre, a.normal)) > seam_slack) continue;
            for (const Vec3 across : {a.u, -a.u, a.v, -a.v}) {
                std::optional<Seam> seam = seam_between(a, b, across);
                if (!seam) continue;
                seam->tagged = first.tagged && second.tagged;
                seams.push_back(*seam);
            }
        }
    }
}

std::vector<Seam> find_seams(const Level& level) {
    constexpr std::size_t most = 1000;
    const std::vector<Piece>& pieces = level.pieces();
    std::vector<Seam> seams;
    for (std::size_t second = 1; second < std::min(pieces.size(), most); ++second) {
        for (std::size_t first = 0; first < second && seams.size() < most; ++first) {
            const Box& a = pieces[first].box;
            const Box& b = pieces[second].box;
            if (distance(a.centre, b.centre) > length(a.half_size) + length(b.half_size)) continue;
            add_seams(pieces[first], pieces[second], seams);
        }
    }
    return seams;
}

namespace {

struct TriangleEdge {
    Segment line;
    Vec3 inside;  // a point of its triangle
};

bool hides_what_is_behind(const TriangleEdge& a, const TriangleEdge& b, Vec3 eye) {
    const auto& [from, to] = a.line;
    const bool is_shared =
        (from == b.line.from && to == b.line.to) || (from == b.line.to && to == b.line.from);
    const Vec3 sideways = cross(from - eye, to - eye);
    return is_shared && dot(a.inside - eye, sideways) * dot(b.inside - eye, sideways) < 0;
}

}  // namespace

std::vector<Vec3> seam_targets(const Piece& piece, Vec3 eye) {
    constexpr std::size_t most_triangles_tried = 200;
    constexpr int targets_per_seam = 10;
    const Piece::Mesh* mesh = mesh_of(piece);
    if (!mesh) return {};

    std::vector<TriangleEdge> edges;
    for (std::size_t id = 0; id < std::min(mesh->triangles.size(), most_triangles_tried); ++id) {
        const Triangle triangle = placed(mesh->triangles[id], piece.box);
        const Vec3 middle = (triangle.a + triangle.b + triangle.c) / 3.0;
        for (const Segment& line : edges_of(triangle)) edges.push_back({line, middle});
    }
    std::vector<Vec3> targets;
    for (std::size_t a = 0; a < edges.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (!hides_what_is_behind(edges[a], edges[b], eye)) continue;
            const auto& [from, to] = edges[a].line;
            for (int i = 0; i < targets_per_seam; ++i) {
                targets.push_back(mix(from, to, (i + 0.5) / targets_per_seam));
            }
        }
    }
    return targets;
}

// Resting on the faces, or at most a bump above them.
static bool skims(const Seam& seam, Vec3 centre, double radius) {
    const Vec3 offset = centre - seam.middle;
    return std::abs(dot(offset, seam.along)) <= seam.half_length &&
           std::abs(dot(offset, seam.normal) - radius) < radius / 4;
}

static std::optional<SeamCatch> catch_at(const Seam& seam, const Body& body, double radius,
                                         const Touches& touches) {
    constexpr double least_speed = 0.001;  // m/s; below this nobody could feel it
    const double speed = dot(body.velocity, seam.normal);
    if (speed < least_speed) return std::nullopt;
    for (const Touch& touch : touches) {
        const auto& [point, normal, depth] = touch.contact;
        const Vec3 offset = point - seam.middle;
        if (length(offset - dot(offset, seam.along) * seam.along) > 1e-5) continue;
        if (std::abs(dot(offset, seam.along)) > seam.half_length) continue;
        if (dot(normal, seam.normal) < 0.02) continue;  // another face's seam ends here
        return SeamCatch{{point + (radius - depth) * normal, radius},
                         touch.contact,
                         std::acos(std::min(dot(normal, seam.normal), 1.0)),
                         speed};
    }
    return std::nullopt;
}

void add_step(SeamTally& tally, const std::vector<Seam>& seams, Vec3 from, const Body& body,
              double radius, const Touches& touches) {
    bool is_at_a_seam = false;
    for (const Seam& seam : seams) {
        const double before = dot(from - seam.middle, seam.across);
        const double after = dot(body.position - seam.middle, seam.across);
        const bool is_on_it = skims(seam, body.position, radius);
        is_at_a_seam = is_at_a_seam || (is_on_it && std::abs(after) < radius);

        const std::optional<SeamCatch> caught = catch_at(seam, body, radius, touches);
        if (caught) tally.latest = caught;
        const bool crossed = (before < 0) != (after < 0) && skims(seam, from, radius);
        if (tally.counted || !(caught || crossed)) continue;

        SeamCount& count = seam.tagged ? tally.tagged : tally.untagged;
        ++count.crossings;
        if (caught) ++count.catches;
        tally.counted = caught.has_value();
    }
    if (!is_at_a_seam) tally.counted = false;
}

}  // namespace seamless::lessons
