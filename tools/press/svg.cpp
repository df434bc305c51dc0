#include "svg.hpp"

#include <tinyxml2.h>

#include <regex>
#include <string_view>

#include "seamless/stage/input_error.hpp"
#include "seamless/stage/text.hpp"
#include "seamless/stage/xml_file.hpp"

namespace seamless::press {

// tinyxml2 lets through a bare "&", HTML's entities such as &times;, and "--" in a comment.
// A browser draws nothing of a file that has one.
static void check_characters(const tinyxml2::XMLNode& node, const Path& file, Problems& problems) {
    static const std::regex bad_character("<|&(?!(amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)");
    const auto fault = [&](const char* what) {
        problems.push_back(located(file.string(), node.GetLineNum(), what));
    };
    const auto check = [&](const char* text) {
        if (std::regex_search(text, bad_character)) {
            fault("not well-formed: write &amp; for &, &lt; for <, and other symbols as they are");
        }
    };
    if (node.ToText() != nullptr && !node.ToText()->CData()) check(node.Value());
    if (node.ToText() != nullptr && node.Parent()->ToDocument() != nullptr) {
        fault("not well-formed: text outside the root");
    }
    if (node.ToComment() != nullptr &&
        std::string_view(node.Value()).find("--") != std::string_view::npos) {
        fault("not well-formed: a comment may not hold --");
    }
    if (const tinyxml2::XMLElement* element = node.ToElement()) {
        for (auto* one = element->FirstAttribute(); one != nullptr; one = one->Next()) {
            check(one->Value());
        }
    }
    for (auto* child = node.FirstChild(); child != nullptr; child = child->NextSibling()) {
        check_characters(*child, file, problems);
    }
}

void check_svg(const Path& file, Problems& problems) {
    tinyxml2::XMLDocument document(/*processEntities=*/false);
    if (const auto fault = parse_xml(read_text_file(file.string()), document)) {
        problems.push_back(located(file.string(), fault->line, "not well-formed: " + fault->what));
        return;
    }
    const tinyxml2::XMLElement* root = document.RootElement();
    if (root == nullptr || std::string_view(root->Name()) != "svg" ||
        root->Attribute("xmlns", "http://www.w3.org/2000/svg") == nullptr ||
        root->NextSiblingElement() != nullptr) {
        problems.push_back(
            located(file.string(), root != nullptr ? root->GetLineNum() : 1,
                    "expected one root, <svg xmlns=\"http://www.w3.org/2000/svg\">"));
    }
    check_characters(document, file, problems);
}

}  // namespace seamless::press
