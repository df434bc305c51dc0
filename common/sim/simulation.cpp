#include "sim/simulation.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace seamless {

void Simulation::play_sound(const std::string& file, double volume, double pitch) {
    if (std::ranges::find(about.sounds, file) == about.sounds.end()) {
        throw std::invalid_argument("play_sound: " + file + " is not listed in About::sounds");
    }
    if (std::isnan(volume + pitch) || volume <= 0) return;
    const Sound sound{file, std::min(volume, 1.0), std::clamp(pitch, 0.125, 8.0)};
    // Fifty copies that start together would be one sound, fifty times as loud.
    const auto same = std::ranges::find(sounds_, file, &Sound::file);
    if (same == sounds_.end()) {
        sounds_.push_back(sound);
    } else if (sound.volume > same->volume) {
        *same = sound;
    }
}

}  // namespace seamless
