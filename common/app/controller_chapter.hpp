#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/space_chapter.hpp"
#include "lessons/controller/runner.hpp"

namespace seamless {

// What the chapters that grow my_controller.cpp share: the choice between the reader's controller
// and the book's, and a control that stages any of its trials.
class ControllerChapter : public SpaceChapter {
public:
    // `yours` is my_controller::yours, which only a chapter's own program is linked with.
    ControllerChapter(About facts, int number, const Controller& yours);

    Warnings load(const std::string& path) override;

protected:
    // Called whenever `stage` has changed, for a file or a trial, before the restart.
    virtual void use_stage() {}

    // With the reader's controller if it is written, and otherwise with the book's.
    void step_player(Runner& runner, Input input);

    // Beside the reader's controller the ghost is the book's. Beside the book's, it is the one
    // that this chapter began with.
    void step_ghost(Runner& runner, Input input) const;
    std::string ghost_name() const;

    // Whether the reader's controller is what moves the player. It is known from the first step.
    bool is_yours() const;

    bool is_in_trial() const { return trial_ != 0; }

private:
    void start_trial();

    int number_;
    const Controller& yours_;
    std::optional<bool> is_written_;
    std::function<void(ControllerChapter&, Runner&, Input)> step_player_;
    int trial_ = 0;  // 0 is none
    GameStage own_stage_;
};

// The columns of a trace from chapter 15 on.
inline const std::string crushed_columns = space_columns + ",crushed";

// A row of space_columns, and one of crushed_columns.
void trace_runner(Trace& trace, const Runner& runner);
void trace_runner_and_crush(Trace& trace, const Runner& runner);

}  // namespace seamless
