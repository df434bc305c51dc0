// What comes out of the loudspeaker. SDL's "disk" driver writes it to a file in place of playing
// it.

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "seamless/stage/text.hpp"
#include "window/live_window.hpp"

using namespace seamless;

namespace {

// Half a second of chapter 24's gun.
Outcome fire_for_a_while(const Scratch& scratch, const std::string& driver, Words flags = {}) {
    flags.insert(flags.begin(),
                 {ChapterFiles{"24_arena"}.program(), "--code", "reference", "--steps", "30",
                  "--input", scratch.write("fire.csv", "step,x,fire\n1,0,1\n")});
    return run_program(flags, {{"SDL_AUDIO_DRIVER", driver},
                               {"SDL_AUDIO_FORMAT", "S16"},
                               {"SDL_AUDIO_DISK_OUTPUT_FILE", scratch.path("heard.raw")},
                               {"PULSE_SERVER", "unix:" + scratch.path("no_server")}});
}

int loudest_heard(const Words& flags) {
    const Scratch scratch;
    REQUIRE(fire_for_a_while(scratch, "disk", flags).exit_code == 0);
    const std::string bytes = read_file(scratch.path("heard.raw"));
    int loudest = 0;
    for (std::size_t at = 0; at + 2 <= bytes.size(); at += 2) {
        std::int16_t sample = 0;
        std::memcpy(&sample, &bytes[at], 2);
        loudest = std::max<int>(loudest, sample);
    }
    return loudest;
}

}  // namespace

TEST_CASE("shots are heard, unless they are muted or hurried through") {
    CHECK(loudest_heard({}) > 500);
    CHECK(loudest_heard({"--set", "sound=false"}) == 0);
    const Scratch scratch;
    CHECK(loudest_heard({"--hurry", "--screenshot", scratch.path("end.png")}) == 0);
}

TEST_CASE("a machine with no audio device plays in silence, and says nothing") {
    const Outcome outcome = fire_for_a_while(Scratch(), "pulseaudio");
    CHECK(outcome.exit_code == 0);
    CHECK(outcome.err.empty());
}
