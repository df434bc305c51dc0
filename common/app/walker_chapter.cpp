#include "app/walker_chapter.hpp"

#include <cmath>
#include <utility>

#include "app/comparison.hpp"
#include "app/walker_view.hpp"

namespace seamless {

WalkerChapter::WalkerChapter(About facts, std::string previous)
    : ChapterOf(std::move(facts)), previous_(std::move(previous)) {
    controls.add({"previous", "Play as " + previous_, Switch{&uses_previous_},
                  "Use the previous chapter's controller."});
    controls.add({"halvings", "Halvings", WholeSlider{&halvings_, 0, 5},
                  "How many times over each piece is cut in two.", [this] { cut_level(); }});
    view_controls.add({"ghost", "Show " + previous_ + " as a ghost", Switch{&shows_ghost_},
                       "It has your input, and rejoins you when you start, stop or get far away."});
    view_controls.add({"trail_every", "", WholeSlider{&trail_every_, 1, 60},
                       "Steps from one ring of the trail to the next."});
    view_controls.add(
        {"trail_length", "", WholeSlider{&trail_length_, 1, 600}, "Rings in the trail."});
    view_controls.add({"aim_x", "", Slider{&aim_.x, -50, 50},
                       "The camera looks at a point this many metres along x from the player."});
    view_controls.add({"aim_y", "", Slider{&aim_.y, -50, 50}, "The same, along y."});
}

Warnings WalkerChapter::load(const std::string& path) {
    Warnings warnings = SpaceChapter::load(path);
    cut_level();
    return warnings;
}

void WalkerChapter::cut_level() {
    const std::vector<Piece>& whole = stage.level.pieces();
    level_ = SearchedLevel(halvings_ == 0 ? whole : cut_for_showing(whole, 1, halvings_),
                           Search::EveryBox);
}

void WalkerChapter::restart() {
    const Mover fresh{{stage.player.start}};
    state = {.mover = fresh, .ghost = fresh};
}

void WalkerChapter::step(Input input) {
    // Left to itself the ghost would soon be somewhere else, and there would be nothing to compare.
    const auto is_idle = [](Input keys) { return keys.x == 0 && keys.z == 0; };
    const Vec3 from = state.mover.body.position;
    const bool has_strayed = distance(state.ghost.body.position, from) > 16 * stage.player.radius;
    if (has_strayed || is_idle(input) != is_idle(state.input)) state.ghost = state.mover;

    state.input = input;
    if (uses_previous_) {
        state.report = advance_previous(state.mover, input);
        state.ghost = state.mover;
    } else {
        state.report = advance(state.mover, input);
        advance_previous(state.ghost, input);
    }
    state.moved = state.mover.body.position - from;
}

std::string WalkerChapter::summary() const {
    return "at " + in_words(state.mover.body.position) + ", " + footing_in_words(state.mover);
}

void WalkerChapter::follow_player(const Viewport& viewport) {
    follow_with_camera(viewport, state.mover.body.position + aim_);
    if (!std::isfinite(length(state.mover.body.position))) {
        Pen(viewport).label(viewport.corner + viewport.size / 2.0,
                            "The player's position is not a number. Has something divided by 0?",
                            palette::pink, Side::Centre);
    }
}

void WalkerChapter::draw_walkers(Scene& scene, std::span<const Piece> pieces) const {
    const double radius = stage.player.radius;
    const auto shows_ghost_in = [&](const WalkerState& moment) {
        const double apart = distance(moment.ghost.body.position, moment.mover.body.position);
        return shows_ghost_ && apart > 0.05 * radius;
    };
    if (view.trail) {
        for (const WalkerState* past : earlier(trail_length_, trail_every_)) {
            if (shows_ghost_in(*past)) {
                scene.ring({past->ghost.body.position, radius}, faded(palette::pink, 0.7));
            }
            scene.ring({past->mover.body.position, radius}, faded(palette::orange, 0.8));
        }
    }
    draw_player(scene, state.mover.body.position, pieces,
                state.mover.crushed ? palette::text : palette::orange);
    if (shows_ghost_in(state)) {
        draw_ghost_ring(scene, {state.ghost.body.position, radius}, state.mover.body.position,
                        previous_);
    }
    const auto& used = state.report.used;
    if (!used.empty()) draw_contact(scene, used[used.size() - 1]);
}

}  // namespace seamless
