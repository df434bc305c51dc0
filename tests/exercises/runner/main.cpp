#include <catch2/catch_session.hpp>
#include <catch2/catch_translate_exception.hpp>

#include "sim/not_written.hpp"

CATCH_TRANSLATE_EXCEPTION(const seamless::NotWritten& unwritten) {
    return std::string(unwritten.exercise) + " is not written yet";
}

int main(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
