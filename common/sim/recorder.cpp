#include "sim/recorder.hpp"

#include "sim/script_file.hpp"

namespace seamless {

void Recorder::add(int step, Input input) {
    latest_ = {step, input};
    if (input != input_at(script_, step)) script_.push_back(latest_);
}

void Recorder::finish() {
    const int last_row = script_.empty() ? 0 : script_.back().step;
    if (latest_.step > last_row) script_.push_back(latest_);
    file_.write(script_text(script_));
    file_.flush();
}

}  // namespace seamless
