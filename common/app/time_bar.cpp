#include "app/time_bar.hpp"

#include <algorithm>

#include "app/pane.hpp"

namespace seamless {
namespace {

bool bar_button(const char* label, const char* tip) {
    const bool pressed = ImGui::Button(label, {3.4F * ImGui::GetFontSize(), 0});
    ImGui::SetItemTooltip("%s", tip);
    ImGui::SameLine();
    return pressed;
}

void show_scrubber(Playback& playback) {
    const auto& moments = playback.history().moments();
    const int first = moments.front().step;
    const int last = moments.back().step;
    int step = playback.step_number();
    ImGui::SetNextItemWidth(-1);
    const bool moved =
        ImGui::SliderInt("##scrubber", &step, first, last, "step %d", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SetItemTooltip(
        "Drag back through the last ten seconds. The comma key goes back a step.");
    if (ImGui::IsItemActive()) playback.paused = true;
    if (moved) playback.rewind_to(std::clamp(step, first, last));
}

void show_speed(Playback& playback) {
    constexpr double slowest = 0.02;
    constexpr double fastest = 1;
    ImGui::SetNextItemWidth(3 * 3.4F * ImGui::GetFontSize() + 2 * ImGui::GetStyle().ItemSpacing.x);
    ImGui::SliderScalar("##speed", ImGuiDataType_Double, &playback.speed, &slowest, &fastest,
                        "speed × %.2f",
                        ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::SetItemTooltip("Slow motion: the same steps, further apart.");
}

void show_view_settings(ViewSettings& view) {
    ImGui::SameLine();
    ImGui::Checkbox("Contacts", &view.contacts);
    ImGui::SameLine();
    ImGui::Checkbox("Normals", &view.normals);
    ImGui::SameLine();
    ImGui::Checkbox("Trail", &view.trail);

    // Buttons and not a slider, which would move under the mouse as it took effect.
    ImGui::SameLine(0, 1.5F * ImGui::GetFontSize());
    const double shown = ImGui::GetStyle().FontScaleMain;  // a small window holds it down
    const ImVec2 square{ImGui::GetFrameHeight(), 0};
    if (ImGui::Button("−", square)) view.ui_scale = std::max(shown - 0.25, 0.75);
    ImGui::SameLine();
    if (ImGui::Button("+", square)) view.ui_scale = std::min(shown + 0.25, 3.0);
    ImGui::SameLine();
    ImGui::Text("UI %.0f%%", 100 * shown);
}

}  // namespace

bool show_time_bar(Playback& playback, ViewSettings& view, Vec2 corner, Vec2 size) {
    begin_pane("time bar", corner, size);
    if (bar_button(playback.paused ? "Play###pause" : "Pause###pause", "Key: P")) {
        playback.paused = !playback.paused;
    }
    const bool single_step = bar_button("Step", "One step forward. Key: full stop");
    if (bar_button("Reset", "Back to the start. Key: R")) playback.reset();
    show_scrubber(playback);
    show_speed(playback);
    show_view_settings(view);
    ImGui::End();
    return single_step;
}

}  // namespace seamless
