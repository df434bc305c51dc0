#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "toolbox/regions.hpp"
#include "tutor/checkout.hpp"
#include "tutor/error.hpp"
#include "tutor/hints.hpp"
#include "tutor/layout.hpp"
#include "tutor/mark_sheet.hpp"
#include "tutor/suggestion.hpp"

using namespace seamless;
using namespace seamless::tutor;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("a slip of the fingers gets a suggestion, and nonsense gets none") {
    const Words choices = {"run", "reset", "check", "progress", "watch"};
    for (const char* const typed : {"chekc", "chek", "checks", "CHECK", "che"}) {
        CHECK(did_you_mean(typed, choices) == " Did you mean 'check'?");
    }
    CHECK(did_you_mean("rnu", choices) == " Did you mean 'run'?");
    for (const char* const typed : {"", "x", "banana"}) CHECK(did_you_mean(typed, choices).empty());
}

TEST_CASE("a chapter answers to its number, its name and its folder") {
    const Checkout checkout{"/book",
                            {{3, "reversal", "ch03", "/book/chapters/03_reversal", {}},
                             {13, "fast", "ch13", "/book/chapters/13_fast", {}}}};
    for (const char* const typed : {"3", "03", "reversal", "03_reversal", "ch03", "ch03_reversal",
                                    "Reversal", "chapters/03_reversal/"}) {
        CHECK(find_chapter(checkout, typed).number == 3);
    }
    CHECK(find_chapter(checkout, "13").number == 13);
    CHECK_THROWS_AS(find_chapter(checkout, ""), UsageError);
    CHECK_THROWS_WITH(find_chapter(checkout, "reversl"), ContainsSubstring("mean 'reversal'?"));
    CHECK_THROWS_WITH(find_chapter(checkout, "1"), ContainsSubstring("13  fast"));
}

TEST_CASE("the exercises are the starter's NotWritten lines, but not its comments") {
    CHECK(exercises_in("// Replace throw NotWritten(\"name\") with your code.\r\n"
                       "    throw NotWritten(\"move\");\r\n"
                       "    throw seamless::NotWritten(\"bounce\");\r\n"
                       "    throw NotWritten(\"move\");") == Words{"move", "bounce"});
}

TEST_CASE("an exercise's hints are those under its own heading") {
    const std::string markdown =
        "# Hints\n## move_fast\n<details><summary>Hint 1</summary>\n\nOther.\n\n</details>\n"
        "## move\n<details><summary>Hint 1</summary>\n\nOne\nline.\n- Row\n\n</details>\nBetween.\n"
        "<details><summary>Hint 2</summary>\n\nTwo:\n\n```cpp\na < b\n```\n\n</details>\n";
    CHECK(hints_in(markdown, "move") == Words{"One line.\n- Row", "Two:\n\na < b"});
    CHECK(hints_in(replaced(markdown, "\n", "\r\n"), "move") == hints_in(markdown, "move"));
    CHECK(hints_in(markdown, "mov").empty());
}

TEST_CASE("long lines break at spaces, under their own indent") {
    CHECK(wrapped("  one two three four\n\nfive", 11, 2) ==
          "  one two\n    three\n    four\n\nfive\n");
    CHECK(wrapped("  unbreakable", 5, 2) == "  unbreakable\n");
    CHECK(first_lines(std::string(499, 'x') + "本本", 1).ends_with("x本...\n"));
}

TEST_CASE("a region is dedented, and loses the markers of those inside it") {
    const std::string source =
        "before\n  // [outer]\n  if (a) {\n    // [inner]\n    b();\n    // [/inner]\n\n"
        "    // [0, 1] is the range of t[i]\n  }\n  // [/outer]\n// [open]\nafter\n";
    Words problems;
    const Regions regions = regions_in(source, "a.cpp", problems);
    CHECK(regions.at("outer").lines ==
          Words{"if (a) {", "  b();", "", "  // [0, 1] is the range of t[i]", "}"});
    CHECK(regions.at("inner").lines == Words{"b();"});
    CHECK_FALSE(regions.contains("open"));
    CHECK(problems == Words{"a.cpp:11: region [open] is never closed"});
}

TEST_CASE("a cell of the grades stays text in a spreadsheet") {
    CHECK(csv_cell("山田 花子") == "山田 花子");
    CHECK(csv_cell("smith-jones") == "smith-jones");
    for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"}) {
        CHECK(csv_cell(formula) == "'" + formula);
    }
    CHECK(csv_cell("Lee, \"Al\"") == "\"Lee, \"\"Al\"\"\"");
    CHECK(csv_cell("a\n=1") == "\"a\n=1\"");
    CHECK(csv_cell("a;=1") == "\"a;=1\"");
}
