#include "lessons/rectangles/field_stage.hpp"

#include "seamless/stage/flat_draft.hpp"
#include "seamless/stage/text.hpp"

namespace seamless::lessons {

namespace {

Character read_character(Properties& properties) {
    const auto edge = [&](const char* name) { return properties.whole_number(name, pixel_range); };
    const Rect rect{edge("Left"), edge("Top"), edge("Right"), edge("Bottom")};
    if (rect.right < rect.left) properties.refuse("Right", "a number no less than Left");
    if (rect.bottom < rect.top) properties.refuse("Bottom", "a number no less than Top");
    return {rect, properties.whole_number("Speed", pixel_range, 0)};
}

PlatformerSettings read_platformer(Properties& properties) {
    PlatformerSettings player{read_real_rect(properties)};
    player.max_speed = properties.number("MaxSpeed", pixel_rate_range, player.max_speed);
    player.jump_speed = properties.number("JumpSpeed", pixel_rate_range, player.jump_speed);
    player.gravity = properties.number("Gravity", pixel_rate_range, player.gravity);
    return player;
}

void read_element(XmlFile& file, const tinyxml2::XMLElement& element, FieldStage& stage) {
    const int line = element.GetLineNum();
    const std::string_view name = element.Name();
    if (!same_name(name, "Character") && !same_name(name, "Block") && !same_name(name, "Player")) {
        file.skip(line, "unknown element " + quote(name));
        return;
    }

    Properties properties = Properties::of_object(file, element);
    if (same_name(name, "Character")) {
        stage.field.characters.push_back(read_character(properties));
    } else if (same_name(name, "Block")) {
        stage.blocks.push_back(read_real_rect(properties));
    } else {
        if (stage.player) file.refuse(line, "a second Player; expected at most one");
        stage.player = read_platformer(properties);
    }
    properties.skip_the_rest();
}

}  // namespace

FieldStage load_field_stage(const std::string& path) {
    XmlFile file(path, "Field");
    FieldStage stage;
    Properties size = Properties::of_attributes(file, file.root());
    stage.field.width = size.whole_number("Width", field_size_range);
    stage.field.height = size.whole_number("Height", field_size_range);
    size.skip_the_rest();

    for (const auto* element : file.objects(file.root())) read_element(file, *element, stage);
    stage.warnings = file.warnings();
    return stage;
}

}  // namespace seamless::lessons
