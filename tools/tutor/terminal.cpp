#include "tutor/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace seamless::tutor {

static const char* const wipe_line = "\r\x1b[K";

static bool is_terminal(int descriptor) {
    const char* const kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string(kind) != "dumb");
}

bool on_terminal() {
    return is_terminal(STDOUT_FILENO);
}

bool in_colour() {
    const char* const refusal = std::getenv("NO_COLOR");
    return on_terminal() && (refusal == nullptr || *refusal == '\0');
}

std::size_t output_width() {
    winsize size{};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : std::string::npos;
}

std::string styled(Style style, const std::string& text) {
    if (!in_colour()) return text;
    return "\x1b[" + std::to_string(static_cast<int>(style)) + "m" + text + "\x1b[0m";
}

void print(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
}

void remark(const std::string& text) {
    std::fputs((text + "\n").c_str(), stderr);
}

StatusLine::~StatusLine() {
    wipe();
}

void StatusLine::wipe() const {
    if (shown_ && is_terminal(STDERR_FILENO)) std::fputs(wipe_line, stderr);
}

void StatusLine::show(const std::string& text) {
    shown_ = true;
    std::fputs((is_terminal(STDERR_FILENO) ? wipe_line + text : text + "\n").c_str(), stderr);
}

void StatusLine::show_progress(const std::string& work, std::size_t done, std::size_t total) {
    constexpr std::size_t width = 20;
    const std::size_t filled = std::min(width, width * done / std::max<std::size_t>(total, 1));
    // Where each report is a line of its own, a few are enough.
    const std::size_t quarter = filled / (width / 4);
    if (!is_terminal(STDERR_FILENO) && shown_ && quarter == quarter_shown_) return;
    quarter_shown_ = quarter;
    show(work + " [" + std::string(filled, '#') + std::string(width - filled, '-') + "] " +
         std::to_string(done) + "/" + std::to_string(total));
}

}  // namespace seamless::tutor
