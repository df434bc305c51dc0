#pragma once

#include <tinyxml2.h>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seamless {

struct XmlFault {
    int line = 0;
    std::string what;  // and what was expected
};

// Fills `document` from the whole of `text`, which has no NUL bytes, or says why it cannot.
// How many roots there are is left to the caller.
std::optional<XmlFault> parse_xml(std::string text, tinyxml2::XMLDocument& document);

// A well-formed XML file with one root of the right name, and the remarks made about it so far.
class XmlFile {
public:
    // Throws InputError if the file is anything else.
    XmlFile(const std::string& path, std::string_view root_name);
    // The same, for a file that has been read already.
    XmlFile(std::string path, std::string_view root_name, std::string text);

    const std::string& path() const { return path_; }
    const tinyxml2::XMLElement& root() const { return *document_.RootElement(); }

    // The elements directly inside `parent`. Stray text between them gets a warning.
    std::vector<const tinyxml2::XMLElement*> children(const tinyxml2::XMLElement& parent);

    // The same for a parent whose children are objects. Refuses the file if it has too many.
    std::vector<const tinyxml2::XMLElement*> objects(const tinyxml2::XMLElement& parent);

    // All the text inside an element, less its comments. A tag inside it shows as <Name>, so that
    // it cannot pass for a value. Good for as long as the file is.
    std::string_view text_in(const tinyxml2::XMLElement& element);

    // The path of a file that this one names, which starts from this one's folder.
    std::string path_beside(std::string name) const;

    void warn(int line, const std::string& message);
    void skip(int line, const std::string& what) { warn(line, "skipped " + what); }
    [[noreturn]] void refuse(int line, const std::string& message) const;

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    void skip_stray(const tinyxml2::XMLNode& node);

    std::string path_;
    tinyxml2::XMLDocument document_;
    std::vector<std::string> warnings_;
    std::deque<std::string> joined_texts_;
    int objects_ = 0;
};

// The values that a number may take, and the same in words.
struct Range {
    double low = 0;
    double high = 0;
    const char* in_words = "";

    bool holds(double value) const { return low <= value && value <= high; }
};

// The named values of one XML element. Each may be an attribute or a child element, in any
// letter case. A method that finds a bad value throws InputError.
class Properties {
public:
    // Reads attributes only: for a root, whose children are objects.
    static Properties of_attributes(XmlFile& file, const tinyxml2::XMLElement& element);
    static Properties of_object(XmlFile& file, const tinyxml2::XMLElement& element);
    // Values that were gathered from elsewhere, and must outlive this. They are blamed on `line`.
    template <class Pairs>
    static Properties of_values(XmlFile& file, int line, const Pairs& values) {
        Properties result(file, line);
        for (const auto& [name, text] : values) result.properties_.push_back({name, text, line});
        return result;
    }

    bool has(std::string_view name) { return find(name) != nullptr; }

    // With no fallback, the value must be there.
    std::string_view text(std::string_view name);
    double number(std::string_view name, Range range, std::optional<double> fallback = {});
    int whole_number(std::string_view name, Range range, std::optional<int> fallback = {});
    // These also take an angle as angle.hpp spells one.
    double radians(std::string_view name, Range range, double fallback);
    double degrees(std::string_view name, Range range, double fallback);
    bool flag(std::string_view name, bool fallback);

    // Refuses the file, naming this property, its line and its text.
    [[noreturn]] void refuse(std::string_view name, const std::string& expected);

    // Refuses the file at the element's own line.
    [[noreturn]] void refuse_object(const std::string& message) { file_->refuse(line_, message); }

    void warn(const std::string& message) { file_->warn(line_, message); }

    // Warns that something which the element has is left out.
    void skip(const std::string& what) { file_->skip(line_, what); }

    // Warns that the whole element is, and says no more about its properties.
    void skip_object(const std::string& what) {
        skip(what);
        properties_.clear();
    }

    // Warns of each property that nothing has asked for.
    void skip_the_rest();

private:
    struct Property {
        std::string_view name;
        std::string_view text;
        int line = 0;
        const char* kind = "";
        bool used = false;
    };

    Properties(XmlFile& file, int line) : file_(&file), line_(line) {}
    Property* find(std::string_view name);

    XmlFile* file_;
    int line_;
    std::vector<Property> properties_;
};

}  // namespace seamless
