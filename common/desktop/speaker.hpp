#pragma once

#include <SDL3/SDL_audio.h>

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sim/sound.hpp"

namespace seamless {

// Plays a game's sounds. On a machine with no audio device it does nothing, and says nothing.
// It uses SDL, because on Linux the packaged SFML can play only through /dev/dsp, which few have.
class Speaker {
public:
    // Opens the device, unless there are no files. They are in stages/. One that cannot be read is
    // named on standard error, and is silent.
    explicit Speaker(const std::vector<std::string>& files);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const Sound& sound);

private:
    struct Clip {
        SDL_AudioSpec format{};
        std::vector<Uint8> bytes;
    };
    using Voice = std::unique_ptr<SDL_AudioStream, decltype(&SDL_DestroyAudioStream)>;

    void load(const std::string& file);

    SDL_AudioDeviceID device_ = 0;
    std::map<std::string, Clip> clips_;
    std::deque<Voice> voices_;  // the one that began longest ago comes first
};

}  // namespace seamless
