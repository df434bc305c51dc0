#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace seamless {

struct Switch {
    bool* value;
};

struct Slider {
    double* value;
    double low;
    double high;
    const char* format = "%.2f";  // as for printf, with the unit

    // On an even scale, the low end of a wide range would be one pixel.
    bool is_wide() const { return low > 0 && high > 500 * low; }
};

struct WholeSlider {
    int* value;
    int low;
    int high;
};

// The value is an index into the options.
struct Choice {
    int* value;
    std::vector<std::string> options;
};

// Has no value: pressing it just runs `on_change`.
struct Button {};

// One thing that the reader can change. The panel, --set and --help all work from this.
struct Control {
    std::string name;   // for --set
    std::string label;  // for the panel; empty keeps it off the panel
    std::variant<Switch, Slider, WholeSlider, Choice, Button> field;
    std::string help;
    std::function<void()> on_change = nullptr;
    bool restarts = false;  // a change on the panel starts the run again, demonstration and all
};

class Controls {
public:
    void add(Control control);

    // Carries out "name=value". Returns false if no control has that name, and throws
    // InputError if the value does not suit it.
    bool set(std::string_view assignment) const;

    // Gives a WholeSlider a new top, for one whose range depends on the stage.
    void limit(std::string_view name, int high);

    // A line for each control, for --help.
    std::string describe() const;

    const std::vector<Control>& all() const { return controls_; }

private:
    std::vector<Control> controls_;
};

}  // namespace seamless
