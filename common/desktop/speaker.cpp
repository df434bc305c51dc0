#include "desktop/speaker.hpp"

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include <cstdio>
#include <utility>

#include "sim/data_folder.hpp"

namespace seamless {

Speaker::Speaker(const std::vector<std::string>& files) {
    if (files.empty()) return;
    for (const std::string& file : files) load(file);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // or Ctrl+C would no longer end the program
    SDL_SetHint(SDL_HINT_APP_NAME, "Seamless");     // for the system's volume controls
    if (!SDL_Init(SDL_INIT_AUDIO)) return;
    device_ = SDL_OpenAudioDevice(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, nullptr);
}

Speaker::~Speaker() {
    voices_.clear();
    SDL_Quit();
}

void Speaker::load(const std::string& file) {
    const std::string path = data_file("stages/" + file);
    SDL_AudioSpec format{};
    Uint8* bytes = nullptr;
    Uint32 size = 0;
    if (!SDL_LoadWAV(path.c_str(), &format, &bytes, &size)) {
        std::fprintf(stderr, "%s: is missing or is not a WAV file, so it is not heard\n",
                     path.c_str());
        return;
    }
    clips_[file] = {format, {bytes, bytes + size}};
    SDL_free(bytes);
}

void Speaker::play(const Sound& sound) {
    if (device_ == 0 || !clips_.contains(sound.file)) return;
    constexpr std::size_t most_sounds_at_once = 32;
    std::erase_if(voices_, [](const Voice& it) { return SDL_GetAudioStreamQueued(it.get()) <= 0; });
    if (voices_.size() == most_sounds_at_once) voices_.pop_front();

    const auto& [format, bytes] = clips_.at(sound.file);
    Voice voice(SDL_CreateAudioStream(&format, &format), SDL_DestroyAudioStream);
    SDL_SetAudioStreamGain(voice.get(), static_cast<float>(sound.volume));
    SDL_SetAudioStreamFrequencyRatio(voice.get(), static_cast<float>(sound.pitch));
    SDL_PutAudioStreamData(voice.get(), bytes.data(), static_cast<int>(bytes.size()));
    SDL_FlushAudioStream(voice.get());
    if (SDL_BindAudioStream(device_, voice.get())) voices_.push_back(std::move(voice));
}

}  // namespace seamless
