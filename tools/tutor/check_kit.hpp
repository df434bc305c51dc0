#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// What turns a reader's file into a check program. cmake/CheckKit.cmake writes it.
struct CheckKit {
    fs::path root;
    Words compile;
    Words link;
    Words checks;
    Words libraries;
};

struct Compilation {
    bool succeeded = false;
    std::string messages;  // errors or warnings
};

// A kit's name is a chapter's id, or the name of a growing file: "ch03", "my_controller".
Words kits_of(const Chapter& chapter);
void build_check_kits(const Checkout& checkout, const Words& names);
CheckKit read_check_kit(const Checkout& checkout, const std::string& name);

// Changes whenever the checks or the libraries are rebuilt, or the text does.
std::string version_of(const CheckKit& kit, const std::string& text);

// These do nothing if what they made last time came from the same files. They throw
// std::runtime_error if the fault is the computer's, and not the file's.
Compilation compile(const CheckKit& kit, const fs::path& source, const fs::path& object);
Compilation link(const CheckKit& kit, const Words& objects, const fs::path& program);

}  // namespace seamless::tutor
