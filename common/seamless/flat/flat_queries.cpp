// Rays, sweeps and overlaps. Each first asks every piece alone, and then looks at all that meet
// where it ended, so that the answer is about the solid and not about its pieces.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <tuple>

#include "seamless/flat/flat_level.hpp"
#include "seamless/flat/outline.hpp"
#include "seamless/world/arguments.hpp"

namespace seamless {

namespace {

constexpr double no_hit = std::numeric_limits<double>::infinity();

// Pixels. Anything thinner could slip along a seam.
constexpr double thinnest_cast = 1e-3;

Vec2 to_right_of(Vec2 way) {
    return {-way.y, way.x};
}

// A piece that a cast goes into or grazes.
struct CastTouch {
    const FlatPiece* piece = nullptr;
    Vec2 offset{0};         // of the piece, from its corners
    double enter = no_hit;  // pixels along the way
    double leave = -no_hit;
    bool on_left = false;  // one that is on both sides is in the way
    bool on_right = false;

    bool blocks() const { return on_left && on_right; }
};

// The sides of a piece that a shape is touching.
struct TouchedSides {
    std::array<Vec2, 8> normals;
    std::size_t count = 0;

    // Whether a small move that way goes into the piece, or along it.
    bool holds(Vec2 way) const {
        const auto is_left = [way](Vec2 normal) { return dot(way, normal) > 1e-9; };
        return count > 0 && std::ranges::none_of(std::span(normals).first(count), is_left);
    }
};

void trace_ray(CastTouch& touch, Vec2 from, Vec2 way) {
    const FlatPiece& piece = *touch.piece;
    const auto cover = [&](double far) {
        touch.enter = std::min(touch.enter, far);
        touch.leave = std::max(touch.leave, far);
    };
    // x is along the ray, and y is to its right.
    const auto seen = [&](Vec2 corner) {
        return Vec2{dot(corner - from, way), snapped(dot(corner - from, to_right_of(way)))};
    };
    Vec2 a = seen(piece.corners.back());
    for (const Vec2 corner : piece.corners) {
        const Vec2 b = seen(corner);
        touch.on_left |= b.y - piece.rounding < -pixel_tolerance;
        touch.on_right |= b.y + piece.rounding > pixel_tolerance;
        if (snapped(std::abs(b.y) - piece.rounding) == 0) cover(b.x);
        if (a.y * b.y < 0) cover(a.x + (b.x - a.x) * (a.y / (a.y - b.y)));
        a = b;
    }
    if (!touch.on_left && !touch.on_right) touch.on_left = touch.on_right = true;  // a line, end on
    if (piece.rounding > 0 && touch.blocks()) {
        const FlatSweep sweep = sweep_piece(shape_of(Disc{from}), way, piece);
        touch.enter = sweep.enter;
        touch.leave = sweep.leave;
    }
}

// A shape on its way through a level.
class FlatCast {
public:
    FlatCast(const FlatLevel& level, const FlatShape& shape, Vec2 to, Filter filter)
        : shape_(shape) {
        require_finite({to, 0}, "the end of a cast");
        const Vec2 motion = to - centre_of(shape.core);
        length_ = length(motion);
        if (length_ > 0) way_ = motion / length_;
        double reach = length_ + pixel_tolerance;
        level.for_each_along(bounds_of(shape), way_, reach, filter, [&](const FlatPiece& piece) {
            meet({&piece, offset_at(piece.motion, level.time())});
            reach = std::min(reach, std::max(first_, 0.0) + pixel_tolerance);
        });
    }

    std::optional<FlatHit> hit() const {
        if (first_ < -pixel_tolerance) return hit_inside();
        if (first_ > length_ + pixel_tolerance || length_ == 0) return std::nullopt;
        const double far = first_ > 0 ? std::min(first_, length_) : 0;
        const FlatShape there = moved_by(shape_, far * way_);
        const Vec2 normal = normal_at(there);
        return FlatHit{surface_at(there, normal), far};
    }

private:
    bool is_ray() const { return size_of(bounds_of(shape_)) == Vec2{0}; }

    void meet(CastTouch touch) {
        const FlatShape shape = moved_by(shape_, -touch.offset);
        if (is_ray()) {
            trace_ray(touch, centre_of(shape.core), way_);
            if (touch.leave < -pixel_tolerance) return;
        } else if (const FlatSweep sweep = sweep_piece(shape, way_, *touch.piece);
                   sweep.leave - sweep.enter > pixel_tolerance) {
            touch = {touch.piece, touch.offset, sweep.enter, sweep.leave, true, true};
        }
        const auto stop_at = [&](double enter, double leave) {
            if (leave > pixel_tolerance && enter <= leave + pixel_tolerance) {
                first_ = std::min(first_, enter);
            }
        };
        if (touch.blocks()) {
            stop_at(touch.enter, touch.leave);
        } else if (touch.enter < no_hit) {
            // A ray that has solid on both sides is in a seam.
            grazes_[touch.on_left ? 0 : 1].push_back({touch.enter, touch.leave});
            for (const TimeSpan other : grazes_[touch.on_left ? 1 : 0]) {
                stop_at(std::max(touch.enter, other.enter), std::min(touch.leave, other.leave));
            }
        }
        if (touches_.empty()) touches_.reserve(8);
        touches_.push_back(touch);
    }

    FlatHit hit_inside() const {
        PieceId lowest{~std::uint64_t{0}};
        for (const CastTouch& touch : touches_) {
            if (touch.enter < 0 && touch.leave > 0) lowest = std::min(lowest, touch.piece->id);
        }
        return {{lowest, centre_of(shape_.core), -way_}, 0};
    }

    // For a ray, this saves asking the pieces that it cannot be touching.
    bool may_touch(const CastTouch& touch) const {
        constexpr double slack = 1e-3;
        return !is_ray() || (touch.enter - slack <= first_ && first_ <= touch.leave + slack);
    }

    // Of those that stop it. The corner beside a seam is very nearly touched by a circle too, so
    // for what is round only the very first counts.
    bool is_first(const CastTouch& touch) const {
        const bool is_round = shape_.rounding + touch.piece->rounding > 0;
        return touch.blocks() && touch.leave > pixel_tolerance &&
               touch.enter <= first_ + (is_round ? 1e-9 : 1e-5);
    }

    TouchedSides sides_of(const CastTouch& touch, const FlatShape& there) const {
        const FlatShape shape = moved_by(there, -touch.offset);
        const FlatPiece& piece = *touch.piece;
        TouchedSides sides;
        if (!may_touch(touch)) return sides;
        if (shape.rounding + piece.rounding > 0) {
            if (is_first(touch)) sides.normals[sides.count++] = gap_to(shape, piece).normal;
            return sides;
        }
        bool is_apart = false;
        const auto note = [&](Vec2 normal, double gap) {
            constexpr double near = 2 * pixel_tolerance;
            is_apart |= gap > near;
            if (gap >= -near && sides.count < sides.normals.size()) {
                sides.normals[sides.count++] = normal;
            }
        };
        for_each_axis(shape.core, piece.corners, [&](Vec2 axis, Shadow travel) {
            note(-axis, travel.low);
            note(axis, -travel.high);
        });
        if (is_apart) sides.count = 0;
        return sides;
    }

    // Looking back along the way, and then round to each hand, the first rim that comes into sight
    // is the solid's own surface. Any other is buried behind it.
    Vec2 normal_at(const FlatShape& there) const {
        // One that has not moved may have its back to the solid, so it must ask of each rim.
        const auto is_buried = [&](Vec2 beside) {
            const auto buries = [&](const CastTouch& each) {
                return sides_of(each, there).holds(beside);
            };
            return first_ <= pixel_tolerance && std::ranges::any_of(touches_, buries);
        };
        struct Rim {
            Vec2 normal{0};
            double backwards = -no_hit;
        };
        std::array<Rim, 2> rims;
        for (const CastTouch& touch : touches_) {
            const TouchedSides sides = sides_of(touch, there);
            for (std::size_t i = 0; i < 2 * sides.count; ++i) {
                const Vec2 normal = sides.normals[i / 2];
                const Vec2 along = to_right_of(i % 2 == 0 ? normal : -normal);
                Rim& rim = rims[i % 2];
                if (dot(normal, way_) > 1e-9 || -dot(along, way_) <= rim.backwards) continue;
                if (!sides.holds(along) || is_buried(along + 1e-6 * normal)) continue;
                rim = {normal, -dot(along, way_)};
            }
        }
        // At a corner they differ. The one that is met more squarely wins, or else they share.
        const double left = -dot(rims[0].normal, way_);
        const double right = -dot(rims[1].normal, way_);
        if (std::max(left, right) < 1e-9) return -way_;
        if (std::abs(left - right) < 1e-9 && dot(rims[0].normal, rims[1].normal) < 1 - 1e-9) {
            return -way_;
        }
        return rims[left > right ? 0 : 1].normal;
    }

    // Of all that stops it, the point that is nearest to its middle.
    FlatSurface surface_at(const FlatShape& there, Vec2 normal) const {
        const Vec2 centre = centre_of(there.core);
        FlatSurface best;
        std::array least{no_hit, no_hit};
        for (const CastTouch& touch : touches_) {
            if (is_ray() ? !may_touch(touch) : !is_first(touch)) continue;
            Vec2 point = centre;
            std::array rank{is_first(touch) ? 0.0 : 1.0, 0.0};
            if (!is_ray()) {
                point =
                    contact_with(moved_by(there, -touch.offset), *touch.piece).point + touch.offset;
                const auto coarse = [](double pixels) { return std::round(pixels * 1e4); };
                rank = {coarse(distance(point, centre)),
                        coarse(dot(point - centre, to_right_of(normal)))};
            }
            if (std::tie(rank, touch.piece->id) > std::tie(least, best.piece)) continue;
            least = rank;
            best = {touch.piece->id, point, normal};
        }
        return best;
    }

    FlatShape shape_;
    Vec2 way_{0, 1};
    double length_ = 0;
    double first_ = no_hit;  // below 0 if it starts inside
    std::vector<CastTouch> touches_;
    std::array<std::vector<TimeSpan>, 2>
        grazes_;  // the stretches with solid on its left, and right
};

FlatShape checked_shape(RealRect box, double thinnest) {
    require_finite({box.left, box.top, 0}, "a box");
    require_finite({box.right, box.bottom, 0}, "a box");
    const double size = std::min(size_of(box).x, size_of(box).y);
    require(size >= 0, "a box", "not be inside out");
    require(size >= thinnest, "a box that is cast", "be 0.001 pixels or more each way");
    return {box};
}

FlatShape checked_shape(const Disc& circle, double thinnest) {
    require_finite({circle.centre, 0}, "a circle's centre");
    require_not_negative(circle.radius, "a circle's radius");
    require(circle.radius >= thinnest, "a circle that is cast", "have a radius of 0.001 or more");
    return shape_of(circle);
}

// Whether the solid has a surface there that faces that way: a tiny circle can rest on it.
bool is_exposed(const FlatLevel& level, const FlatSurface& surface, Layers layers, PieceId except) {
    constexpr double radius = 0.01;
    const FlatShape probe = shape_of(Disc{surface.point + radius * surface.normal, radius});
    bool is_clear = true;
    const double now = level.time();
    level.for_each_near(
        bounds_of(probe), {now, now}, {layers, except}, [&](const FlatPiece& piece) {
            if (!is_clear || piece.is_body || piece.id == surface.piece) return;
            is_clear = gap_to(moved_by(probe, -offset_at(piece.motion, now)), piece).width > -1e-9;
        });
    return is_clear;
}

// The shallowest way out of the piece through a side that is not buried, if the shape touches one.
FlatHit unburied(FlatHit own, const FlatLevel& level, const FlatShape& shape, Filter filter) {
    const FlatPiece& piece = level.piece(own.piece);
    const Layers layers = filter.layers & piece.layers;
    if (piece.is_body || is_exposed(level, own, layers, filter.except)) return own;
    const Vec2 offset = offset_at(piece.motion, level.time());
    const FlatShape there = moved_by(shape, -offset);
    std::optional<FlatHit> best;
    const auto consider = [&](Vec2 normal, double gap) {
        const FlatHit hit{{piece.id, point_facing(there, piece, normal) + offset, normal},
                          std::min(gap - shape.rounding - piece.rounding, 0.0)};
        const RealRect core = shape.core;
        const Vec2 nearest = clamp(hit.point, {core.left, core.top}, {core.right, core.bottom});
        if (snapped(distance(nearest, hit.point) - shape.rounding) > 0) return;
        if (best && best->distance >= hit.distance) return;
        if (is_exposed(level, hit, layers, filter.except)) best = hit;
    };
    for_each_axis(there.core, piece.corners, [&](Vec2 axis, Shadow travel) {
        consider(-axis, travel.low);
        consider(axis, -travel.high);
    });
    return best.value_or(own);
}

std::vector<FlatHit> flat_overlaps(const FlatLevel& level, const FlatShape& shape, Filter filter) {
    std::vector<FlatHit> hits;
    const double now = level.time();
    level.for_each_near(bounds_of(shape), {now, now}, filter, [&](const FlatPiece& piece) {
        const Vec2 offset = offset_at(piece.motion, now);
        const FlatHit hit = contact_with(moved_by(shape, -offset), piece);
        if (snapped(hit.distance) > 0) return;
        const FlatHit own{{piece.id, hit.point + offset, hit.normal}, snapped(hit.distance)};
        hits.push_back(unburied(own, level, shape, filter));
    });
    std::ranges::sort(hits, {}, &FlatHit::piece);
    return hits;
}

}  // namespace

std::optional<FlatHit> cast_ray(const FlatLevel& level, Vec2 from, Vec2 to, Filter filter) {
    require_finite({from, 0}, "the start of a ray");
    if (from == to) return std::nullopt;
    return FlatCast(level, shape_of(Disc{from}), to, filter).hit();
}

std::optional<FlatHit> cast_box(const FlatLevel& level, RealRect box, Vec2 to, Filter filter) {
    return FlatCast(level, checked_shape(box, thinnest_cast), to, filter).hit();
}

std::optional<FlatHit> cast_circle(const FlatLevel& level, const Disc& circle, Vec2 to,
                                   Filter filter) {
    return FlatCast(level, checked_shape(circle, thinnest_cast), to, filter).hit();
}

std::vector<FlatHit> find_overlaps(const FlatLevel& level, RealRect box, Filter filter) {
    return flat_overlaps(level, checked_shape(box, 0), filter);
}

std::vector<FlatHit> find_overlaps(const FlatLevel& level, const Disc& circle, Filter filter) {
    return flat_overlaps(level, checked_shape(circle, 0), filter);
}

}  // namespace seamless
