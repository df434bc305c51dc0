#pragma once

#include <chrono>

namespace seamless::tutor {

// Reads single keys, unechoed, while it lives. The terminal is put back however the tutor ends.
class Keyboard {
public:
    Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;
    ~Keyboard();

    // False when input is not from a terminal. There are then no keys.
    bool is_present() const { return present_; }

    // The next key, or 0 if none comes in time.
    char wait_for_key(std::chrono::milliseconds patience) const;

private:
    bool present_;
};

}  // namespace seamless::tutor
