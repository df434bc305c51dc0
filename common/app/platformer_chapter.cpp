#include "app/platformer_chapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/readouts.hpp"
#include "seamless/flat/real_rect.hpp"

namespace seamless {

PlatformerChapter::PlatformerChapter(About facts) : FieldChapter(std::move(facts)) {
    controls.add({"speed", "Top speed", Slider{&settings.max_speed, 5, 3000, "%.0f px/s"},
                  "The stage's MaxSpeed, in pixels per second."});
    view_controls.add({"trail_every", "", WholeSlider{&trail_every, 1, 60},
                       "Steps between the outlines of the trail."});
}

// Whatever calls the reader's file does so through this, so that a crash in it is put down to them.
static bool run_if_written(PlatformerStep yours, const std::function<void()>& work) {
    if (!is_written(yours)) throw NotWritten("controller");
    work();
    return true;
}

static bool leave_to_the_book(PlatformerStep, const std::function<void()>&) {
    return false;
}

void PlatformerChapter::add_controller(int chapter, PlatformerStep yours) {
    yours_ = yours;
    if_yours_ = exercises.pick("controller", run_if_written, leave_to_the_book);

    Choice choice{&trial_, {"none"}};
    for (const PlatformerTrial& trial : platformer_trials()) {
        if (trial.chapter <= chapter) choice.options.push_back(trial.name);
    }
    controls.add({"trial", "Trial", choice, "Plays one of the checks of my_platformer.cpp.",
                  [this] { start_trial(); }});
}

bool PlatformerChapter::is_yours() const {
    return if_yours_(yours_, [] {});
}

void PlatformerChapter::step_yours(Platformer& player, const Blocks& among, Input input) const {
    if_yours_(yours_, [&] { yours_(player, among, settings, input, dt); });
}

void PlatformerChapter::start_trial() {
    if (!is_on_trial() && !usual_dt_) return;
    Replay replay;
    if (is_on_trial()) {
        const PlatformerTrial& trial = platformer_trials()[trial_ - 1];
        if (!usual_dt_) usual_dt_ = dt;
        dt = 1.0 / trial.hz;
        stage = {{trial_field_width, trial_field_height, {}}, trial.blocks, trial.settings, {}};
        int step = 0;
        for (const Input input : trial.inputs) replay.script.push_back({++step, input});
        replay.speed = std::min(0.5, step * dt / 2);  // so that the shortest lasts two seconds
    } else {
        stage = loaded_;
    }
    use_stage();
    restart();
    requested_replay = replay;
    if (is_on_trial()) trial_replay = replay;
}

void PlatformerChapter::use_stage() {
    if (!is_on_trial()) trial_replay.reset();
    if (!is_on_trial()) dt = std::exchange(usual_dt_, std::nullopt).value_or(dt);
    settings = *stage.player;
    blocks = with_side_walls(stage.blocks, stage.field.width);
    area_of_play_ = area_of_play(stage.blocks, stage.field.height);
    carried_at_.reset();
    level_changed();
}

Warnings PlatformerChapter::load(const std::string& path) {
    Warnings warnings = FieldChapter::load(path);
    if (!stage.player) {
        warnings.push_back(path + ": no Player, so one starts at the top, in the middle");
    }
    if (!stage.field.characters.empty()) {
        warnings.push_back(path + ": skipped every Character; they belong to chapters 1 to 3");
    }
    const double middle = stage.field.width / 2.0;
    if (!stage.player) stage.player = PlatformerSettings{{middle - 6, 0, middle + 6, 16}};
    RealRect& start = stage.player->start;
    if (start.right - start.left > stage.field.width) {
        warnings.push_back(path + ": the Player is wider than the Field, so it is cut to fit");
        start.left = 0;
        start.right = stage.field.width;
    }
    loaded_ = stage;
    trial_ = 0;
    use_stage();
    return warnings;
}

bool PlatformerChapter::bring_back(Platformer& player) const {
    // NaN penetrates nothing, so this also rescues a player from a wrong answer.
    if (penetrates(player.rect, area_of_play_)) return false;
    player = {settings.start};
    return true;
}

bool PlatformerChapter::drag_player(Platformer& player, const Canvas& canvas,
                                    const Pointer& pointer) {
    if (pointer.pressed && canvas.mouse_is_over(player.rect)) {
        carried_at_ = canvas.mouse() - middle_of(player.rect);
    }
    if (!pointer.held) carried_at_.reset();
    if (!carried_at_) return false;

    player = {moved_by(player.rect, canvas.mouse() - *carried_at_ - middle_of(player.rect))};
    dragged = true;
    return true;
}

RealRect PlatformerChapter::area_round(const Platformer& player, const Viewport& viewport) {
    return is_on_trial() ? field_area() : scrolled_area(viewport, middle_of(player.rect));
}

void PlatformerChapter::draw_level(Canvas& canvas, const Viewport& viewport) const {
    draw_field(canvas);
    for (const RealRect& block : stage.blocks) canvas.box(block, palette::stone);
    if (!is_on_trial()) draw_scroll_note(canvas, viewport);
}

void trace_platformer(Trace& trace, const Platformer& player) {
    const auto& [rect, velocity, grounded] = player;
    trace.row({0, rect.left, rect.top, rect.right, rect.bottom, velocity.x, velocity.y, grounded});
}

bool is_same_place(const Platformer& a, const Platformer& b) {
    return snapped(distance(middle_of(a.rect), middle_of(b.rect))) == 0;
}

void draw_books_ghost(Canvas& canvas, RealRect ghost, RealRect player) {
    canvas.dashed_outline(ghost, palette::sky);
    if (penetrates(ghost, player)) return;
    canvas.label({middle_of(ghost).x, ghost.top}, "the book's", palette::sky);
}

std::string direction_name(Vec2 direction) {
    if (direction.x != 0) return direction.x < 0 ? "left" : "right";
    return direction.y < 0 ? "up" : "down";
}

Vec2 pushed_side(RealRect rect, Vec2 direction) {
    const Vec2 middle = middle_of(rect);
    return middle - sign(direction) * (middle - Vec2{rect.left, rect.top});
}

void platformer_readouts(const Platformer& player) {
    readout("Velocity", fmt::format("({:.0f}, {:.0f}) px/s", player.velocity.x, player.velocity.y));
    readout("Grounded", player.grounded ? "yes" : "no");
}

}  // namespace seamless
