#include "seamless/flat/flat_level.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "seamless/flat/flat_index.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

// ---- Where a piece is filed ----

// Bounds that hold pieces which never turn back, at any time. So they need no filing as they go.
struct DriftRoom {
    RealRect rect;    // at the level's `epoch`
    RealRect speeds;  // the least and the greatest, along each axis

    RealRect after(double seconds) const {
        const auto [left, top, right, bottom] = speeds;
        const Vec2 a = Vec2{left, top} * seconds;
        const Vec2 b = Vec2{right, bottom} * seconds;
        return union_of(moved_by(rect, a), moved_by(rect, b));
    }
    bool operator==(const DriftRoom&) const = default;

    friend DriftRoom union_of(const DriftRoom& a, const DriftRoom& b) {
        return {union_of(a.rect, b.rect), union_of(a.speeds, b.speeds)};
    }

    // Bits of place and of velocity take turns, so that a branch holds pieces that stay together.
    friend QuadKey key_of(const DriftRoom& room) {
        const auto woven = [](std::uint64_t place, double speed) {
            const std::uint64_t travel = key_bits(16 * speed);
            std::uint64_t bits = 0;
            for (int i = 0; i < 32; ++i)
                bits |= (2 * (place >> i & 1) + (travel >> i & 1)) << 2 * i;
            return bits;
        };
        const auto [x, y] = key_of(room.rect);
        return {woven(x, room.speeds.left), woven(y, room.speeds.top)};
    }
};

// What is kept about a piece that the game has moved.
struct FlatSteering {
    ConvexPolygon shape;  // its first corners. Each place is worked out from these, so none drifts
    RealRect shape_bounds;
    std::optional<RealRect> room;  // where it is filed, once it has left its own motion
    std::optional<Vec2> goal;      // for the next step
    std::optional<Vec2> arrival;   // of the latest step, without the rounding of a glide
    bool is_listed = false;        // in `steered`
};

namespace {

bool is_drifter(const FlatPiece& piece) {
    return piece.motion.period == 0 && piece.motion.velocity != Vec2{0};
}

// Holds the piece all through the span.
RealRect bounds_during(const FlatPiece& piece, TimeSpan span) {
    const RealRect home = widened(piece.bounds, piece.rounding);
    const FlatMotion& motion = piece.motion;
    if (motion.velocity == Vec2{0}) return home;
    const auto at = [&](double time) { return moved_by(home, offset_at(motion, time)); };
    RealRect all = union_of(at(span.enter), at(span.leave));
    if (const double half = motion.period / 2; half > 0) {
        const double turn = motion.since + std::ceil((span.enter - motion.since) / half) * half;
        if (turn < span.leave) all = union_of(all, at(turn));
        if (turn + half < span.leave) all = union_of(all, at(turn + half));
    }
    return all;
}

RealRect room_for_trip(const FlatPiece& piece) {
    const Vec2 trip = piece.motion.velocity * (piece.motion.period / 2);
    return swept_by(widened(piece.bounds, piece.rounding), trip);
}

bool rect_contains(RealRect outer, RealRect inner) {
    return union_of(outer, inner) == outer;
}

bool has_dent(const ConvexPolygon& corners) {
    bool turns_left = false;
    bool turns_right = false;
    Vec2 from = corners.back();
    Vec2 before{0};
    // One side more than there are, to see the turn into the first.
    for (std::size_t i = 0; i <= corners.size(); ++i) {
        const Vec2 to = corners[i < corners.size() ? i : 0];
        const Vec2 side = to - from;
        constexpr double slight = 1e-3;  // pixels: such a dent is only rounding, perhaps a float's
        if (dot(side, side) <= slight * slight) continue;
        const double turn = before.x * side.y - before.y * side.x;
        if (turn * turn > slight * slight * (dot(before, before) + dot(side, side))) {
            (turn < 0 ? turns_left : turns_right) = true;
        }
        before = side;
        from = to;
    }
    return turns_left && turns_right;
}

void check_flat_piece(const FlatPiece& piece) {
    require(!piece.corners.empty(), "a piece", "have corners");
    for (const Vec2 corner : piece.corners) require_finite({corner, 0}, "a piece's corner");
    require(!has_dent(piece.corners), "a piece",
            "be convex, with its corners in order (slices_of cuts up any outline)");
    require_finite({piece.motion.velocity, piece.motion.since}, "a piece's motion");
    require_not_negative(piece.motion.period, "a piece's period");
    require_not_negative(piece.rounding, "a piece's rounding");
}

}  // namespace

struct FlatLevel::Contents {
    IdTable<FlatPiece> pieces;
    IdTable<FlatSteering> steering;
    QuadTree<RealRect> tree;
    QuadTree<DriftRoom> drifters;
    std::vector<PieceId> steered;  // those with a goal, or that are gliding
    std::size_t count = 0;
    std::size_t drifter_count = 0;
    std::uint64_t last_id = 0;
    double epoch = 0;

    DriftRoom drift_room(const FlatPiece& piece) const {
        constexpr double margin = 1e-3;  // for the rounding of a long way from the epoch
        return {widened(bounds_during(piece, {epoch, epoch}), margin),
                moved_by(RealRect{}, piece.motion.velocity)};
    }

    PieceId add(FlatPiece piece) {
        piece.id = PieceId{++last_id};
        piece.bounds = rect_round(piece.corners);
        ++count;
        if (is_drifter(piece)) {
            ++drifter_count;
            drifters.insert(drift_room(piece), piece.layers, piece.id);
        } else {
            tree.insert(room_for_trip(piece), piece.layers, piece.id);
        }
        FlatPiece& kept = pieces[piece.id];
        kept = std::move(piece);
        return kept.id;
    }

    void unfile(const FlatPiece& piece, const FlatSteering* moved) {
        if (moved != nullptr && moved->room) {
            tree.erase(*moved->room, piece.id);
        } else if (is_drifter(piece)) {
            --drifter_count;
            drifters.erase(drift_room(piece), piece.id);
        } else {
            tree.erase(room_for_trip(piece), piece.id);
        }
    }

    FlatSteering& steering_of(PieceId id) {
        FlatSteering& moved = steering[id];
        if (moved.shape.empty()) {
            moved.shape = pieces.find(id)->corners;
            moved.shape_bounds = pieces.find(id)->bounds;
        }
        return moved;
    }

    // Puts the piece at `from` at the start of the span, on its way to `to` at the end.
    void send(PieceId id, FlatSteering& moved, Vec2 from, Vec2 to, TimeSpan span) {
        FlatPiece& piece = pieces[id];
        const Vec2 shift = from - centre_of(moved.shape_bounds);
        const RealRect bounds = moved_by(moved.shape_bounds, shift);
        const RealRect used = swept_by(widened(bounds, piece.rounding), to - from);

        // Its room has pixels to spare all round, and more ahead. Too few, and it is filed again in
        // every step. Too many, and its neighbours' searches find it for nothing.
        constexpr double spare = 2;
        constexpr double most_ahead = 32;
        if (!moved.room || !rect_contains(*moved.room, used) ||
            !rect_contains(widened(used, 2 * most_ahead), *moved.room)) {
            const Vec2 ahead = clamp(8.0 * (to - centre_of(piece.bounds)), -most_ahead, most_ahead);
            unfile(piece, &moved);
            moved.room = swept_by(widened(used, spare), ahead);
            tree.insert(*moved.room, piece.layers, id);
        }
        for (std::size_t i = 0; i < moved.shape.size(); ++i)
            piece.corners[i] = moved.shape[i] + shift;
        piece.bounds = bounds;
        piece.motion = {};
        if (to != from) piece.motion = {(to - from) / (span.leave - span.enter), 0, span.enter};
    }

    // Sets the piece going for the step that has just begun. Returns whether it moves.
    bool steer(PieceId id, TimeSpan step) {
        const FlatPiece* const piece = pieces.find(id);
        if (piece == nullptr) return false;
        FlatSteering& moved = steering[id];
        const Vec2 from =
            moved.arrival.value_or(centre_of(piece->bounds) + offset_at(piece->motion, step.enter));
        const Vec2 to = std::exchange(moved.goal, std::nullopt).value_or(from);
        send(id, moved, from, to, step);
        moved.arrival = to;
        return moved.is_listed = to != from;
    }

    // Branches of drifters spread as time passes, so now and then they are all filed afresh.
    void start_epoch(double time) {
        epoch = time;
        std::exchange(drifters, {}).for_each([&](PieceId id) {
            const FlatPiece& piece = *pieces.find(id);
            drifters.insert(drift_room(piece), piece.layers, id);
        });
    }
};

// ---- Changes ----

FlatLevel::FlatLevel(std::vector<FlatPiece> pieces) : contents_(std::make_shared<Contents>()) {
    for (FlatPiece& piece : pieces) {
        check_flat_piece(piece);
        contents_->add(std::move(piece));
    }
}

PieceId FlatLevel::add(FlatPiece piece) {
    piece.motion.since = piece.motion.velocity == Vec2{0} ? 0 : time_;
    check_flat_piece(piece);
    Contents& all = unshared<Contents>(contents_);
    if (all.drifter_count == 0) all.epoch = time_;
    return all.add(std::move(piece));
}

void FlatLevel::remove(PieceId id) {
    const FlatPiece& gone = piece(id);
    Contents& all = unshared<Contents>(contents_);
    const FlatSteering* const moved = all.steering.find(id);
    all.unfile(gone, moved);
    if (moved != nullptr) all.steering.erase(id);
    all.pieces.erase(id, PieceId{all.last_id + 1});
    --all.count;
}

void FlatLevel::move_to(PieceId id, Vec2 centre) {
    require_finite({centre, 0}, "a piece's centre");
    Contents& all = unshared<Contents>(contents_);
    FlatSteering& moved = all.steering_of(piece(id).id);
    moved.goal = centre;
    if (!std::exchange(moved.is_listed, true)) all.steered.push_back(id);
}

void FlatLevel::place(PieceId id, Vec2 centre) {
    require_finite({centre, 0}, "a piece's centre");
    Contents& all = unshared<Contents>(contents_);
    FlatSteering& moved = all.steering_of(piece(id).id);
    moved.goal.reset();
    moved.arrival = centre;
    all.send(id, moved, centre, centre, {});
}

void FlatLevel::advance(double dt) {
    require_not_negative(dt, "dt");
    step_start_ = time_;
    time_ += dt;
    dt_ = time_ > step_start_ ? dt : 0;
    if (dt_ == 0) return;
    if (!contents_->steered.empty()) {
        Contents& all = unshared<Contents>(contents_);
        std::erase_if(all.steered,
                      [&](PieceId id) { return !all.steer(id, {step_start_, time_}); });
    }
    // However many there are, that comes to no more than ten of them a second.
    const auto drifters = static_cast<double>(contents_->drifter_count);
    if (drifters > 0 && time_ - contents_->epoch > drifters / 10) {
        unshared<Contents>(contents_).start_epoch(time_);
    }
}

// ---- Questions ----

bool FlatLevel::contains(PieceId id) const {
    return contents_->pieces.find(id) != nullptr;
}

const FlatPiece& FlatLevel::piece(PieceId id) const {
    const FlatPiece* const found = contents_->pieces.find(id);
    require(found != nullptr, "an id", "be that of a piece which is in the level");
    return *found;
}

Vec2 FlatLevel::centre(PieceId id) const {
    const FlatSteering* const moved = contents_->steering.find(id);
    if (moved != nullptr && moved->arrival) return *moved->arrival;
    return centre_of(piece(id).bounds) + offset_at(piece(id).motion, time_);
}

std::vector<FlatPiece> FlatLevel::pieces() const {
    std::vector<FlatPiece> all;
    all.reserve(size());
    contents_->pieces.for_each([&](const FlatPiece& piece) { all.push_back(piece); });
    return all;
}

std::size_t FlatLevel::size() const {
    return contents_->count;
}

// So that what only touches is found.
constexpr double flat_search_margin = 4 * pixel_tolerance;

void FlatLevel::search(RealRect region, TimeSpan span, Filter filter, Visitor visitor) const {
    const Contents& all = *contents_;
    region = widened(region, flat_search_margin);
    const auto touches = [region](const RealRect& room) { return bounds_overlap(region, room); };
    const auto drifts_in = [&](const DriftRoom& room) {
        return touches(
            union_of(room.after(span.enter - all.epoch), room.after(span.leave - all.epoch)));
    };
    const auto visit = [&](PieceId id) {
        if (id == filter.except) return;
        const FlatPiece& piece = *all.pieces.find(id);
        if (touches(bounds_during(piece, span))) visitor.call(visitor.visit, piece);
    };
    all.tree.search(filter.layers, touches, visit);
    all.drifters.search(filter.layers, drifts_in, visit);
}

void FlatLevel::search(RealRect rect, Vec2 way, const double& reach, Filter filter,
                       Visitor visitor) const {
    const Contents& all = *contents_;
    rect = widened(rect, flat_search_margin);
    const auto slowness_of = [](double speed) {
        return std::abs(speed) > 1e-100 ? 1 / speed : 1e100;
    };
    const Vec2 slowness{slowness_of(way.x), slowness_of(way.y)};
    const auto distance_to = [rect, slowness](const RealRect& room) {
        const Vec2 a = Vec2{room.left - rect.right, room.top - rect.bottom} * slowness;
        const Vec2 b = Vec2{room.right - rect.left, room.bottom - rect.top} * slowness;
        const double enter = std::max(std::max(std::min(a.x, b.x), std::min(a.y, b.y)), 0.0);
        const double leave = std::min(std::max(a.x, b.x), std::max(a.y, b.y));
        return enter <= leave ? enter : std::numeric_limits<double>::infinity();
    };
    const auto distance_to_drifters = [&](const DriftRoom& room) {
        return distance_to(room.after(time_ - all.epoch));
    };
    const auto visit = [&](PieceId id) {
        if (id != filter.except) visitor.call(visitor.visit, *all.pieces.find(id));
    };
    all.tree.search(filter.layers, distance_to, reach, visit);
    all.drifters.search(filter.layers, distance_to_drifters, reach, visit);
}

}  // namespace seamless
