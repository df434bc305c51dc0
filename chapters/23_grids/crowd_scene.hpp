#pragma once

#include <memory>

#include "lessons/grids/crowd.hpp"
#include "scenes.hpp"

namespace seamless {

// A tray of discs, and a spoon to stir them with.
class CrowdScene : public GridScene {
public:
    void restart() override;
    void step(Input input, double dt) override;
    std::any save() const override { return record_; }
    void restore(const std::any& snapshot) override;

    Standing standing() const override { return {record_.spoon, record_.tested}; }
    std::string summary() const override;
    std::string keys() const override { return "Drag to stir the discs"; }

    bool draw(const Viewport& viewport, const ViewSettings& view) override;
    void readouts() const override;

    int size() const { return static_cast<int>(crowd_.centres.size()); }

    CrowdParts parts;
    int count = 10'000;  // for the next restart
    bool uses_grid = true;
    int cell_size = 8;

private:
    // All that decides what a step does to the crowd.
    struct Stir {
        Vec2 spoon;
        Vec2 spoon_velocity;
        double dt;
        std::optional<int> cell_size;
    };

    // A copy of every disc for every step of the history would take 192 MB. So a few steps share
    // one copy, and each lists the stirs that lead on from it.
    struct Record {
        std::shared_ptr<const Crowd> earlier;
        std::vector<Stir> since{};
        Vec2 spoon{0};
        std::optional<Vec2> goal{};  // where the reader wants the spoon
        double seconds = 0;
        std::int64_t tested = 0;
        std::size_t found = 0;
    };

    Overlaps apply(const Stir& stir);
    void draw_discs(Canvas& canvas) const;

    Record record_;
    Crowd crowd_;
    std::vector<DiscPair> missed_;  // in the last step
    DiscGrid grid_;
    DiscGrid sure_grid_;  // to find what grid_ misses
};

}  // namespace seamless
