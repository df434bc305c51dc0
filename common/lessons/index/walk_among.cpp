#include "lessons/index/walk_among.hpp"

#include <algorithm>

#include "lessons/sphere/behaviours.hpp"
#include "seamless/character/surroundings.hpp"
#include "seamless/walking/walking_velocity.hpp"

namespace seamless::lessons {

namespace {

// The level for one move. The library still says how platforms travel.
class IndexedSolid final : public Solid {
public:
    IndexedSolid(const PieceIndex& index, const Actor& actor, const World& world)
        : index_(index),
          world_(world),
          blockers_{actor.blocked_by, actor.body},
          time_(actor.notes.crushed ? world.time() : world.step_start()) {}

    // Runs one half of the library's controller, with this in place of the solid that `me` has.
    void run(decltype(Controller::move_and_slide) half, const Collider& me, CharacterBody& body,
             double dt) {
        library_ = &me.solid;
        half({*this, me.radius, me.spine, me.step_height, me.ground_cosine}, body, dt);
        me.solid.bumps.insert(me.solid.bumps.end(), bumps.begin(), bumps.end());
        me.solid.path.insert(me.solid.path.end(), path.begin(), path.end());
        bumps.clear();
        path.clear();
    }

    void finish_platforms() { time_ = world_.time(); }

    // [nearest]
    Nearest nearest(Vec3 point, double reach, double spine) override {
        Nearest best = nothing_within(reach);
        const Bounds around = path_bounds(point, point + spine * up, reach + touch_tolerance);
        ++counts.questions;
        counts.bounds_tests += index_.for_each_near(around, [&](const Piece& piece) {
            if (!blockers_.admits(piece)) return;
            ++counts.box_tests;
            find_nearer(best, piece, pose_at(piece, time_), point, spine);
        });
        return best;
    }
    // [/nearest]

    std::vector<Nearest> each_piece_near(Vec3 point, double reach) override {
        std::vector<Nearest> all;
        index_.for_each_near(path_bounds(point, point, reach), [&](const Piece& piece) {
            Nearest own = nothing_within(reach);
            if (blockers_.admits(piece)) find_nearer(own, piece, pose_at(piece, time_), point, 0);
            if (own.is_found()) all.push_back(own);
        });
        std::ranges::sort(all, {}, &Nearest::piece);
        return all;
    }

    void set_progress(double share) override {
        time_ = share == 1 ? world_.time() : world_.step_start() + share * world_.dt();
        library_->set_progress(share);
    }

    Vec3 travel(PieceId piece, Vec3 point, double from, double to) const override {
        return library_->travel(piece, point, from, to);
    }

    double longest_travel(Vec3 foot, double reach) override {
        return library_->longest_travel(foot, reach);
    }

    bool has_platforms() const override { return library_->has_platforms(); }

    SearchCounts counts;

private:
    const PieceIndex& index_;
    const World& world_;
    Filter blockers_;
    double time_;  // at which the platforms are posed
    Solid* library_ = nullptr;
};

// A Controller is two plain functions, with no other way to reach it.
thread_local IndexedSolid* solid_in_use = nullptr;

void ride_among(const Collider& me, CharacterBody& body, double dt) {
    solid_in_use->run(library_controller.ride_platforms, me, body, dt);
    solid_in_use->finish_platforms();
}

void slide_among(const Collider& me, CharacterBody& body, double dt) {
    // Before the platforms move, the library makes only a move of nothing, to find the ground.
    if (body.velocity != Vec3{0}) solid_in_use->finish_platforms();
    solid_in_use->run(library_controller.move_and_slide, me, body, dt);
}

}  // namespace

Walked walk_among(const PieceIndex& index, Actor& actor, const World& world,
                  const PlayerSettings& settings, Input input) {
    IndexedSolid solid(index, actor, world);
    actor.velocity = walking_velocity(actor, settings, input, world.dt());
    solid_in_use = &solid;
    const Moved moved = move_character(actor, world, {ride_among, slide_among});
    solid_in_use = nullptr;
    if (has_fallen_out({actor.position}, world.level(), world.time())) actor = actor_from(settings);
    return {moved, solid.counts};
}

}  // namespace seamless::lessons
