#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <list>
#include <map>
#include <string>
#include <vector>

#include "sim/sound.hpp"

namespace seamless {

// Plays a game's sounds. On a machine with no audio device it does nothing, and says nothing.
class Speaker {
public:
    // Opens the device, unless there are no files. They are in stages/. One that cannot be read is
    // named on standard error, and is silent.
    explicit Speaker(const std::vector<std::string>& files);

    void play(const Sound& sound);

private:
    std::map<std::string, sf::SoundBuffer> buffers_;
    std::list<sf::Sound> voices_;  // the one that began longest ago comes first
};

}  // namespace seamless
