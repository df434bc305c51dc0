#pragma once

#include <cstdlib>
#include <string>

// For a chNN_answers.cpp, whose functions give the reference answer unless the environment asks
// for one typical mistake: MISTAKE="exercise: what goes wrong". The proofs find the mistakes by
// searching the file for calls of this, so both arguments must be plain string literals.
inline bool mistake(const char* exercise, const char* what) {
    static const char* const chosen = std::getenv("MISTAKE");
    return chosen != nullptr && chosen == std::string(exercise) + ": " + what;
}
