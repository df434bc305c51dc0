#include "app/chapter.hpp"

#include <utility>

namespace seamless {

Chapter::Chapter(About facts) : Simulation(std::move(facts)) {
    view_controls.add({"contacts", "", Switch{&view.contacts}, "Mark where things touch."});
    view_controls.add({"normals", "", Switch{&view.normals}, "Show which way they push or head."});
    view_controls.add(
        {"trail", "", Switch{&view.trail}, "Show where things were on earlier steps."});
    view_controls.add({"panel", "", Switch{&view.panel}, "Show the panel. Tab does the same."});
    view_controls.add({"ui_scale", "", Slider{&view.ui_scale, smallest_ui_scale, largest_ui_scale},
                       "The size of the UI."});
    if (about.sounds.empty()) return;
    view_controls.add({"sound", "", Switch{&view.sound}, "Play the sounds. M does the same."});
}

}  // namespace seamless
