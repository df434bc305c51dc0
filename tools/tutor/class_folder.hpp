#pragma once

#include "tutor/checkout.hpp"

// What a class has handed in: folders, archives or loose files, with the work anywhere inside them.

namespace seamless::tutor {

// A file that may be a student's exercise.cpp, or their controller.
struct Candidate {
    std::string kit;  // the name of the check kit that it is for: "ch03", "my_controller"
    fs::path file;
    std::string shown;  // its path from the class's folder, through any archives
};

struct Student {
    std::string name;
    std::vector<Candidate> candidates = {};
    Words faults = {};         // in their archives
    std::string trouble = {};  // why we could not look through all of their work
};

// In order of name. Entries such as NAME, NAME.zip and NAME.tar.gz are one student's. Archives are
// unpacked below `scratch`. Throws UsageError if there is no `folder`.
std::vector<Student> students_in(const Checkout& checkout, const fs::path& folder,
                                 const fs::path& scratch);

// The files that may be their work for a check kit. No two have the same text.
std::vector<Candidate> handed_in(const Student& student, const std::string& kit);

}  // namespace seamless::tutor
