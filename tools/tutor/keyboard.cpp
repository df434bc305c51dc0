#include "tutor/keyboard.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace seamless::tutor {

static termios usual_terminal;

static void take_keyboard(int /*signal*/) {
    termios single_keys = usual_terminal;
    single_keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    single_keys.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
}

static void return_keyboard_and_end(int signal) {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// A job in the background is stopped if it touches the terminal.
Keyboard::Keyboard() : present_(tcgetpgrp(STDIN_FILENO) == getpgrp()) {
    if (!present_) return;
    tcgetattr(STDIN_FILENO, &usual_terminal);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
        std::signal(signal, return_keyboard_and_end);
    }
    std::signal(SIGCONT, take_keyboard);  // after Ctrl-Z and fg
    take_keyboard(0);
}

Keyboard::~Keyboard() {
    if (present_) tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
}

char Keyboard::wait_for_key(std::chrono::milliseconds patience) const {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    if (poll(&input, present_ ? 1 : 0, static_cast<int>(patience.count())) <= 0) return 0;
    char key = 0;
    return read(STDIN_FILENO, &key, 1) == 1 ? key : 'q';
}

}  // namespace seamless::tutor
