#pragma once

#include <SFML/Window/Event.hpp>

#include "geometry/vector.hpp"

namespace seamless {

// Dear ImGui and ImPlot, joined to an SFML window that is already open.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const sf::Event& event);
    void begin_frame(Vec2 window_size, double seconds, double ui_scale);
    void end_frame();

    // While the reader types a number into a slider, the keys are not the game's.
    bool is_typing() const;
};

}  // namespace seamless
