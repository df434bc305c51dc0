#pragma once

#include <string>
#include <vector>

namespace seamless::tutor {

using Words = std::vector<std::string>;

// Without their line ends, of either kind.
Words lines_of(const std::string& text);

std::string joined(const Words& words, const std::string& separator);
std::string trimmed(const std::string& text);
std::string replaced(std::string text, const std::string& from, const std::string& to);
std::string indented(const std::string& text, std::size_t spaces);
bool contains(const std::string& text, const std::string& part);

// What stands between the first `open` and the next `close`, or "".
std::string between(const std::string& text, const std::string& open, const std::string& close);

// The first lines, each cut to a width that can be read, and a mark if there were more.
std::string first_lines(const std::string& text, std::size_t count);

// Breaks long lines at spaces. A line's pieces keep its indent, and all but the first get `hang`
// more.
std::string wrapped(const std::string& text, std::size_t width, std::size_t hang);

// " Did you mean 'x'?" for the choice that `typed` is probably a slip for, or "".
std::string did_you_mean(const std::string& typed, const Words& choices);

}  // namespace seamless::tutor
