// Chapter 7's case against the usual ways of reading a number.

#include <catch2/catch_test_macros.hpp>

#include <cstdlib>

#include "seamless/stage/game_stage.hpp"
#include "seamless/stage/text.hpp"

using namespace seamless;

// std::atof is this by another name.
static double read_leniently(std::string_view text) {
    return std::strtod(std::string(text).c_str(), nullptr);
}

TEST_CASE("text that is only partly a number gets past atof, but not parse_number") {
    CHECK(read_leniently("1.5m") == 1.5);
    CHECK(read_leniently("one") == 0);
    CHECK(!parse_number("1.5m"));
    CHECK(!parse_number("one"));
}

TEST_CASE("a decimal comma shortens a box that is read leniently, and parse_vector refuses it") {
    CHECK(read_leniently(split("2, 1, 4,5", ',')[2]) == 4);
    CHECK(!parse_vector("2, 1, 4,5"));
}
