#include "stage/xml_file.hpp"

#include <algorithm>
#include <utility>

#include "stage/input_error.hpp"
#include "stage/text.hpp"
#include "stage/text_file.hpp"

namespace seamless {

constexpr int most_objects = 2'000'000;
constexpr const char* too_many_objects = "too many objects; expected at most 2,000,000";

static std::string explain(tinyxml2::XMLError error) {
    using namespace tinyxml2;
    switch (error) {
        case XML_ERROR_PARSING_ATTRIBUTE:
            return "a broken or repeated attribute; expected Name=\"value\", in straight quotes";
        case XML_ERROR_MISMATCHED_ELEMENT:
            return "an element that is never closed; expected /> or a matching end tag";
        case XML_ERROR_PARSING_COMMENT: return "a comment that is never closed; expected -->";
        case XML_ERROR_PARSING_DECLARATION:
            return "a broken or misplaced declaration; expected <?xml ... ?> first in the file";
        case XML_ERROR_PARSING_TEXT: return "text outside the root; expected a tag";
        case XML_ELEMENT_DEPTH_EXCEEDED: return "elements nested too deeply; expected end tags";
        default: return "a tag that is broken or never closed; expected <Name ... /> or </Name>";
    }
}

XmlFile::XmlFile(std::string path, std::string_view root_name) : path_(std::move(path)) {
    const std::string text = read_text_file(path_);
    // A parsed tag takes 30 times the room of the shortest one, so count before parsing.
    constexpr long most_tags_per_object = 16;
    if (std::ranges::count(text, '<') > most_tags_per_object * most_objects) {
        refuse(1, too_many_objects);
    }

    const tinyxml2::XMLError error = document_.Parse(text.data(), text.size());
    if (error != tinyxml2::XML_SUCCESS && error != tinyxml2::XML_ERROR_EMPTY_DOCUMENT) {
        refuse(std::max(document_.ErrorLineNum(), 1), "broken XML: " + explain(error));
    }

    const std::string expected = "; expected one <" + std::string(root_name) + ">";
    if (document_.RootElement() == nullptr) refuse(1, "no root element" + expected);
    if (!same_name(root().Name(), root_name)) {
        refuse(root().GetLineNum(), "the root element is " + quote(root().Name()) + expected);
    }
    if (const auto* second = root().NextSiblingElement()) {
        refuse(second->GetLineNum(), "a second root element" + expected + " round everything");
    }
}

std::vector<const tinyxml2::XMLElement*> XmlFile::children(const tinyxml2::XMLElement& parent) {
    std::vector<const tinyxml2::XMLElement*> elements;
    for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (const auto* element = node->ToElement()) elements.push_back(element);
        // A tag that has lost its < is text to XML, and its box would vanish without a word.
        if (node->ToText() != nullptr) {
            skip(node->GetLineNum(), "stray text " + quote(trimmed(node->Value())));
        }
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

void XmlFile::skip(int line, const std::string& what) {
    warnings_.push_back(located(path_, line, "skipped " + what));
}

void XmlFile::refuse(int line, const std::string& message) const {
    throw InputError(path_, line, message);
}

}  // namespace seamless
