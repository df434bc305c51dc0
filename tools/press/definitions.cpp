#include "definitions.hpp"

#include <algorithm>
#include <regex>
#include <span>

#include "listings.hpp"
#include "seamless/stage/input_error.hpp"

namespace seamless::press {

namespace {

struct SourceLine {
    std::string text;
    std::size_t number = 0;
};

}  // namespace

static InputError fault_at(const Path& file, std::size_t line, const std::string& what) {
    return {file.string(), static_cast<int>(line), what};
}

// A region's lines, each with its number in the file.
static std::vector<SourceLine> source_lines(const Path& file, const std::string& name) {
    const Words all = lines_of(read_text_file(file.string()));
    Problems left_to_the_caller;
    const Regions regions = read_regions(file, left_to_the_caller);
    if (!regions.contains(name)) {
        throw InputError(file.string(), "expected one region [" + name + "], opened and closed");
    }
    std::vector<SourceLine> lines;
    std::size_t number = regions.at(name).first_line;
    for (const std::string& text : regions.at(name).lines) {
        while (trimmed(all.at(number - 1)) != trimmed(text)) ++number;
        lines.push_back({text, number++});
    }
    return lines;
}

// Without its comment and its quoted text, where a brace means nothing.
static std::string code_on(const std::string& line) {
    static const std::regex not_code(R"(//.*|"(\\.|[^"\\])*"|'(\\.|[^'\\])')");
    return std::string(trimmed(std::regex_replace(line, not_code, "")));
}

// The first word that is followed by parameters, a value, a body or a base.
static std::string name_in(const std::string& code) {
    static const std::regex name(R"((\w+) ?([(={;]|\[[^\[]|: ))");
    std::smatch match;
    return std::regex_search(code, match, name) ? match.str(1) : "";
}

static Definitions definitions_in(const Path& file, std::span<const SourceLine> lines) {
    Definitions definitions;
    Definition next;
    std::string code;
    for (const auto& [text, number] : lines) {
        if (next.lines.empty()) {
            next.stands_apart |= text.empty();
            next.first_line = number;
            if (text.empty()) continue;
        }
        next.lines.push_back(text);
        code += " " + code_on(text);
        const auto open = [&](char left, char right) {
            return std::ranges::count(code, left) > std::ranges::count(code, right);
        };
        if (!code.ends_with(';') && !code.ends_with('}')) continue;
        if (open('{', '}') || open('(', ')')) continue;

        next.name = name_in(code);
        next.last_line = number;
        if (next.name.empty() || trimmed(code).starts_with("namespace")) {
            throw fault_at(file, next.first_line, "expected a function, a struct or a constant");
        }
        if (definition_named(definitions, next.name) != nullptr) {
            throw fault_at(file, next.first_line, "a second definition named `" + next.name + "`");
        }
        definitions.push_back(next);
        next = {};
        next.stands_apart = false;
        code.clear();
    }
    if (!next.lines.empty()) throw fault_at(file, next.first_line, "expected a whole definition");
    if (definitions.empty()) throw InputError(file.string(), "expected a definition");
    return definitions;
}

Version read_version(const Path& file) {
    const std::vector<SourceLine> lines = source_lines(file, "");
    const auto opening = std::ranges::find_if(
        lines, [](const SourceLine& line) { return line.text.starts_with("namespace "); });
    if (opening == lines.end() || !lines.back().text.starts_with("}  // namespace")) {
        throw InputError(file.string(), "expected one namespace, which the last line closes");
    }
    Version version{{}, definitions_in(file, {opening + 1, lines.end() - 1}), lines.back().text};
    for (auto line = lines.begin(); line <= opening; ++line) version.opening.push_back(line->text);
    return version;
}

Definitions read_draft(const Path& file, const std::string& region) {
    return definitions_in(file, source_lines(file, region));
}

const Definition* definition_named(const Definitions& definitions, const std::string& name) {
    const auto found = std::ranges::find(definitions, name, &Definition::name);
    return found == definitions.end() ? nullptr : &*found;
}

Words lines_in(const Definitions& definitions) {
    Words lines;
    for (const Definition& definition : definitions) {
        if (definition.stands_apart && !lines.empty()) lines.emplace_back();
        lines.insert(lines.end(), definition.lines.begin(), definition.lines.end());
    }
    return lines;
}

std::string text_of(const Version& version) {
    return joined(version.opening, "\n") + "\n\n" + joined(lines_in(version.definitions), "\n") +
           "\n\n" + version.closing + "\n";
}

}  // namespace seamless::press
