// The flat half of draw/back_end.hpp. Dear ImGui's draw list makes it smooth, in the panel's font.

#include "desktop/imgui_types.hpp"
#include "desktop/theme.hpp"
#include "draw/back_end.hpp"

namespace seamless {
namespace {

constexpr int circle_segments = 64;

ImDrawList& marks() {
    return *ImGui::GetBackgroundDrawList();
}

void push_type(back_end::Type type) {
    const auto title_size = static_cast<float>(back_end::title_enlargement * back_end::line_height);
    const bool is_title = type == back_end::Type::Title;
    ImGui::PushFont(is_title ? bold_font() : nullptr, is_title ? title_size : 0);
}

}  // namespace

void back_end::push_clip(const Viewport& viewport) {
    marks().PushClipRect(to_imgui(viewport.corner), to_imgui(viewport.corner + viewport.size));
}

void back_end::pop_clip() {
    marks().PopClipRect();
}

void back_end::stroke(std::span<const Vec2> points, Path path, Colour colour, double width) {
    for (const Vec2 point : points) marks().PathLineTo(to_imgui(point));
    marks().PathStroke(packed(colour), path == Path::Closed ? ImDrawFlags_Closed : ImDrawFlags_None,
                       static_cast<float>(width));
}

void back_end::fill(std::span<const Vec2> corners, Colour colour) {
    for (const Vec2 corner : corners) marks().PathLineTo(to_imgui(corner));
    marks().PathFillConvex(packed(colour));
}

void back_end::disc(Vec2 centre, double radius, Colour colour) {
    // With 0, Dear ImGui gives a small disc only the sides that it needs. A scene may have
    // thousands.
    marks().AddCircleFilled(to_imgui(centre), static_cast<float>(radius), packed(colour),
                            radius < 8 ? 0 : circle_segments);
}

void back_end::ring(Vec2 centre, double radius, Colour colour, double width) {
    marks().AddCircle(to_imgui(centre), static_cast<float>(radius), packed(colour), circle_segments,
                      static_cast<float>(width));
}

void back_end::plate(Vec2 corner, Vec2 size, double rounding, Colour colour) {
    marks().AddRectFilled(to_imgui(corner), to_imgui(corner + size), packed(colour),
                          static_cast<float>(rounding));
}

void back_end::text(Vec2 corner, const std::string& words, Colour colour, Type type) {
    push_type(type);
    marks().AddText(to_imgui(corner), packed(colour), words.c_str());
    ImGui::PopFont();
}

Vec2 back_end::text_size(const std::string& words, Type type) {
    push_type(type);
    const Vec2 size = from_imgui(ImGui::CalcTextSize(words.c_str()));
    ImGui::PopFont();
    return size;
}

}  // namespace seamless
