#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "maps/map_folder.hpp"
#include "toolbox/text.hpp"

using namespace seamless;

namespace {

using LayerNames = std::vector<std::string>;

std::string named_layer(const std::string& name, const std::string& more = "",
                        const std::string& tiles = "1,0") {
    return layer_of(tiles, R"(encoding="csv")", fmt::format(R"(name="{}" {})", name, more));
}

// Three rows of two.
std::string tall_layer(const std::string& name, const std::string& tiles) {
    return replaced(named_layer(name, "", tiles), R"(height="1")", R"(height="3")");
}

LayerNames solid_layers_in(const std::string& layers) {
    return MapFolder().load(layers).solid_layers;
}

}  // namespace

TEST_CASE("a layer whose name plainly says collision is the only solid one, even if hidden") {
    const std::string name = GENERATE("Collisions", "collision_layer", "COLLIDERS", "Solid tiles 2",
                                      "wallcollision", "Collidable", "Background collision");
    CHECK(solid_layers_in(named_layer("Ground") + named_layer(name, R"(visible="0")")) ==
          LayerNames{name});
}

TEST_CASE("a layer whose name says scenery, things or no collision is not solid") {
    const std::string name =
        GENERATE("Background", "bg2", "Back Layer 1", "Clouds", "castle_deco", "Coin Layer",
                 "Enemies", "No collision", "noCollide", "non-solid", "Enemy collision");
    CAPTURE(name);
    CHECK(solid_layers_in(named_layer(name) + named_layer("Ground")) == LayerNames{"Ground"});
}

TEST_CASE("a name that says neither is as solid as the rest") {
    const std::string name =
        GENERATE("Tile Layer 1", "Solid colour", "Coliseum", "Cloud platforms", "Objects");
    CHECK(solid_layers_in(named_layer(name) + named_layer("Ground")) == LayerNames{name, "Ground"});
}

TEST_CASE("with no collision layer, hidden and parallax layers are not solid") {
    const std::string how = GENERATE(R"(visible="0")", R"(parallaxx="0.5")", R"(parallaxy="2")");
    const std::string group = fmt::format("<group {}>{}</group>", how, named_layer("Inner"));
    CHECK(solid_layers_in(named_layer("Hills", how) + group + named_layer("Ground")) ==
          LayerNames{"Ground"});
    CHECK(contains(MapFolder().load(group).warnings.at(0), "nothing in the map is solid"));
}

TEST_CASE("a group's name speaks for its layers, unless they say otherwise outright") {
    const std::string layers = named_layer("Clouds") + named_layer("No collision");
    CHECK(solid_layers_in(R"(<group name="Solid">)" + layers + "</group>") == LayerNames{"Clouds"});
    CHECK(solid_layers_in(R"(<group name="Background">)" + named_layer("Hills") + "</group>" +
                          named_layer("Ground")) == LayerNames{"Ground"});
}

TEST_CASE("what looks like scenery is solid if nothing else is") {
    const std::string things = objects_of(R"(<object type="Player" width="1" height="1"/>
        <object type="Coin" width="1" height="1"/><object><point/></object>)");
    CHECK(solid_layers_in(named_layer("Background") + named_layer("Empty", "", "0,0") + things) ==
          LayerNames{"Background"});
}

TEST_CASE("a layer with no empty cell is a backdrop, or else its commonest tile is the sky") {
    const std::string full = tall_layer("World", "3,3,3,3,1,1");
    CHECK(solid_layers_in(full + named_layer("Ground")) == LayerNames{"Ground"});

    const FlatStage alone = MapFolder().load(full + named_layer("Coins"));
    CHECK(solids_of(alone) == Rects{{0, 32, 16, 48}, {16, 32, 32, 48}});
    CHECK(alone.player.start.bottom == 31);
    CHECK(contains(alone.warnings.at(0), "commonest tile"));

    CHECK(solids_of(MapFolder().load(tall_layer("Solid", "3,3,3,3,1,1"))).size() == 6);
    CHECK(solids_of(MapFolder().load(tall_layer("Rock", "1,1,1,1,1,1"))).size() == 6);
}

TEST_CASE("in an infinite map, a backdrop is a layer that fills all the room that the rest take") {
    const auto solid_with = [](const std::string& tiles) {
        const auto layer = [](const char* name, const std::string& chunk) {
            return named_layer(name, "",
                               R"(<chunk x="-9" width="1" height="5">)" + chunk + "</chunk>");
        };
        const std::string map = map_of(layer("Block", "0,1,1,1,0") + layer("Other", tiles));
        const MapFolder folder;
        return load_map(folder.write("m.tmx", replaced(map, "<map", R"(<map infinite="1")")))
            .solid_layers;
    };
    CHECK(solid_with("0,0,0,1,0") == LayerNames{"Other"});
    CHECK(solid_with("1,0,0,0,0") == LayerNames{"Block", "Other"});
    CHECK(solid_with("0,0,0,0,0") == LayerNames{"Block"});
}

TEST_CASE("if a tileset says which of its tiles collide, the others do not") {
    const std::string name = GENERATE("collides", "collidable", "solid");
    const MapFolder folder;
    folder.write("sets/t.tsx", R"(<tileset tilewidth="16" tileheight="16"><tile id="1">)" +
                                   property_of(name, "true") + "</tile></tileset>");
    CHECK(solids_of(folder.load(layer_of("1,2"))) == Rects{{16, 0, 32, 16}});
    CHECK(solids_of(folder.load(named_layer("Collision", "", "1,2"))).size() == 2);
    CHECK(solids_of(folder.load(named_layer("Old", R"(visible="0")", "1,2"))).empty());
}

TEST_CASE("an object's own property overrules its layer's") {
    const auto block = [](int x, const char* is_solid) {
        return fmt::format(R"(<object x="{}" width="1" height="1">{}</object>)", x,
                           property_of("solid", is_solid));
    };
    const std::string blocks = block(0, "false") + block(1, "true");
    const std::string layer = GENERATE("true", "false");
    CHECK(solids_of(MapFolder().load(objects_of(property_of("solid", layer) + blocks))) ==
          Rects{{1, 0, 2, 1}});
}
