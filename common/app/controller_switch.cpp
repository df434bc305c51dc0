#include "app/controller_switch.hpp"

#include "app/readouts.hpp"
#include "lessons/controller/runner.hpp"

namespace seamless {

ControllerSwitch::ControllerSwitch(Simulation& chapter, const Controller& yours)
    : exercises_(chapter.exercises), yours_(yours) {
    chapter.controls.add({"my_controller", "My controller", Switch{&is_on_},
                          "Move with your my_controller.cpp, in place of the library's controller.",
                          nullptr, true});
}

bool ControllerSwitch::is_yours() const {
    if (!is_on_ || exercises_.use_reference) return false;
    if (!is_written_) is_written_ = is_written(yours_);
    return *is_written_;
}

const char* ControllerSwitch::notice() const {
    if (is_yours()) return "my_controller.cpp is running";
    return exercises_.use_reference ? "my_controller.cpp is set aside, as the book's code is chosen"
                                    : "my_controller.cpp is not written, so the book's is running";
}

std::string ControllerSwitch::added_to(const std::string& summary) const {
    return is_on_ ? summary + "; " + notice() : summary;
}

void ControllerSwitch::show_remark() const {
    if (is_on_) remark(notice() + std::string("."), is_yours() ? palette::green : palette::pink);
}

}  // namespace seamless
