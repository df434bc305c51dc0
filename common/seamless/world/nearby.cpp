#include "seamless/world/nearby.hpp"

#include "seamless/world/against_piece.hpp"
#include "seamless/world/index_parts.hpp"
#include "seamless/world/memory.hpp"
#include "seamless/world/world.hpp"

namespace seamless {

template <class Visit>
void Nearby::search_memory(const Bounds& path, double reach, const Visit& visit) {
    const auto outlook = [&] { return memory->outlook; };
    report.bounds_tests +=
        memory->pieces.search(level_->tree(), path, reach, outlook, [&](std::size_t id) {
            const Piece& piece = level_->pieces()[id];
            if (sees(piece)) visit(piece);
        });
}

template <class Visit>
void Nearby::search_rest(const Bounds& region, const Visit& visit) {
    if (!view_) {
        report.bounds_tests += level_->for_each_near(region, visit);
        return;
    }
    const auto offer = [&](const Piece& piece, const Bounds& room) {
        if (view_->filter.admits(piece)) visit(piece, room);
    };
    report.bounds_tests += memory ? view_->world.for_each_loose_near(region, offer)
                                  : view_->world.for_each_near(region, offer);
}

Nearby::Nearby(const Level& level, const Bounds& expected, StepReport& step_report,
               Level::Memory* kept)
    : report(step_report), level_(&level), expected_(expected) {
    begin(kept);
}

Nearby::Nearby(const View& view, const Bounds& expected, StepReport& step_report,
               Level::Memory* kept)
    : time(view.world.time()),
      report(step_report),
      level_(&view.world.level()),
      view_(&view),
      expected_(expected) {
    begin(kept);
}

void Nearby::begin(Level::Memory* kept) {
    // Not looking at the pieces of a still level saves fetching them from memory.
    const bool level_moves = level_->top_speed() > 0;
    anything_moves_ = level_moves || view_;
    if (kept && level_->tree().serial() != 0) {
        memory = kept;
        const Bounds& before = memory->outlook.step;
        memory->outlook = {expected_,
                           (expected_.low - before.low + expected_.high - before.high) / 2.0};
        memory->pieces.begin_step();
        memory->triangles.begin_step();
        if (view_) memory->question = {};  // a world may have changed in any way
        if (level_moves) {
            search_memory(expected_, 0, [&](const Piece& piece) {
                has_platforms_ =
                    has_platforms_ ||
                    (moves(piece) &&
                     bounds_overlap(expected_, widened(travel_bounds(piece), piece.rounding)));
            });
        }
        if (!view_) return;
    }
    search_rest(expected_, [&](const Piece& piece, const Bounds& room) {
        remembered_.add({&piece, &room});
        if (anything_moves_ && moves(piece)) has_platforms_ = true;
    });
}

bool Nearby::sees(const Piece& piece) const {
    return !view_ || (view_->filter.admits(piece) && !view_->world.has_left_level(piece.id));
}

inline void Nearby::Finds::add(const Piece& piece) {
    if (!few.full()) return few.add(&piece);
    if (many.empty()) many.assign(few.begin(), few.end());
    many.push_back(&piece);
}

void Nearby::find(const Sphere& sphere, Vec3 motion, Finds& finds) {
    const double reach = sphere.radius + 4 * touch_tolerance;
    Bounds path = path_bounds(sphere.centre, sphere.centre + motion, 0);
    path.high.y += stretch;
    if (memory) {
        search_memory(path, reach, [&](const Piece& piece) { finds.add(piece); });
        if (!view_) return;
    }

    const auto offer = [&](const Piece& piece, const Bounds& room) {
        if (bounds_within(path, room, reach)) finds.add(piece);
    };
    const Bounds region{path.low - reach, path.high + reach};
    if (remembered_.full() || !bounds_contain(expected_, region)) return search_rest(region, offer);
    for (const auto& [piece, room] : remembered_) offer(*piece, *room);
}

}  // namespace seamless
