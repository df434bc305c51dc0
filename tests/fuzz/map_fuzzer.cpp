// Any bytes are either refused as a 2D game's level, or load and then play without a hang or a NaN.

#include <cmath>
#include <string_view>

#include "fuzz_input.hpp"
#include "seamless/flat/flat_actor.hpp"
#include "seamless/maps/load_map.hpp"
#include "seamless/stage/input_error.hpp"

using namespace seamless;

static void play_map(const std::string& path) {
    constexpr double dt = 1.0 / 60;
    const FlatStage stage = load_map(path, {"Coin"});
    FlatActor actor{stage.player.start, Vec2{0}, stage.player.slope_limit,
                    stage.player.corner_reach};
    for (int step = 0; step < 6 && penetrates(actor.rect, stage.area_of_play); ++step) {
        actor.velocity = {stage.player.max_speed,
                          step == 3 ? -stage.player.jump_speed : stage.player.gravity * dt};
        move_flat(actor, stage.level, step * dt, dt);
        insist(std::isfinite(actor.rect.left + actor.rect.top + length(actor.velocity)));
    }
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // The same bytes are also tried as a picture, a project and a tileset, which user.tmx uses.
    static const bool has_user = static_cast<bool>(std::ofstream("user.tmx") << R"(
        <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="input.xml"/></tileset>
        <tileset firstgid="2" source="input.xml"/>
        <objectgroup><object gid="2"/><object gid="3"/></objectgroup></map>)");
    insist(has_user);
    as_file(data, size, "input.tiled-project");
    for (const std::string& name : {as_file(data, size, "input.xml"), std::string("user.tmx")}) {
        try {
            play_map(name);
        } catch (const InputError& error) {
            insist(std::string_view(error.what()).starts_with(name + ":"));
        }
    }
    return 0;
}
