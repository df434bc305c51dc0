#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "seamless/character/player_settings.hpp"
#include "seamless/shapes/vector.hpp"
#include "seamless/walking/race.hpp"
#include "seamless/world/piece.hpp"

namespace seamless {

// Exactly three numbers separated by commas, or nothing.
std::optional<Vec3> parse_vector(std::string_view text);

// A 3D stage. docs/stage-format.md describes the file.
struct GameStage {
    Level level;
    PlayerSettings player;
    std::vector<std::string> warnings;           // what was skipped, each as "file:line: ..."
    Route route{};                               // for the race in chapter 16
    std::vector<std::string> models{};           // the paths of the model files that it names
    std::map<std::size_t, std::string> kinds{};  // each Mesh's Kind, by its place among the pieces
};

// In one model, and in all of a stage's together. A model that is used again at the same scale
// counts once.
inline constexpr std::size_t most_triangles = 3'000'000;

// Gives the corners of a model file's triangles. models/load_model.hpp has one, which needs Assimp.
using ModelReader = std::vector<Vec3> (*)(const std::string& path);

// Without a reader of models, each Mesh is skipped. Throws InputError.
GameStage load_game_stage(const std::string& path, ModelReader read_corners = nullptr);

// One object of a model. The piece is a mesh, and its box is the object's bounds. An empty object
// is a box with no size.
struct NamedPiece {
    std::string name;
    Piece piece;
};

// The corners of each object's triangles, three at a time, in a model's own right-handed axes.
// An empty object has one corner, which is its place.
using CornersByName = std::multimap<std::string, std::vector<Vec3>>;

// In order of name, so that it does not matter what wrote the file. An object with no area is left
// out. Throws InputError, which names `path`, for a bad corner or if nothing is left.
std::vector<NamedPiece> named_pieces(const CornersByName& objects, const std::string& path);

}  // namespace seamless
