#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "seamless/flat/flat_level.hpp"
#include "seamless/flat/real_rect.hpp"

namespace seamless {

// A part of a picture file.
struct Cutout {
    std::string path;
    std::optional<unsigned> clear_colour;  // 0xRRGGBB, which stands for see-through
    RealRect source;
    double seconds = 0;  // for which it shows, if it is one frame of several
};

// What a stage says about its Player, in pixels and seconds. The defaults play as chapter 5 does.
struct FlatPlayer {
    RealRect start;
    double max_speed = 120;
    double jump_speed = 480;
    double gravity = 1800;
    double inertia = 0;  // seconds from rest to max_speed
    double slope_limit = 50;
    double coyote_time = 0;
    double jump_buffer = 0;
    double jump_cut = 0;  // the share of a jump's speed that letting go of the button takes away
    double corner_reach = 0;
};

// Tiled's custom properties. Letter case does not matter in a name, and a member of a property is
// "Outer.Inner". The fallback is for one that is not there, or is not of the type asked for.
struct CustomProperties {
    struct ByName {
        bool operator()(std::string_view a, std::string_view b) const;
    };

    bool has(const std::string& name) const { return values.contains(name); }
    std::string text(const std::string& name, const std::string& fallback = "") const;
    double number(const std::string& name, double fallback = 0) const;
    bool flag(const std::string& name, bool fallback = false) const;

    std::map<std::string, std::string, ByName> values;
};

// Something that is not solid, and whose meaning is up to the game.
struct FlatThing {
    std::string kind;  // spelt as the game spelt it
    RealRect rect;     // at time 0
    FlatMotion motion{};
    std::string name{};    // as it was typed in the editor
    bool is_plain = true;  // no sprite shows it
    int id = 0;            // Tiled's, which a property of the type "object" holds. 0 for a tile
    CustomProperties properties{};
};

struct Sprite {
    std::shared_ptr<const std::vector<Cutout>> frames;
    Vec2 corner{0};  // where the cutout's top left goes, at time 0
    Vec2 across{0};  // from there to its top right
    Vec2 down{0};    // and to its bottom left
    double opacity = 1;
    FlatMotion motion{};
    std::optional<std::size_t> thing{};  // which of the things it shows
    // The share of the view's movement that it scrolls by. It is at `corner` when the middle of
    // the view is at (0, 0), and always if this is 1.
    Vec2 parallax{1};
    bool repeats_x = false;  // without end, both ways
    bool repeats_y = false;
};

// A 2D game's level. docs/stage-format.md describes the files.
struct FlatStage {
    RealRect area;
    RealRect area_of_play;  // a player who is wholly outside this is lost
    FlatLevel level;        // with a wall beyond each side of the area
    FlatPlayer player;
    std::vector<FlatThing> things;

    std::vector<Sprite> sprites;          // from the back to the front
    std::optional<Sprite> player_sprite;  // at its start
    std::vector<FlatPiece> plain;         // the pieces that no sprite shows

    // Only a Tiled map has these.
    Vec2 tile_size{0};
    std::optional<unsigned> background;     // 0xRRGGBB
    std::vector<std::string> solid_layers;  // the names of those that gave it a piece
    CustomProperties properties;            // the map's own
    CustomProperties player_properties;

    std::vector<std::string> warnings;  // what was skipped, each as "file:line: ..."
    std::vector<std::string> needs;     // the other files that it was made from
};

// The types of object that are things. Letter case does not matter.
using Kinds = std::vector<std::string>;

// Reads a <Field>. maps/load_map.hpp reads Tiled's maps too. Throws InputError.
FlatStage load_flat_stage(const std::string& path, const Kinds& kinds = {});

}  // namespace seamless
