#include "app/gui.hpp"

#include <imgui_impl_opengl2.h>
#include <implot.h>

#include <algorithm>

#include "app/theme.hpp"
#include "draw/imgui_types.hpp"

namespace seamless {

// Only what editing a number needs; the characters arrive as text.
static ImGuiKey to_imgui_key(sf::Keyboard::Key key) {
    switch (key) {
        case sf::Keyboard::Left: return ImGuiKey_LeftArrow;
        case sf::Keyboard::Right: return ImGuiKey_RightArrow;
        case sf::Keyboard::Home: return ImGuiKey_Home;
        case sf::Keyboard::End: return ImGuiKey_End;
        case sf::Keyboard::Delete: return ImGuiKey_Delete;
        case sf::Keyboard::Backspace: return ImGuiKey_Backspace;
        case sf::Keyboard::Enter: return ImGuiKey_Enter;
        case sf::Keyboard::Escape: return ImGuiKey_Escape;
        case sf::Keyboard::A: return ImGuiKey_A;
        case sf::Keyboard::LControl:
        case sf::Keyboard::RControl: return ImGuiMod_Ctrl;
        case sf::Keyboard::LShift:
        case sf::Keyboard::RShift: return ImGuiMod_Shift;
        default: return ImGuiKey_None;
    }
}

Gui::Gui() {
    ImGui::CreateContext();
    ImPlot::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;  // leave no file in the reader's folder
    load_fonts();
    ImGui_ImplOpenGL2_Init();
}

Gui::~Gui() {
    ImGui_ImplOpenGL2_Shutdown();
    ImPlot::DestroyContext();
    ImGui::DestroyContext();
}

void Gui::handle(const sf::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto move_to = [&](int x, int y) {
        io.AddMousePosEvent(static_cast<float>(x), static_cast<float>(y));
    };
    switch (event.type) {
        case sf::Event::MouseMoved: move_to(event.mouseMove.x, event.mouseMove.y); break;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            // SFML and ImGui number the buttons alike.
            move_to(event.mouseButton.x, event.mouseButton.y);
            io.AddMouseButtonEvent(event.mouseButton.button,
                                   event.type == sf::Event::MouseButtonPressed);
            break;
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
                io.AddMouseWheelEvent(0, event.mouseWheelScroll.delta);
            }
            break;
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            io.AddKeyEvent(to_imgui_key(event.key.code), event.type == sf::Event::KeyPressed);
            break;
        case sf::Event::TextEntered: io.AddInputCharacter(event.text.unicode); break;
        case sf::Event::LostFocus: io.AddFocusEvent(false); break;
        case sf::Event::GainedFocus: io.AddFocusEvent(true); break;
        default: break;
    }
}

void Gui::begin_frame(Vec2 window_size, double seconds, double ui_scale) {
    apply_theme(ui_scale);
    ImGui::GetIO().DisplaySize = to_imgui(window_size);
    ImGui::GetIO().DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::is_typing() const {
    return ImGui::GetIO().WantTextInput;
}

}  // namespace seamless
