#include "sim/controls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"
#include "sim/whole_number.hpp"

namespace seamless {
namespace {

std::string expected(const Switch&) {
    return "true or false";
}

std::string expected(const Slider& slider) {
    return fmt::format("a number from {} to {}", slider.low, slider.high);
}

std::string expected(const WholeSlider& slider) {
    return fmt::format("a whole number from {} to {}", slider.low, slider.high);
}

std::string expected(const Choice& choice) {
    return fmt::format("one of: {}", fmt::join(choice.options, ", "));
}

std::string expected(const Button&) {
    return "true, which presses it";
}

// Each returns false, and changes nothing, if the text does not suit the control.
bool assign(const Switch& field, std::string_view text) {
    const auto value = parse_bool(text);
    if (value) *field.value = *value;
    return value.has_value();
}

bool assign(const Slider& slider, std::string_view text) {
    const auto value = parse_number(text);
    if (!value || *value < slider.low || *value > slider.high) return false;
    *slider.value = *value;
    return true;
}

bool assign(const WholeSlider& slider, std::string_view text) {
    const auto value = parse_whole_number(text, slider.low, slider.high);
    if (value) *slider.value = *value;
    return value.has_value();
}

bool assign(const Choice& choice, std::string_view text) {
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        if (!same_name(choice.options[index], trimmed(text))) continue;
        *choice.value = static_cast<int>(index);
        return true;
    }
    return false;
}

bool assign(const Button&, std::string_view text) {
    return parse_bool(text).value_or(false);
}

std::string expected_of(const Control& control) {
    return std::visit([](const auto& field) { return expected(field); }, control.field);
}

}  // namespace

void Controls::add(Control control) {
    controls_.push_back(std::move(control));
}

void Controls::limit(std::string_view name, int high) {
    for (Control& control : controls_) {
        if (control.name != name) continue;
        auto& slider = std::get<WholeSlider>(control.field);
        slider.high = high;
        *slider.value = std::min(*slider.value, high);
    }
}

bool Controls::set(std::string_view assignment) const {
    const auto equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("--set", quote(assignment) + " has no value; expected NAME=VALUE");
    }
    const std::string_view text = assignment.substr(equals + 1);
    for (const Control& control : controls_) {
        if (!same_name(control.name, trimmed(assignment.substr(0, equals)))) continue;
        if (!std::visit([&](const auto& field) { return assign(field, text); }, control.field)) {
            throw InputError("--set", fmt::format("{} is {}; expected {}", control.name,
                                                  quote(text), expected_of(control)));
        }
        if (control.on_change) control.on_change();
        return true;
    }
    return false;
}

std::string Controls::describe() const {
    std::string lines;
    for (const Control& control : controls_) {
        lines += fmt::format("  {:<16} {}\n  {:<16} ({})\n", control.name, control.help, "",
                             expected_of(control));
    }
    return lines;
}

}  // namespace seamless
