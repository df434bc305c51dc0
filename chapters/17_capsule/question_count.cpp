#include "question_count.hpp"

namespace seamless {

namespace {

// A Controller is two plain functions, so the ones that count have nowhere else to keep these.
struct Tally {
    const Controller* core = nullptr;
    int questions = 0;
} tally;

class CountingSolid final : public Solid {
public:
    explicit CountingSolid(Solid& real) : Solid(real), real_(real) {}

    Nearest nearest(Vec3 point, double reach, double spine) override {
        ++tally.questions;
        return real_.nearest(point, reach, spine);
    }
    std::vector<Nearest> each_piece_near(Vec3 point, double reach) override {
        return real_.each_piece_near(point, reach);
    }
    void set_progress(double share) override { real_.set_progress(share); }
    Vec3 travel(PieceId piece, Vec3 point, double from, double to) const override {
        return real_.travel(piece, point, from, to);
    }
    double longest_travel(Vec3 foot, double reach) override {
        return real_.longest_travel(foot, reach);
    }
    bool has_platforms() const override { return real_.has_platforms(); }

private:
    Solid& real_;
};

template <auto half>
void counted(const Collider& me, CharacterBody& body, double dt) {
    CountingSolid solid(me.solid);
    (tally.core->*half)({solid, me.radius, me.spine, me.step_height, me.ground_cosine}, body, dt);
    me.solid.bumps = solid.bumps;
    me.solid.path = solid.path;
}

}  // namespace

int count_questions(Runner runner, const Controller& core, const PlayerSettings& settings,
                    Input input, double dt) {
    tally = {&core};
    const Controller counting{counted<&Controller::ride_platforms>,
                              counted<&Controller::move_and_slide>};
    step_runner(runner, counting, settings, input, dt);
    return tally.questions;
}

}  // namespace seamless
