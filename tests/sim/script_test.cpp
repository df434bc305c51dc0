#include <catch2/generators/catch_generators.hpp>

#include "sim/script_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

using namespace seamless;

namespace {

ScriptFile load_text(const std::string& text) {
    return load_script(Scratch().write("input.csv", text));
}

void check_refused(const std::string& text, int line, const std::string& cause) {
    CAPTURE(text);
    const Scratch scratch;
    check_refusal([](const std::string& path) { load_script(path); },
                  scratch.write("input.csv", text), line, cause);
}

}  // namespace

TEST_CASE("a script reads the same however a spreadsheet saved it") {
    const char* text =
        GENERATE("step,x,z,jump\n2,0.5,0,0\n30,0,-1,1\n",
                 "\xEF\xBB\xBFStep,X,Z,Jump\r\n2,0.5,0,0\r\n\r\n30,0,-1,1\r\n,,,\r\n",
                 "jump, z, x, step\n0, 0, .5, 2\n\"1\",\"-1\",\"0\",\"30\"",
                 "step;x;z;jump\r2;0,5;0;\r30;0;-1;TRUE\r",
                 "step\tx\tz\tjump\n30.0\t0\t-1\t1.0\n2\t0.5\t0\t0\n",
                 ",,,,\n,step,x,z,jump\n,2,0.5,0\n,30,0,-1,1,,\n");
    CAPTURE(text);
    CHECK(script_text(load_text(text).script) == "step,x,z,jump\n2,0.5,0,0\n30,0,-1,1\n");
}

TEST_CASE("an unknown column is named and skipped, whatever it holds") {
    const ScriptFile file = load_text("step,notes,x\n1,\"run, then\nstop\",1\n");
    CHECK(script_text(file.script) == "step,x,z,jump\n1,1,0,0\n");
    REQUIRE(file.warnings.size() == 1);
    CHECK(file.warnings[0].ends_with(":1: skipped unknown column \"notes\""));
}

TEST_CASE("x and z hold until the next row, and a jump lasts one step") {
    const Script script = load_text("step,x,z,jump\n3,1,0,1\n6,0,-1,0\n").script;
    CHECK(input_at(script, 2) == Input{});
    CHECK(input_at(script, 3) == Input{1, 0, true});
    CHECK(input_at(script, 5) == Input{1, 0, false});
    CHECK(input_at(script, 1000) == Input{0, -1, false});
}

TEST_CASE("crouch and held last until the next row, where a chapter has them") {
    const Scratch scratch;
    const std::string path =
        scratch.write("input.csv", "step,x,z,jump,crouch,held\n2,0,0,1,1,1\n5,0,0,0,0,1\n");
    const Script script = load_script(path, Buttons::All).script;
    CHECK(input_at(script, 4) == Input{.crouch = true, .held = true});
    CHECK(input_at(script, 5) == Input{.held = true});
    const std::string saved = scratch.write("saved.csv", script_text(script, Buttons::All));
    CHECK(input_at(load_script(saved, Buttons::All).script, 4) == input_at(script, 4));
    CHECK(load_script(path).warnings.size() == 2);
}

TEST_CASE("input is no stronger diagonally") {
    CHECK(clamped({3, -4}) == Input{0.6, -0.8});
    CHECK(clamped({1.7e308, 1.7e308}).x > 0.7);  // its length overflows
    CHECK(clamped({0.3, 0.4}) == Input{0.3, 0.4});
}

TEST_CASE("a bad script is refused, by line and cause") {
    check_refused("", 1, "empty");
    check_refused("1,0,0,0\n", 1, "no column named step");
    check_refused("My run\nstep,x\n", 1, "the first row, \"My run\"");
    check_refused("step,x\n1,−1\n", 2, "not plain ASCII");
    check_refused("step,z\n1,0\n", 1, "no column named x");
    check_refused("step,x,X\n", 1, "two columns");
    check_refused("step,x\n\n0,1\n", 3, "step is \"0\"");
    check_refused("step,x\n1.5,1\n", 2, "whole number");
    check_refused("step,x\n1,1\n1,0\n", 3, "step 1 again");
    check_refused("step,x\n1,left\n", 2, "x is \"left\"");
    check_refused("step,x,z\n1,,1\n", 2, "x is \"\"");
    check_refused("step,x\n1,0,5\n", 2, "3 cells");
    check_refused("step,x,jump\n1,0,2\n", 2, "0 or 1");
    check_refused("step,x\n1,\"0\n", 2, "quote");
}

TEST_CASE("Excel's sep= line names the separator, and commas without end cost nothing") {
    const Scratch scratch;
    const auto x_in = [&](const std::string& text) {
        return load_script(scratch.write("s.csv", text)).script.at(0).input.x;
    };
    CHECK(x_in("sep=;\r\nstep;x\r\n1;0,5\r\n") == 0.5);
    CHECK(x_in("\"sep=|\"\nstep|x\n1|0.5") == 0.5);
    CHECK(x_in("step,x\n1,0.5" + std::string(100'000, ',')) == 0.5);
    CHECK_THROWS_AS(x_in("step,x" + std::string(100'000, ',') + "y"), InputError);
}
