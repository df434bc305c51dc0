#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "maps/map_folder.hpp"
#include "support/refusal.hpp"
#include "toolbox/text.hpp"

using namespace seamless;

namespace {

// The layers start on line 3.
std::string json_map_of(const std::string& layers,
                        const std::string& tileset = R"("source": "sets\/t.tsx")") {
    return R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 16,
        "tileheight": 16, "tilesets": [{"firstgid": 1, )" +
           tileset + "}],\n\"layers\": [" + layers + "]}";
}

std::string json_layer_of(const std::string& data) {
    return R"({"type": "tilelayer", "width": 2, "height": 1, "data": )" + data + "}";
}

}  // namespace

TEST_CASE("a JSON map opens under any of its names, with its tiles as numbers or base64") {
    const std::string name = GENERATE("m.tmj", "m.json", "m.JSON", "m.txt");
    const std::string data =
        GENERATE("[1.0, 2147483650]", R"("AQAAAAIAAIA=", "encoding": "base64")");
    const MapFolder folder;
    const std::string path = folder.write(name, "\xEF\xBB\xBF" + json_map_of(json_layer_of(data)));
    CHECK(solids_of(load_map(path)) == Rects{{0, 0, 16, 16}, {24, 0, 32, 2}});
}

TEST_CASE("a map in XML may have its tileset and its template in JSON") {
    const MapFolder folder;
    folder.write("sets/t.tsj", R"({"type": "tileset", "tilewidth": 16, "tileheight": 16, "tiles": [
        {"id": 0, "type": "Coin", "image": "t.png", "imagewidth": 8, "imageheight": 4}]})");
    folder.write("c.tj", R"({"type": "template", "tileset": {"firstgid": 5, "source": "sets/t.tsj"},
        "object": {"gid": 5, "name": "a <b> & \"c\"\né", "width": 16, "height": 8}})");
    const FlatStage stage = folder.load(objects_of(R"(<object template="c.tj" x="1" y="10"/>)"));
    CHECK(stage.things.at(0).rect == RealRect{1, 2, 17, 10});
    CHECK(stage.things.at(0).name == "a <b> & \"c\"\né");
    CHECK(stage.sprites.at(0).frames->at(0).source == RealRect{0, 0, 8, 4});
}

TEST_CASE("JSON from before Tiled 1.2 keeps its tiles and properties by their keys") {
    const std::string tileset = R"("tilewidth": 16, "tileheight": 16,
        "tileproperties": {"0": {"value": "5"}}, "tiles": {"0": {"type": "Coin"}})";
    const std::string layer = json_layer_of(R"([1, 2], "properties": {"OneWay": true})");
    const MapFolder folder;
    const FlatStage stage = load_map(folder.write("m.json", json_map_of(layer, tileset)), {"Coin"});
    CHECK(stage.things.at(0).properties.number("value") == 5);
    CHECK(stage.level.pieces().at(0).one_way);
}

TEST_CASE("a property in JSON may be a class or a list") {
    const MapFolder folder;
    const std::string map = json_map_of(R"({"type": "objectgroup", "objects": [{"type": "Coin",
        "properties": [{"name": "drop", "type": "class", "value": {"odds": 0.5}},
        {"name": "path", "type": "list", "value": [{"value": 3}, {"value": 4}]}]}]})");
    const FlatStage stage = load_map(folder.write("m.tmj", map), {"Coin"});
    CHECK(
        stage.things.at(0).properties.values ==
        decltype(CustomProperties::values){{"drop.odds", "0.5"}, {"path.0", "3"}, {"path.1", "4"}});
}

TEST_CASE("a bad JSON map is refused with its own line, and the cause") {
    const std::string good = json_map_of(json_layer_of("[1, 1]"));
    const auto [text, line, cause] = GENERATE_COPY(table<std::string, int, std::string>({
        {good.substr(0, good.size() - 1), 3, "broken JSON"},
        {"// level 1\n" + good, 1, "broken JSON at \"/\""},
        {replaced(good, "}]}", "}],\n}"), 4, "broken JSON at \"}\""},
        {replaced(good, "orthogonal", "hexagonal"), 1, "hexagonal"},
        {replaced(good, "tilelayer", "tiles"), 3, "\"tiles\""},
        {json_map_of(json_layer_of("[1]")), 3, "has 1 tiles"},
        {json_map_of(json_layer_of("[1, 1.5]")), 3, "\"1.5\""},
        {json_map_of(json_layer_of("[[1], [1]]")), 3, "whole numbers"},
        {json_map_of("1, 2"), 3, "layers has the wrong form"},
        {json_map_of(std::string(100'000, '[')), 3, "nested too deeply"},
        {R"({"type": "tileset"})", 1, "expected a map"},
        {R"({"name": "my-game", "scripts": {}})", 1, "expected a map"},
        {"[1, 2]", 1, "expected a map"},
    }));
    const MapFolder folder;
    check_refusal([](const std::string& path) { load_map(path); }, folder.write("m.json", text),
                  line, cause);
}
