#pragma once

#include "seamless/flat/outline.hpp"
#include "seamless/stage/flat_stage.hpp"
#include "seamless/stage/xml_file.hpp"

namespace seamless {

inline constexpr std::size_t most_flat_pieces = 1'000'000;

// A solid outline, or if it is open, only the line through its corners.
struct DrawnShape {
    Outline corners;
    bool is_open = false;
};

// A 2D stage while it is being read.
class FlatDraft {
public:
    explicit FlatDraft(const Kinds& kinds) : kinds_(kinds) {}

    // The game's spelling of a type that is a thing. Null for any other.
    const std::string* kind_named(std::string_view type) const;

    // `properties` may make it a plank, or move it. A plain one is drawn as it is.
    void add_solid(const DrawnShape& shape, Properties& properties, bool is_plain);

    const std::vector<FlatPiece>& pieces() const { return pieces_; }

    // Walls the area in, and hands over the stage. The area must be set.
    FlatStage finish(const FlatPlayer& player);

    FlatStage stage;

private:
    const Kinds& kinds_;
    std::vector<FlatPiece> pieces_;
    std::size_t corners_read_ = 0;
};

// The values that every kind of 2D stage spells in the same way.

inline constexpr Range pixel_range{-1e6, 1e6, "from -1,000,000 to 1,000,000"};
inline constexpr Range field_size_range{1, 1e6, "from 1 to 1,000,000"};
inline constexpr Range pixel_rate_range{0, 1e9, "from 0 to 1,000,000,000"};

// Left, Top, Right and Bottom.
RealRect read_real_rect(Properties& properties);

// "0,320 400,120"
std::vector<Vec2> read_points(Properties& properties, std::string_view name);

FlatMotion read_flat_motion(Properties& properties);

// What the properties do not say is as in `player`.
FlatPlayer read_flat_player(Properties& properties, FlatPlayer player);

}  // namespace seamless
