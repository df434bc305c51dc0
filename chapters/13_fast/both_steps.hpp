#pragma once

#include "draw/scene.hpp"
#include "lessons/swept/mover.hpp"
#include "lessons/swept/step_report.hpp"

// What one controller made of a step.
struct Outcome {
    seamless::Mover mover;
    seamless::StepReport report{};

    seamless::Vec3 end() const { return mover.body.position; }

    // Its sweeps, and its searches for the deepest contact.
    int questions() const { return report.sweeps + report.iterations; }
};

// One step, taken twice from the same place.
struct BothSteps {
    seamless::Vec3 from{0};
    Outcome swept{};       // by chapter 13
    Outcome substepped{};  // by chapter 12

    double disagreement() const { return distance(swept.end(), substepped.end()); }
};

// Whether the step is long enough, or disputed enough, to be worth a second look.
bool is_notable(const BothSteps& both, double radius);

// The path of the sweep, hit by hit, and the end of chapter 12's step if that is elsewhere.
void draw_both_steps(seamless::Scene& scene, const BothSteps& both, double radius);

// For the panel: what each controller asked, and how far apart they ended.
void read_out_both_steps(const BothSteps& both);
