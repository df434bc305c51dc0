#pragma once

#include "tutor/checkout.hpp"

namespace seamless::tutor {

// What turns an exercise file into a check program. cmake/CheckKit.cmake writes it.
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

void build_check_kits(const Checkout& checkout, const std::vector<Chapter>& chapters);
CheckKit read_check_kit(const Checkout& checkout, const Chapter& chapter);

// Changes whenever the checks or the libraries are rebuilt.
std::string version_of(const CheckKit& kit);

// These throw std::runtime_error if the fault is the computer's, and not the file's.
Compilation compile(const CheckKit& kit, const fs::path& source, const fs::path& object);
Compilation link(const CheckKit& kit, const Words& objects, const fs::path& program);

}  // namespace seamless::tutor
