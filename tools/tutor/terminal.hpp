#pragma once

#include <string>

namespace seamless::tutor {

// The numbers are the terminal's own codes.
enum class Style { Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

// Whether standard output is a terminal that can move its cursor.
bool on_terminal();
bool in_colour();

// In columns. A file or a pipe has no edge.
std::size_t output_width();

// For standard output. Without colour, the text as it is.
std::string styled(Style style, const std::string& text);

// Writes to standard output, and throws if that fails.
void print(const std::string& text);

// Writes a line to standard error.
void remark(const std::string& text);

// News of slow work, on standard error. On a terminal each piece replaces the one before, and the
// last is wiped when the work ends; elsewhere each is a line.
class StatusLine {
public:
    StatusLine() = default;
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine();

    void show(const std::string& text);
    void show_progress(const std::string& work, std::size_t done, std::size_t total);

    // Makes way for other output.
    void wipe() const;

private:
    bool shown_ = false;
    std::size_t quarter_shown_ = 0;
};

}  // namespace seamless::tutor
