#pragma once

namespace seamless {

// What a starter's function throws until the reader replaces its body.
struct NotWritten {
    const char* exercise;

    explicit NotWritten(const char* name) : exercise(name) {}
};

}  // namespace seamless
