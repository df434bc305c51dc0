// Chapter 5: a platformer that looks along its path, and so never gets into a block.

#include <fmt/format.h>

#include "app/platformer_chapter.hpp"
#include "app/readouts.hpp"
#include "app/run.hpp"
#include "exercise.hpp"
#include "lessons/rectangles/push_out.hpp"
#include "lessons/rectangles/sweep.hpp"

using namespace seamless;

namespace {

struct State {
    Platformer player;
    Platformer ghost;          // chapter 4's player, given the same input
    SweepContacts contacts{};  // in the last step
    bool ghost_snagged = false;
    int ghost_snagged_steps = 0;
};

bool is_plank(RealRect block) {
    return block.bottom - block.top <= 4;
}

class Sweep : public ChapterOf<State, PlatformerChapter> {
public:
    Sweep()
        : ChapterOf({.title = "5. Sweep",
                     .idea = "Go as far as the first impact, then slide.",
                     .stage = "sweep.xml",
                     .demonstration = "sweep.csv",
                     .trace_columns = flat_columns,
                     .keys = "Left and right to run, Space to jump, or drag the player",
                     .plot_title = "Horizontal velocity, in px/s",
                     .plot_lines = {"player", "ghost"},
                     .plot_least_span = 30}) {
        plot_colours = {palette::orange, palette::pink};
        const auto solid =
            exercises.pick("time_of_impact", exercise::time_of_impact, time_of_impact);
        parts_.slide = exercises.pick("slide", exercise::slide, slide);
        const auto one_way =
            exercises.pick("one_way_impact", exercise::one_way_impact, one_way_impact);

        parts_.time_of_impact = [=, this](RealRect mover, Vec2 velocity, RealRect block) {
            return (one_way_ && is_plank(block) ? one_way : solid)(mover, velocity, block);
        };
        // A player halfway through a one-way plank needs no rescuing.
        parts_.way_out = [this](RealRect rect, Blocks solids) {
            if (one_way_) std::erase_if(solids, is_plank);
            return nearest_way_out(rect, solids);
        };

        controls.add({"sweep", "Sweep", Switch{&sweep_},
                      "Off, the player is chapter 4's: it moves, and is then pushed out.",
                      [this] { state.ghost = state.player; }});
        controls.add({"one_way", "Planks are one-way", Switch{&one_way_},
                      "The sweep uses one_way_impact for blocks up to 4 pixels thick."});
        view_controls.add({"ghost", "Show chapter 4's player as a ghost", Switch{&show_ghost_},
                           "It gets the same input. Click the player to call it back."});
    }

    void restart() override { state = {{settings.start}, {settings.start}}; }

    void step(Input input) override {
        const BlockPushes pushes = step_push_out(state.ghost, blocks, settings, input, dt);
        state.ghost_snagged = has_snag(pushes, state.ghost.rect, blocks);
        state.ghost_snagged_steps += state.ghost_snagged ? 1 : 0;
        bring_back(state.ghost);

        state.contacts.clear();
        if (sweep_) {
            state.contacts = step_sweep(state.player, blocks, settings, input, dt, parts_);
            if (bring_back(state.player)) restart();
        } else {
            state.player = state.ghost;
        }
    }

    void trace(Trace& trace) const override { trace_platformer(trace, state.player); }

    std::vector<double> measure() const override {
        return {state.player.velocity.x, state.ghost.velocity.x};
    }

    std::string summary() const override {
        return fmt::format("the player is at ({:.2f}, {:.2f}); push-out snagged on {} steps",
                           state.player.rect.left, state.player.rect.top,
                           state.ghost_snagged_steps);
    }

    void draw(const Viewport& viewport) override {
        Canvas canvas(viewport, scrolled_area(viewport, middle_of(state.player.rect)));
        if (drag_player(state.player, canvas, viewport.pointer)) {
            state = {state.player, state.player};
        }
        draw_level(canvas);
        draw_scroll_note(canvas, viewport);
        const bool haunted = sweep_ && show_ghost_;
        if (view.trail) {
            for (const State* past : earlier(40, trail_every)) {
                if (haunted) canvas.dashed_outline(past->ghost.rect, faded(palette::pink, 0.6));
                canvas.outline(past->player.rect, faded(palette::orange, 0.6), 1.5);
            }
        }
        if (haunted) canvas.dashed_outline(state.ghost.rect, palette::pink);
        canvas.box(state.player.rect, palette::orange);
        if (haunted || !sweep_) label_ghost(canvas);

        for (const SweepContact& contact : state.contacts) {
            const Vec2 side = pushed_side(contact.rect, contact.normal);
            if (view.normals) canvas.arrow(side, side + 8.0 * contact.normal, palette::yellow);
            if (view.contacts) canvas.spot(side, palette::yellow);
        }
    }

    void readouts() override {
        heading("The last step");
        for (std::size_t index = 0; index < 2; ++index) {
            readout(index == 0 ? "First contact" : "Second contact", describe_contact(index));
        }
        platformer_readouts(state.player);
    }

private:
    void label_ghost(Canvas& canvas) const {
        const RealRect ghost = state.ghost.rect;
        const Vec2 head{middle_of(ghost).x, ghost.top};
        if (state.ghost_snagged) {
            canvas.label(head, "push-out: snag", palette::pink);
        } else if (distance(middle_of(ghost), middle_of(state.player.rect)) > 40) {
            canvas.label(head, "push-out", palette::pink);
        }
    }

    std::string describe_contact(std::size_t index) const {
        if (index >= state.contacts.size()) return "none";
        const SweepContact& contact = state.contacts[index];
        return fmt::format("normal {}, at {:.2f} dt", direction_name(contact.normal),
                           contact.time / dt);
    }

    SweepParts parts_;
    bool sweep_ = true;
    bool one_way_ = false;
    bool show_ghost_ = true;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Sweep>(argc, argv);
}
