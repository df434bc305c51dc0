#include "sim/exercises.hpp"

namespace seamless {

std::string Exercises::stand_in_notice() const {
    std::string names;
    for (const Entry& entry : entries_) {
        if (entry.status == Status::NotWritten) names += (names.empty() ? "" : ", ") + entry.name;
    }
    if (use_reference || names.empty()) return "";
    return "Not written yet: " + names + ". The book's code is standing in.";
}

}  // namespace seamless
