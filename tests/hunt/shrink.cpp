#include "hunt/shrink.hpp"

namespace seamless {

namespace {

std::vector<Room> smaller_rooms(const Room& room) {
    std::vector<Room> rooms;
    const auto copy = [&]() -> Course& { return rooms.emplace_back(room).course; };
    for (int fewer = room.course.steps / 2; fewer > 0; fewer /= 2) {
        Course& course = copy();
        course.steps -= fewer;
        std::erase_if(course.script, [&](const ScriptRow& row) { return row.step > course.steps; });
    }
    for (int i = shell_boxes; i < std::ssize(room.course.boxes); ++i) {
        auto& boxes = copy().boxes;
        boxes.erase(boxes.begin() + i);
    }
    for (int i = 0; i < std::ssize(room.course.script); ++i) {
        auto& script = copy().script;
        script.erase(script.begin() + i);
    }
    for (int i = 0; i < std::ssize(room.course.companions); ++i) {
        auto& companions = copy().companions;
        companions.erase(companions.begin() + i);
    }
    return rooms;
}

}  // namespace

Room shrink(Room room, Fault fault, const Stepper& controller) {
    for (bool shrunk = true; shrunk;) {
        shrunk = false;
        for (const Room& smaller : smaller_rooms(room)) {
            const auto found = find_fault(smaller, controller);
            shrunk = found && found->fault == fault;
            if (!shrunk) continue;
            room = smaller;
            break;
        }
    }
    return room;
}

}  // namespace seamless
