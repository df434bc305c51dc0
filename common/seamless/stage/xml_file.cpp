#include "seamless/stage/xml_file.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"

namespace seamless {

static std::string explain(tinyxml2::XMLError error) {
    using namespace tinyxml2;
    switch (error) {
        case XML_ERROR_PARSING_ATTRIBUTE:
            return "a broken or repeated attribute; expected Name=\"value\", in straight quotes";
        case XML_ERROR_MISMATCHED_ELEMENT:
            return "an element that is never closed; expected /> or an end tag, spelt "
                   "and capitalised the same";
        case XML_ERROR_PARSING_COMMENT: return "a comment that is never closed; expected -->";
        case XML_ERROR_PARSING_DECLARATION:
            return "a broken or misplaced declaration; expected <?xml ... ?> first in the file";
        case XML_ELEMENT_DEPTH_EXCEEDED: return "elements nested too deeply; expected end tags";
        default: return "a tag that is broken or never closed; expected <Name ... /> or </Name>";
    }
}

static int line_of_last_node(const tinyxml2::XMLNode& node) {
    return node.NoChildren() ? std::max(node.GetLineNum(), 1)
                             : line_of_last_node(*node.LastChild());
}

// tinyxml2 compares each attribute with all those before it, so they are counted first.
static std::optional<XmlFault> crowded_tag_in(std::string_view text) {
    for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
        const std::size_t tag = at++;
        if (text.substr(tag).starts_with("<!--")) {
            at = text.find("-->", at);
            continue;
        }
        for (int attributes = 0; at < text.size() && text[at] != '>'; ++at) {
            if (text[at] != '"' && text[at] != '\'') continue;
            at = std::min(text.find(text[at], at + 1), text.size());
            if (++attributes <= 200) continue;
            const auto line = 1 + std::ranges::count(text.substr(0, tag), '\n');
            return XmlFault{static_cast<int>(line),
                            "a tag with too many attributes; expected at most 200"};
        }
    }
    return std::nullopt;
}

std::optional<XmlFault> parse_xml(std::string text, tinyxml2::XMLDocument& document) {
    if (auto fault = crowded_tag_in(text)) return fault;

    // At an end tag that closes nothing, tinyxml2 stops reading and reports success. Only a mark
    // of our own at the end shows whether it got there.
    const std::string mark = "end of the file";
    text += "<!" + mark + ">";
    if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
        return XmlFault{std::max(document.ErrorLineNum(), 1), explain(document.ErrorID())};
    }
    tinyxml2::XMLNode* const last = document.LastChild();
    if (last == nullptr || last->ToUnknown() == nullptr || last->Value() != mark) {
        return XmlFault{line_of_last_node(document),
                        "an end tag too many, or an unfinished tag, here or below; "
                        "expected the root's end tag once, at the end"};
    }
    document.DeleteChild(last);

    for (const tinyxml2::XMLNode* node = document.RootElement(); node != nullptr;
         node = node->NextSibling()) {
        if (node->ToText() == nullptr) continue;
        return XmlFault{node->GetLineNum(), "text outside the root; expected a tag"};
    }
    return std::nullopt;
}

constexpr int most_objects = 2'000'000;
constexpr const char* too_many_objects = "too many objects; expected at most 2,000,000";

XmlFile::XmlFile(const std::string& path, std::string_view root_name)
    : XmlFile(path, root_name, read_text_file(path)) {}

XmlFile::XmlFile(std::string path, std::string_view root_name, std::string text)
    : path_(std::move(path)) {
    // A parsed tag takes 30 times the room of the shortest one, so count before parsing.
    constexpr long most_tags_per_object = 16;
    if (std::ranges::count(text, '<') > most_tags_per_object * most_objects) {
        refuse(1, too_many_objects);
    }

    if (const auto fault = parse_xml(std::move(text), document_)) {
        refuse(fault->line, "broken XML: " + fault->what);
    }

    const std::string expected = "; expected one <" + std::string(root_name) + ">";
    if (document_.RootElement() == nullptr) refuse(1, "no root element" + expected);
    if (!same_name(root().Name(), root_name)) {
        refuse(root().GetLineNum(), "the root element is " + quote(root().Name()) + expected);
    }
    if (const auto* second = root().NextSiblingElement()) {
        refuse(second->GetLineNum(), "a second root element" + expected + " round everything");
    }
    for (const auto* node = document_.FirstChild(); node != &root(); node = node->NextSibling()) {
        if (node->ToText() != nullptr) skip_stray(*node);
    }
}

std::vector<const tinyxml2::XMLElement*> XmlFile::children(const tinyxml2::XMLElement& parent) {
    std::vector<const tinyxml2::XMLElement*> elements;
    for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (const auto* element = node->ToElement()) elements.push_back(element);
        // A tag that has lost its < is text to XML, and one that has gained a ! is "unknown".
        // Either way its box would vanish without a word.
        if (node->ToText() != nullptr || node->ToUnknown() != nullptr) skip_stray(*node);
    }
    return elements;
}

std::vector<const tinyxml2::XMLElement*> XmlFile::objects(const tinyxml2::XMLElement& parent) {
    std::vector<const tinyxml2::XMLElement*> elements = children(parent);
    for (const auto* element : elements) {
        if (same_name(element->Name(), "GameObjects")) continue;
        if (++objects_ > most_objects) refuse(element->GetLineNum(), too_many_objects);
    }
    return elements;
}

std::string_view XmlFile::text_in(const tinyxml2::XMLElement& element) {
    const tinyxml2::XMLNode* node = element.FirstChild();
    if (node != nullptr && node == element.LastChild() && node->ToText() != nullptr) {
        return node->Value();
    }
    // GetText would give only the part before the first comment or tag.
    std::string& text = joined_texts_.emplace_back();
    for (; node != nullptr; node = node->NextSibling()) {
        if (node->ToComment() != nullptr) continue;
        text += node->ToText() != nullptr ? node->Value() : '<' + std::string(node->Value()) + '>';
    }
    return text;
}

std::string XmlFile::path_beside(std::string name) const {
    std::ranges::replace(name, '\\', '/');  // as it is typed on Windows
    return (std::filesystem::path(path_).parent_path() / name).string();
}

void XmlFile::skip_stray(const tinyxml2::XMLNode& node) {
    skip(node.GetLineNum(), "stray text " + quote(trimmed(node.Value())));
}

void XmlFile::warn(int line, const std::string& message) {
    add_warning(warnings_, path_, located(path_, line, message));
}

void XmlFile::refuse(int line, const std::string& message) const {
    throw InputError(path_, line, message);
}

Properties Properties::of_attributes(XmlFile& file, const tinyxml2::XMLElement& element) {
    Properties result(file, element.GetLineNum());
    for (const auto* entry = element.FirstAttribute(); entry != nullptr; entry = entry->Next()) {
        result.properties_.push_back(
            {entry->Name(), entry->Value(), entry->GetLineNum(), "attribute"});
    }
    return result;
}

Properties Properties::of_object(XmlFile& file, const tinyxml2::XMLElement& element) {
    Properties result = of_attributes(file, element);
    for (const tinyxml2::XMLElement* child : file.children(element)) {
        result.properties_.push_back(
            {child->Name(), file.text_in(*child), child->GetLineNum(), "element"});
    }
    return result;
}

Properties::Property* Properties::find(std::string_view name) {
    Property* found = nullptr;
    for (Property& property : properties_) {
        if (!same_name(property.name, name)) continue;
        if (found != nullptr) {
            file_->refuse(property.line, std::string(name) + " is given twice; expected it once");
        }
        property.used = true;
        found = &property;
    }
    return found;
}

std::string_view Properties::text(std::string_view name) {
    const Property* property = find(name);
    if (property == nullptr) {
        const std::string missing(name);
        file_->refuse(line_, missing + " is missing; expected " + missing + "=\"...\"");
    }
    return trimmed(property->text);
}

double Properties::number(std::string_view name, Range range, std::optional<double> fallback) {
    if (fallback && !has(name)) return *fallback;
    const auto value = parse_number(text(name));
    if (!value) refuse(name, "one finite number, such as 2 or 0.5");
    if (!range.holds(*value)) refuse(name, std::string("a number ") + range.in_words);
    return *value;
}

int Properties::whole_number(std::string_view name, Range range, std::optional<int> fallback) {
    const double value = number(name, range, fallback);
    if (value != std::floor(value)) refuse(name, "a whole number");
    return static_cast<int>(value);
}

double Properties::radians(std::string_view name, Range range, double fallback) {
    const auto spelt = has(name) ? parse_spelt_angle(text(name)) : std::nullopt;
    if (spelt && !range.holds(*spelt)) refuse(name, std::string("an angle ") + range.in_words);
    return spelt ? *spelt : number(name, range, fallback);
}

double Properties::degrees(std::string_view name, Range range, double fallback) {
    const auto spelt = has(name) ? parse_degrees(text(name)) : std::nullopt;
    if (spelt && !range.holds(*spelt)) refuse(name, std::string("a number ") + range.in_words);
    return spelt ? *spelt : number(name, range, fallback);
}

bool Properties::flag(std::string_view name, bool fallback) {
    if (!has(name)) return fallback;
    const auto value = parse_bool(text(name));
    if (!value) refuse(name, "true or false");
    return *value;
}

void Properties::refuse(std::string_view name, const std::string& expected) {
    const std::string found = std::string(name) + " is " + quote_numbers(text(name));
    file_->refuse(find(name)->line, found + "; expected " + expected);
}

void Properties::skip_the_rest() {
    for (const Property& property : properties_) {
        if (property.used) continue;
        file_->skip(property.line,
                    std::string("unknown ") + property.kind + " " + quote(property.name));
    }
}

}  // namespace seamless
