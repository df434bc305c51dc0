#include "sim/script_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"
#include "sim/csv.hpp"
#include "sim/whole_number.hpp"

namespace seamless {
namespace {

constexpr const char* header_wanted = "expected the header step,x,z,jump";

std::string_view header_of(Buttons buttons) {
    return buttons == Buttons::Jump ? "step,x,z,jump" : "step,x,z,jump,crouch,held";
}

class ScriptReader {
public:
    ScriptReader(const std::string& path, Buttons buttons) : path_(path), buttons_(buttons) {}

    ScriptFile read() {
        ScriptFile file;
        std::map<int, Input> inputs;
        for_each_csv_row(path_, [&](const CsvRow& row) {
            if (width_ == 0) {
                file.warnings = read_header(row);
                return;
            }
            check_width(row);
            const int step = read_step(row);
            const Input input{read_axis(row, "x"), read_axis(row, "z"), read_button(row, "jump"),
                              read_button(row, "crouch"), read_button(row, "held")};
            if (!inputs.emplace(step, input).second) {
                refuse(row.line, fmt::format("step {} again; expected one row per step", step));
            }
        });
        if (width_ == 0) refuse(1, fmt::format("the file is empty; {}", header_wanted));
        for (const auto& [step, input] : inputs) file.script.push_back({step, input});
        return file;
    }

private:
    std::vector<std::string> read_header(const CsvRow& header) {
        const std::vector<std::string_view> known = split(header_of(buttons_), ',');
        width_ = header.width;
        std::vector<std::string> warnings;
        for (std::size_t column = 0; column < header.cells.size(); ++column) {
            const std::string& cell = header.cells[column];
            if (cell.empty()) continue;
            const auto name =
                std::ranges::find_if(known, [&](auto each) { return same_name(each, cell); });
            if (name == known.end()) {
                add_warning(warnings, path_,
                            located(path_, header.line, "skipped unknown column " + quote(cell)));
            } else if (!columns_.emplace(*name, column).second) {
                refuse(header.line, fmt::format("two columns named {}; expected one", *name));
            }
        }
        for (const char* name : {"step", "x"}) {
            if (columns_.contains(name)) continue;
            refuse(header.line, fmt::format("the first row, {}, has no column named {}; {} there",
                                            quote(fmt::to_string(fmt::join(header.cells, ","))),
                                            name, header_wanted));
        }
        return warnings;
    }

    // A decimal comma in a file of commas splits a number in two, and shifts all that follows.
    void check_width(const CsvRow& row) const {
        if (row.cells.size() <= width_) return;
        refuse(row.line,
               fmt::format("{} cells; expected {}, as in the header", row.cells.size(), width_));
    }

    std::string cell(const CsvRow& row, std::string_view name) const {
        const std::size_t column = columns_.at(name);
        return column < row.cells.size() ? row.cells[column] : "";
    }

    int read_step(const CsvRow& row) const {
        const std::string text = cell(row, "step");
        const std::optional<int> step = parse_whole_number(text, 1, most_steps_in_a_run);
        if (!step) {
            refuse(row.line, fmt::format("step is {}; expected a whole number from 1 to {}",
                                         quote(text), most_steps_in_a_run));
        }
        return *step;
    }

    double read_axis(const CsvRow& row, std::string_view name) const {
        if (!columns_.contains(name)) return 0;
        std::string text = cell(row, name);
        // A spreadsheet that separates with something else does so to keep the comma for this.
        if (row.separator != ',') std::ranges::replace(text, ',', '.');
        const std::optional<double> value = parse_number(text);
        if (!value) {
            refuse(row.line, fmt::format("{} is {}; expected a number, such as -1, 0 or 0.5", name,
                                         quote_numbers(cell(row, name))));
        }
        return *value;
    }

    bool read_button(const CsvRow& row, std::string_view name) const {
        const std::string text = columns_.contains(name) ? cell(row, name) : "";
        if (text.empty()) return false;
        if (const auto word = parse_bool(text)) return *word;
        const double value = read_axis(row, name);
        if (value != 0 && value != 1) {
            refuse(row.line, fmt::format("{} is {}; expected 0 or 1", name, quote(text)));
        }
        return value == 1;
    }

    [[noreturn]] void refuse(int line, const std::string& message) const {
        throw InputError(path_, line, message);
    }

    std::string path_;
    Buttons buttons_;
    std::size_t width_ = 0;  // of the header, once it has been read
    std::map<std::string_view, std::size_t> columns_;
};

}  // namespace

ScriptFile load_script(const std::string& path, Buttons buttons) {
    return ScriptReader(path, buttons).read();
}

std::string script_text(const Script& script, Buttons buttons) {
    std::string text = std::string(header_of(buttons)) + '\n';
    for (const ScriptRow& row : script) text += script_line(row, buttons);
    return text;
}

std::string script_line(const ScriptRow& row, Buttons buttons) {
    const Input& input = row.input;
    std::string line = fmt::format("{},{},{},{:d}", row.step, input.x, input.z, input.jump);
    if (buttons != Buttons::Jump) line += fmt::format(",{:d},{:d}", input.crouch, input.held);
    return line + '\n';
}

}  // namespace seamless
