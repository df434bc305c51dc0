#include "seamless/stage/text.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <clocale>
#include <cstdlib>
#include <numbers>

#include "support/program.hpp"
#include "support/scratch.hpp"
#include "support/show.hpp"

using namespace seamless;

TEST_CASE("numbers are read as people type them") {
    for (const char* five :
         {"5", "5.0f", "5F", "+5", "5.", "5.f", " 5\t", "0.5e1", "50E-1f", "005"}) {
        CAPTURE(five);
        CHECK(parse_number(five) == 5.0);
    }
    CHECK(parse_number("-.5") == -0.5);
    CHECK(parse_number("0.1f") == 0.1);
    CHECK(parse_number("XM_PI") == std::numbers::pi);
    CHECK(parse_number("+xm_2pi") == 2 * std::numbers::pi);
    CHECK(parse_number("-XM_PIDIV2") == -std::numbers::pi / 2);
    CHECK(parse_number("XM_PIDIV4") == std::numbers::pi / 4);
}

TEST_CASE("the decimal mark is a point, even in a locale where it is a comma") {
    const Scratch scratch;
#ifdef __linux__  // which may have no such locale installed
    const std::string characters = "<code_set_name> ASCII\nCHARMAP\n<U002C> \\x2c\nEND CHARMAP\n";
    const std::string numbers = "LC_NUMERIC\ndecimal_point \",\"\ngrouping -1\nEND LC_NUMERIC\n";
    run_program({"localedef", "-c", "-f", scratch.write("characters", characters), "-i",
                 scratch.write("numbers", numbers), scratch.path("de_DE")});
    setenv("LOCPATH", scratch.path("").c_str(), 1);
#endif
    std::setlocale(LC_NUMERIC, "de_DE");
    const double lenient = std::strtod("1.5", nullptr);
    const auto point = parse_number("1.5"), comma = parse_number("1,5");
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");

    REQUIRE(lenient == 1);
    CHECK(point == 1.5);
    CHECK(!comma);
}

TEST_CASE("text that is not wholly one finite number is not a number") {
    const char* text = GENERATE("", " ", "f", "-", ".", "1.5abc", "1,5", "1 2", "nan", "inf",
                                "inff", "1e999", "0x10", "--1", "+-1", "-+1", "1ff", "++1", "1.2.3",
                                "1e", "1-2", "XM_PIDIV3", "５");
    CAPTURE(text);
    CHECK(!parse_number(text));
}
