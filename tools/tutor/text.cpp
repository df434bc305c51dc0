#include "tutor/text.hpp"

#include <algorithm>
#include <cctype>

namespace seamless::tutor {

Words lines_of(const std::string& text) {
    Words lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
        if (lines.back().ends_with('\r')) lines.back().pop_back();
        start = end + 1;
    }
    return lines;
}

std::string joined(const Words& words, const std::string& separator) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) text += (i == 0 ? "" : separator) + words[i];
    return text;
}

std::string trimmed(const std::string& text) {
    const char* const blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string::npos) return "";
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string indented(const std::string& text, std::size_t spaces) {
    std::string result;
    for (const std::string& line : lines_of(text)) {
        result += std::string(line.empty() ? 0 : spaces, ' ') + line + "\n";
    }
    return result;
}

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

std::string between(const std::string& text, const std::string& open, const std::string& close) {
    const std::size_t opened = text.find(open);
    if (opened == std::string::npos) return "";
    const std::size_t start = opened + open.size();
    const std::size_t end = text.find(close, start);
    return end == std::string::npos ? "" : text.substr(start, end - start);
}

std::string first_lines(const std::string& text, std::size_t count) {
    constexpr std::size_t widest = 500;
    const Words lines = lines_of(text);
    std::string result;
    for (std::size_t i = 0; i < std::min(count, lines.size()); ++i) {
        const std::string& line = lines[i];
        std::size_t end = std::min(widest, line.size());
        while (end < line.size() && (line[end] & 0xC0) == 0x80) ++end;  // not in mid-character
        result += line.substr(0, end) + (end < line.size() ? "...\n" : "\n");
    }
    return lines.size() > count ? result + "...\n" : result;
}

std::string wrapped(const std::string& text, std::size_t width, std::size_t hang) {
    std::string result;
    for (std::string line : lines_of(text)) {
        const std::size_t margin = line.find_first_not_of(' ') + hang;
        while (line.size() > width) {
            const std::size_t gap = line.rfind(' ', width);
            if (gap == std::string::npos || gap <= margin) break;
            result += line.substr(0, gap) + "\n";
            line.replace(0, gap + 1, margin, ' ');
        }
        result += line + "\n";
    }
    return result;
}

// How many letters must be added, dropped, changed or swapped with a neighbour to turn a into b.
static std::size_t slips_between(const std::string& a, const std::string& b) {
    std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            slips[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            slips[i][j] = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                    slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips[a.size()][b.size()];
}

std::string did_you_mean(const std::string& typed, const Words& choices) {
    std::string word = typed;
    for (char& c : word) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));

    std::string best;
    std::size_t fewest = word.size() < 5 ? 2 : 3;
    for (const std::string& choice : choices) {
        const bool shortened = word.size() >= 3 && choice.starts_with(word);
        const std::size_t slips = shortened ? 0 : slips_between(word, choice);
        if (slips < fewest) {
            fewest = slips;
            best = choice;
        }
    }
    return best.empty() ? "" : " Did you mean '" + best + "'?";
}

}  // namespace seamless::tutor
