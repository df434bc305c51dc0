#include "lessons/sphere/merge.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "seamless/shapes/box_frame.hpp"
#include "seamless/shapes/vector.hpp"

namespace seamless::lessons {

// [texture_repeats]
Vec2 texture_repeats(const Face& face, Vec2 tile_size) {
    return 2.0 * face.half_size / tile_size;
}
// [/texture_repeats]

// [merged_bounds]
std::optional<Bounds> merged_bounds(const Bounds& a, const Bounds& b) {
    int mismatches = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (a.high[axis] + touch_tolerance < b.low[axis]) return std::nullopt;
        if (b.high[axis] + touch_tolerance < a.low[axis]) return std::nullopt;
        const bool match = std::abs(a.low[axis] - b.low[axis]) <= touch_tolerance &&
                           std::abs(a.high[axis] - b.high[axis]) <= touch_tolerance;
        if (!match) ++mismatches;
    }
    if (mismatches > 1) return std::nullopt;
    return Bounds{min(a.low, b.low), max(a.high, b.high)};
}
// [/merged_bounds]

// [bounds_along]
std::optional<Bounds> bounds_along(const Axes& axes, const Box& box) {
    const Box frame{.axes = axes};
    Vec3 reach{0};
    int axis = 0;
    for (const Vec3 own : {box.axes.x, box.axes.y, box.axes.z}) {
        const Vec3 lean = abs(to_local(frame, own));
        // Count the zeros. A small turn hardly changes the 1, so that would be a poor witness.
        int zeros = 0;
        for (int i = 0; i < 3; ++i) zeros += lean[i] <= touch_tolerance ? 1 : 0;
        if (zeros != 2) return std::nullopt;
        reach += box.half_size[axis++] * round(lean);
    }
    const Vec3 centre = to_local(frame, box.centre);
    return Bounds{centre - reach, centre + reach};
}
// [/bounds_along]

namespace {

// Sorting has no notion of "nearly equal", so it is given numbers rounded to a grain. The grains
// are powers of two so that no typed decimal lies just where the rounding tips over. Too fine,
// and noise splits a row. Too coarse, and two rows are shuffled together. Either only leaves seams.
constexpr double length_grain = 0x1p-20;  // about a micrometre
constexpr double direction_grain = 0x1p-30;

// One or more pieces, measured along their family's axes.
struct Lump {
    Bounds bounds;
    std::size_t earliest = 0;  // the index of its first piece in the stage
    bool is_merged = false;
    std::array<long long, 5> place{};  // for sorting
};

// Lumps of one row agree in the first four numbers, and the fifth orders them along it.
std::array<long long, 5> place_in_rows(const Bounds& bounds, int axis) {
    const auto coarse = [](double length) { return std::llround(length / length_grain); };
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    return {coarse(bounds.low[u]), coarse(bounds.high[u]), coarse(bounds.low[v]),
            coarse(bounds.high[v]), coarse(bounds.low[axis])};
}

// [merge_rows]
std::vector<Lump> merge_rows(std::vector<Lump> lumps, int axis, const MergeParts& parts) {
    for (Lump& lump : lumps) lump.place = place_in_rows(lump.bounds, axis);
    std::ranges::stable_sort(lumps, {}, &Lump::place);

    std::vector<Lump> rows;
    for (const Lump& lump : lumps) {
        std::optional<Bounds> both;
        if (!rows.empty()) both = parts.merged_bounds(rows.back().bounds, lump.bounds);
        if (both) {
            rows.back() = {*both, std::min(rows.back().earliest, lump.earliest), true};
        } else {
            rows.push_back(lump);
        }
    }
    return rows;
}
// [/merge_rows]

std::vector<Lump> merge_lumps(std::vector<Lump> lumps, const MergeParts& parts) {
    std::size_t before = 0;
    while (lumps.size() != before) {
        before = lumps.size();
        for (int axis = 0; axis < 3; ++axis) lumps = merge_rows(std::move(lumps), axis, parts);
    }
    return lumps;
}

// Equal for pieces that lie square to each other and look alike. How far a box's axes lean
// towards one odd direction tells how it is turned, whichever way each of them points.
auto family_of(const Piece& piece) {
    const Vec3 lean = abs(to_local({.axes = piece.box.axes}, Vec3{0.311, 0.523, 0.794}));
    std::array<long long, 3> turn{};
    for (int axis = 0; axis < 3; ++axis) turn.at(axis) = std::llround(lean[axis] / direction_grain);
    // Swapping the axes would turn an oblong tile on its side, but not a square one.
    if (piece.tile_size.x == piece.tile_size.y) std::ranges::sort(turn);
    return std::tuple{turn, piece.tile_size.x, piece.tile_size.y,
                      piece.type == PieceType::TilingPlate};
}

// A piece that fills the bounds, with the axes and the texture of `model`.
Piece piece_filling(const Bounds& bounds, const Piece& model) {
    Box box{.half_size = (bounds.high - bounds.low) / 2.0, .axes = model.box.axes};
    box.centre = direction_to_world(box, (bounds.low + bounds.high) / 2.0);
    const bool is_plate = model.type == PieceType::TilingPlate;
    return {box, is_plate ? PieceType::TilingPlate : PieceType::TilingFixedBox, model.tile_size};
}

struct Family {
    Piece model;
    std::vector<Lump> lumps{};
};

}  // namespace

std::vector<Piece> merge_pieces(const std::vector<Piece>& pieces, const MergeParts& parts) {
    std::vector<std::optional<Piece>> slots(pieces.size());
    std::map<decltype(family_of({})), Family> families;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        Family& family = families.try_emplace(family_of(piece), Family{piece}).first->second;
        const std::optional<Bounds> bounds = parts.bounds_along(family.model.box.axes, piece.box);
        if (bounds && piece.type != PieceType::MovingBox) {
            family.lumps.push_back({*bounds, index});
        } else {
            slots[index] = piece;
        }
    }

    for (auto& [key, family] : families) {
        for (const Lump& lump : merge_lumps(std::move(family.lumps), parts)) {
            slots[lump.earliest] =
                lump.is_merged ? piece_filling(lump.bounds, family.model) : pieces[lump.earliest];
        }
    }

    std::vector<Piece> merged;
    for (const std::optional<Piece>& slot : slots) {
        if (slot) merged.push_back(*slot);
    }
    return merged;
}

}  // namespace seamless::lessons
