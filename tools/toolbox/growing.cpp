#include "toolbox/growing.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <stdexcept>

#include "toolbox/text.hpp"

namespace seamless {

std::string Growth::name() const {
    return fs::path(file).stem().string();
}

std::string Growth::own_namespace() const {
    return name().substr(std::string("my_").size());
}

std::vector<Growth> read_growing(const fs::path& root) {
    std::vector<Growth> table;
    std::map<std::string, fs::path> latest;
    for (const std::string& line : lines_of(read_file(root / "chapters" / "growing.txt"))) {
        if (trimmed(line).empty() || line.starts_with('#')) continue;
        std::istringstream words(line);
        Growth growth;
        if (!(words >> growth.file >> growth.chapter) || !growth.file.starts_with("my_")) {
            throw std::runtime_error("chapters/growing.txt cannot be read at: " + line);
        }
        growth.before = latest[growth.file];
        if (std::string after; words >> after) latest[growth.file] = growth.after = after;
        const auto first = std::ranges::find(table, growth.file, &Growth::file);
        growth.starter = first == table.end() ? growth.after : first->after;
        table.push_back(growth);
    }
    return table;
}

std::optional<Growth> growth_in(const std::vector<Growth>& table, int chapter) {
    for (const Growth& growth : table) {
        if (chapter > 0 && growth.chapter == chapter) return growth;
    }
    return std::nullopt;
}

}  // namespace seamless
