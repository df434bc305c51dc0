#include "desktop/speaker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "sim/data_folder.hpp"

namespace seamless {

// OpenAL tries each of the system's sound libraries, and those that find no device complain
// straight to standard error.
static void with_no_complaints(const auto& work) {
    const int usual = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(usual, STDERR_FILENO);
    close(nowhere);
    close(usual);
}

Speaker::Speaker(const std::vector<std::string>& files) {
    if (files.empty()) return;
    constexpr std::size_t most_sounds_at_once = 32;
    // SFML opens the device for its first sound.
    with_no_complaints([this] { voices_.resize(most_sounds_at_once); });
    for (const std::string& file : files) {
        const std::string path = data_file("stages/" + file);
        // Not loadFromFile, whose std::string would tie the program to SFML's standard library.
        const std::string bytes =
            (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
        if (buffers_[file].loadFromMemory(bytes.data(), bytes.size())) continue;
        buffers_.erase(file);
        std::fprintf(stderr, "%s: is missing or damaged, so it is not heard\n", path.c_str());
    }
}

void Speaker::play(const Sound& sound) {
    const auto buffer = buffers_.find(sound.file);
    if (buffer == buffers_.end()) return;
    auto voice = std::ranges::find(voices_, sf::Sound::Stopped, &sf::Sound::getStatus);
    if (voice == voices_.end()) voice = voices_.begin();
    voices_.splice(voices_.end(), voices_, voice);
    voice->setBuffer(buffer->second);
    voice->setVolume(static_cast<float>(100 * sound.volume));
    voice->setPitch(static_cast<float>(sound.pitch));
    voice->play();
}

}  // namespace seamless
