// Chapter 23: a grid finds what is near, among tiles, along a ray, and in a crowd.

#include <algorithm>
#include <array>
#include <stdexcept>

#include "app/run.hpp"
#include "close_up.hpp"
#include "crowd_scene.hpp"
#include "exercise.hpp"
#include "tiles_scene.hpp"

using namespace seamless;

namespace {

class Grids : public Chapter {
public:
    Grids()
        : Chapter({.title = "23. Grids",
                   .idea = "One division tells you where to look.",
                   .stage = "",
                   .demonstration = "grids.csv",
                   .trace_columns = "x,y,tests",
                   .plot_title = "Pairs tested, or cells looked up, by step",
                   .plot_lines = {"tests"}}) {
        tiles_.parts = {
            kept_near(exercises.pick("cells_under", exercise::cells_under, cells_under)),
            exercises.pick("next_cell", exercise::next_cell, next_cell)};
        close_ups_.parts = tiles_.parts;
        crowd_.parts.add_pairs =
            guarded(exercises.pick("add_pairs", exercise::add_pairs, add_pairs));

        controls.add(
            {.name = "scene",
             .label = "Scene",
             .field = Choice{&chosen_, {"crowd", "tiles", "corner", "wall", "ray", "diagonal"}},
             .help = "What the grid is used for.",
             .on_change = [this] { restart(); },
             .restarts = true});
        controls.add({"discs", "Discs", WholeSlider{&crowd_.count, 100, 10'000},
                      "How many there are in the crowd.", [this] { crowd_.restart(); }});
        controls.add({"grid", "Use the grid", Switch{&crowd_.uses_grid},
                      "Off, every pair of discs is tested."});
        controls.add({"cell_size", "Cell size", WholeSlider{&crowd_.cell_size, 2, 64},
                      "Of the crowd's grid, in pixels. A disc is 4 across."});
        controls.add({"max_speed", "Run speed",
                      Slider{&tiles_.settings.max_speed, 10, 600, "%.0f px/s"},
                      "Of the player among the tiles."});
        controls.add({"sweep", "Sweep the tiles", Switch{&tiles_.sweeps},
                      "Off, the player moves in x and then in y."});
        controls.add({"rays", "Lamp's rays", WholeSlider{&tiles_.rays, 0, 720},
                      "How many the player casts, all round itself."});
        controls.add({"stride", "Sample every", WholeSlider{&close_ups_.stride, 1, 20},
                      "How many pixels apart a ray's pink points are."});
        view_controls.add({"answer", "Show the answer", Switch{&close_ups_.shows_answer},
                           "Where a move or a ray ends."});
    }

    void restart() override { scene().restart(); }
    void step(Input input) override { scene().step(input, dt); }
    std::any save() const override { return scene().save(); }
    void restore(const std::any& snapshot) override { scene().restore(snapshot); }

    // When steps take longer than they stand for, catching up would only make the frames longer.
    Debt owed(double leftover, double frame_time) const override {
        return Chapter::owed(leftover, std::min(frame_time, 1.0 / 30));
    }

    void trace(Trace& trace) const override {
        const auto [point, tests] = scene().standing();
        trace.row({point.x, point.y, tests});
    }

    std::vector<double> measure() const override {
        return {static_cast<double>(scene().standing().tests)};
    }

    std::string summary() const override { return scene().summary(); }
    std::string reminder_of_keys() const override { return scene().keys(); }

    void draw(const Viewport& viewport) override {
        if (scene().draw(viewport, view)) dragged = true;
    }

    void readouts() override { scene().readouts(); }

private:
    using CellsUnder = Part<cells_under>::Function;
    using AddPairs = Part<add_pairs>::Function;

    // A wrong range could hold billions of cells. No map here is more than 30 across.
    static CellsUnder kept_near(const CellsUnder& under) {
        return [under](RealRect rect, double size) {
            const auto kept = [](Cell cell) {
                return Cell{std::clamp(cell.x, -1, 30), std::clamp(cell.y, -1, 30)};
            };
            const CellRange range = under(rect, size);
            return CellRange{kept(range.first), kept(range.last)};
        };
    }

    // A pair is used to index the discs, so a wrong number must not get that far.
    AddPairs guarded(const AddPairs& add) const {
        return [this, add](const DiscGrid& grid, Cell cell, std::vector<DiscPair>& pairs) {
            add(grid, cell, pairs);
            const int discs = crowd_.size();
            for (const auto [a, b] : pairs) {
                if (std::min(a, b) >= 0 && std::max(a, b) < discs) continue;
                throw std::runtime_error("Your add_pairs gave a number that is not a disc's.");
            }
        };
    }

    GridScene& scene() const { return *scenes_.at(chosen_); }

    CrowdScene crowd_;
    TilesScene tiles_;
    CloseUp::Settings close_ups_;
    MoveScene corner_{close_ups_, {{16, 32, 112, 96}, {{4, 4}}, {50, 52}, {66, 64}}};
    MoveScene wall_{close_ups_, {{0, 0, 96, 48}, {{2, 0}, {2, 1}, {2, 2}}, {26, 24}, {44, 24}}};
    RayScene ray_{close_ups_,
                  {{0, 0, 144, 96}, {{4, 4}, {6, 1}, {7, 1}, {1, 4}}, {28, 26}, {108, 86}}};
    RayScene diagonal_{close_ups_,
                       {{0, 0, 96, 64}, {{4, 0}, {3, 1}, {2, 2}, {1, 3}}, {24, 8}, {74, 58}}};
    std::array<GridScene*, 6> scenes_{&crowd_, &tiles_, &corner_, &wall_, &ray_, &diagonal_};
    int chosen_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Grids>(argc, argv);
}
