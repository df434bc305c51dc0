// Tiled's JSON holds just what its XML does. So it is spelt again as XML, with each object on the
// line that it had, and one reader serves for both.

#include "seamless/maps/map_files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <sstream>
#include <utility>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

namespace {

struct JsonValue {
    enum class Form { Null, Plain, Array, Object };

    Form form = Form::Null;
    int line = 1;
    std::string key{};
    std::string text{};  // of a plain value, or of an array's numbers with commas between
    std::vector<JsonValue> members{};

    explicit operator bool() const { return form != Form::Null; }

    const JsonValue& operator[](std::string_view name) const {
        static const JsonValue none;
        const auto found = std::ranges::find(members, name, &JsonValue::key);
        return found == members.end() ? none : *found;
    }
};

// What nlohmann's parser calls. Its own tree has no lines, which every message needs.
class JsonTree {
public:
    JsonTree(const std::string& path, const std::string& text)
        : path_(path), text_(text), stream_(text) {
        nlohmann::json::sax_parse(stream_, this);
    }

    const JsonValue& root() const { return open_.front().members.front(); }

    bool null() { return add({}); }
    bool boolean(bool value) { return string(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return number(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return number(std::to_string(value)); }
    bool number_float(double value, const std::string& text) {
        // A script may write a tile's number as 1.0.
        if (value == std::floor(value) && std::abs(value) < 1e15) {
            return number_integer(static_cast<std::int64_t>(value));
        }
        // The parser has put the locale's decimal mark in it.
        std::string digits = text;
        std::ranges::replace(digits, ',', '.');
        return number(digits);
    }
    bool string(const std::string& text) { return add({Form::Plain, line(), "", text}); }
    bool binary(const nlohmann::json::binary_t&) { return null(); }
    bool key(const std::string& name) {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t) { return open(Form::Object); }
    bool start_array(std::size_t) { return open(Form::Array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t, const std::string& token, const std::exception&) {
        // The token is all since the last value, with each line end spelt as <U+000A>.
        const std::string_view last_line = trimmed(split(token, '>').back());
        const std::size_t tail = std::min<std::size_t>(last_line.size(), 30);
        throw InputError(path_, line(),
                         "broken JSON at " + quote(last_line.substr(last_line.size() - tail)) +
                             "; expected it whole, as Tiled saves it");
    }

private:
    using Form = JsonValue::Form;

    int line() {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    bool add(JsonValue value) {
        constexpr std::size_t most_values = 5'000'000;
        if (++values_ > most_values) {
            throw InputError(path_, line(), "too many values; expected at most 5,000,000");
        }
        value.key = std::exchange(key_, "");
        open_.back().members.push_back(std::move(value));
        return true;
    }

    // A layer may have millions, so those of an array are kept as one text.
    bool number(const std::string& digits) {
        if (open_.back().form != Form::Array) return string(digits);
        std::string& text = open_.back().text;
        text.append(text.empty() ? "" : ",").append(digits);
        return true;
    }

    bool open(Form form) {
        if (open_.size() > 90) {
            throw InputError(path_, line(), "values nested too deeply; expected at most 90 levels");
        }
        open_.push_back({form, line(), std::exchange(key_, "")});
        return true;
    }

    bool close() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        key_ = value.key;
        return add(std::move(value));
    }

    const std::string& path_;
    const std::string& text_;
    std::istringstream stream_;
    std::vector<JsonValue> open_{1};
    std::string key_;
    std::streamoff counted_ = 0;
    int line_ = 1;
    std::size_t values_ = 0;
};

class TmxWriter {
public:
    explicit TmxWriter(const std::string& path) : path_(path) {}

    // A map, a layer, a tileset, a tile, an object, or any other part.
    void element(const std::string& tag, const JsonValue& value) {
        if (value.form != Form::Object) refuse(value, "a " + tag, "an object, in { }");
        open(tag, value.line);
        // As in any JSON, a repeated key's last value counts.
        std::set<std::string_view> seen;
        for (const JsonValue& member : std::views::reverse(value.members)) {
            const std::string& key = member.key;
            const bool is_word =
                !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == key.npos;
            if (member.form != Form::Plain || !is_word || key == "data") continue;
            if (seen.insert(key).second) attribute(key, member.text);
        }
        // Before Tiled 1.2, a tile's number was its key.
        if (tag == "tile" && !value["id"]) attribute("id", value.key);
        xml += '>';
        for (const JsonValue& member : value.members) child(tag, value, member);
        xml += "</" + tag + '>';
    }

    std::string xml;

private:
    using Form = JsonValue::Form;

    void child(const std::string& tag, const JsonValue& parent, const JsonValue& value) {
        const std::string& key = value.key;
        if (!value) return;
        if (key == "layers") return layers(value);
        if (key == "tilesets") return list("tileset", value);
        if (key == "tiles") return list("tile", value);
        if (key == "objects") return list("object", value);
        if (key == "propertyTypes") return list("propertytype", value);
        if (key == "properties" || key == "members") return properties(value);
        if (key == "tileproperties") return old_tile_properties(value);
        if (key == "image") return image(parent);
        if (key == "polygon" || key == "polyline") return points(value);
        if (key == "chunks" || (key == "data" && tag == "layer")) return data(parent, value);
        if (key == "data") return gids(value);
        if (key == "animation") {
            xml += "<animation>";
            list("frame", value);
            xml += "</animation>";
        } else if (key == "ellipse" || key == "capsule" || key == "point" || key == "text") {
            if (value.text != "false") xml += '<' + key + "/>";
        } else if (key == "objectgroup" || key == "tileoffset" || key == "tileset" ||
                   key == "object") {
            element(key, value);
        }
    }

    const std::vector<JsonValue>& items_of(const JsonValue& value) const {
        if (!value.text.empty()) refuse(value, value.key, "a list of objects, in [ ]");
        return value.members;
    }

    void list(const std::string& tag, const JsonValue& value) {
        for (const JsonValue& item : items_of(value)) element(tag, item);
    }

    void layers(const JsonValue& value) {
        for (const JsonValue& layer : items_of(value)) {
            const std::string& type = layer["type"].text;
            if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" &&
                type != "group") {
                throw InputError(path_, layer.line,
                                 "a layer's type is " + quote(type) +
                                     "; expected tilelayer, objectgroup, imagelayer or group");
            }
            element(type == "tilelayer" ? "layer" : type, layer);
        }
    }

    void data(const JsonValue& layer, const JsonValue& value) {
        open("data", value.line);
        attribute("encoding", layer["encoding"] ? layer["encoding"].text : "csv");
        attribute("compression", layer["compression"].text);
        xml += '>';
        if (value.key == "chunks") {
            list("chunk", value);
        } else {
            gids(value);
        }
        xml += "</data>";
    }

    void gids(const JsonValue& value) {
        if (!value.members.empty()) refuse(value, "data", "whole numbers, or base64");
        escape(value.text);
    }

    void image(const JsonValue& owner) {
        open("image", owner["image"].line);
        attribute("source", owner["image"].text);
        if (owner["imagewidth"]) attribute("width", owner["imagewidth"].text);
        if (owner["imageheight"]) attribute("height", owner["imageheight"].text);
        attribute("trans", owner["transparentcolor"].text);
        xml += "/>";
    }

    void points(const JsonValue& value) {
        std::string pairs;
        for (const JsonValue& point : items_of(value)) {
            pairs += point["x"].text + ',' + point["y"].text + ' ';
        }
        open(value.key, value.line);
        attribute("points", pairs);
        xml += "/>";
    }

    // A list of names and values. A class's value is an object, as all were before Tiled 1.2.
    void properties(const JsonValue& value) {
        xml += "<properties>";
        int index = 0;
        for (const JsonValue& item : value.members) {
            const bool is_listed = value.form == Form::Array;
            const JsonValue& held = is_listed ? item["value"] : item;
            const JsonValue& type =
                item["propertytype"] ? item["propertytype"] : item["propertyType"];
            open("property", item.line);
            attribute("name", !is_listed     ? item.key
                              : item["name"] ? item["name"].text
                                             : std::to_string(index++));
            if (is_listed && type) attribute("propertytype", type.text);
            if (held.members.empty() && held.form != Form::Object) attribute("value", held.text);
            xml += '>';
            if (!held.members.empty()) properties(held);
            xml += "</property>";
        }
        xml += "</properties>";
    }

    void old_tile_properties(const JsonValue& value) {
        for (const JsonValue& tile : value.members) {
            open("tile", tile.line);
            attribute("id", tile.key);
            xml += '>';
            properties(tile);
            xml += "</tile>";
        }
    }

    void open(const std::string& tag, int line) {
        for (; line_ < line; ++line_) xml += '\n';
        xml += '<' + tag;
    }

    void attribute(const std::string& name, const std::string& text) {
        xml += ' ' + name + "=\"";
        escape(text);
        xml += '"';
    }

    void escape(const std::string& text) {
        for (const char letter : text) {
            if (letter == '\0') continue;
            if (std::string_view("<>&\"\n\r").find(letter) == std::string_view::npos) {
                xml += letter;
            } else {
                xml += "&#" + std::to_string(letter) + ';';
            }
        }
    }

    [[noreturn]] void refuse(const JsonValue& value, const std::string& what,
                             const std::string& expected) const {
        throw InputError(path_, value.line, what + " has the wrong form; expected " + expected);
    }

    const std::string& path_;
    int line_ = 1;
};

}  // namespace

std::string xml_of_json(const std::string& path, const std::string& text, const std::string& root) {
    const JsonTree tree(path, text);
    const std::string& type = tree.root()["type"].text;
    if (!type.empty() && type != root) {
        throw InputError(path, tree.root()["type"].line,
                         "its type is " + quote(type) + "; expected a " + root + " from Tiled");
    }
    if (root == "map" && !tree.root()["layers"]) {
        throw InputError(path, 1, "has no \"layers\"; expected a map from Tiled");
    }
    TmxWriter writer(path);
    writer.element(root, tree.root());
    return std::move(writer.xml);
}

}  // namespace seamless
