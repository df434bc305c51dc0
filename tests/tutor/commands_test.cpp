#include <fcntl.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cstdlib>

#include "tutor/small_book.hpp"

using namespace seamless;
using namespace seamless::tutor;
using Catch::Matchers::ContainsSubstring;

TEST_CASE_METHOD(SmallBook, "run leaves the output, folder, flags and exit code to the program") {
    const Outcome first =
        run_in(path("chapters"), command({"run", "02", "--stage", "my stage.xml"}));
    CHECK(first.exit_code == 7);
    CHECK(first.out == "unwritten\nin " + path("chapters").string() + " with my stage.xml\n");
    CHECK(book({"run", "2"}).err.empty());
}

TEST_CASE_METHOD(SmallBook, "run uses an old file that was moved back into place") {
    write_file(path("old.cpp"), sums_with("return 11;", right_twice));
    save_sums("return 22;", right_twice);
    CHECK_THAT(book({"run", "1"}).out, ContainsSubstring("answer 22"));
    fs::rename(path("old.cpp"), path(sums_file));
    CHECK_THAT(book({"run", "1"}).out, ContainsSubstring("answer 11"));
}

TEST_CASE_METHOD(SmallBook, "a broken exercise stops neither the reference nor other chapters") {
    save_sums("return", right_twice);
    const Outcome broken = book({"run", "1"});
    CHECK(broken.exit_code == 1);
    CHECK(broken.out.empty());
    CHECK_THAT(broken.err, ContainsSubstring(sums_file + ":6:"));
    CHECK(book({"run", "1", "--code", "reference"}).exit_code == 7);

    fs::remove(path("build/bin/ch02_signs"));
    const Outcome built = book({"build"});
    CHECK(built.exit_code == 1);
    CHECK_THAT(built.err, ContainsSubstring("All but ch01_sums are ready"));
    CHECK(fs::exists(path("build/bin/ch02_signs")));
}

TEST_CASE_METHOD(SmallBook, "test builds the tests, and passes on CTest's flags and verdict") {
    save_sums("return", right_twice);
    CHECK(run_in(path("chapters"), command({"test", "-R", "built"})).exit_code == 0);
    CHECK(book({"test"}).exit_code != 0);
}

TEST_CASE_METHOD(SmallBook, "the press runs in the root, once what it needs is there") {
    const auto from_below = [&](const Words& words) {
        return run_in(path("chapters"), command(words));
    };
    const std::string in_root = " in " + path("chapters").parent_path().string() + "\n";
    const fs::path pristine = path("build/pristine/ch01_sums");
    save_sums("return", right_twice);
    fs::remove(pristine);

    CHECK(from_below({"read", "--no-open"}).out == "press read --no-open" + in_root);
    const Outcome listings = from_below({"figures", "--listings", "1"});
    CHECK(listings.out == "press figures --listings 1" + in_root);
    CHECK_THAT(listings.err, !ContainsSubstring("setup"));
    CHECK_FALSE(fs::exists(pristine));

    CHECK(from_below({"package"}).out == "press package" + in_root);
    CHECK(fs::remove(pristine));

    CHECK(from_below({"figures", "2"}).out == "press figures 2" + in_root);
    CHECK_FALSE(fs::exists(pristine));

    [[maybe_unused]] const Outcome figures = from_below({"figures"});
    CHECK(fs::exists(pristine));
#ifdef __linux__
    CHECK_THAT(figures.err, ContainsSubstring("book setup screen"));
#endif
}

TEST_CASE_METHOD(SmallBook, "hints come one at a time, for the exercise being worked on") {
    CHECK_THAT(book({"hint"}).out, ContainsSubstring("gentle add") && !ContainsSubstring("firmer"));
    CHECK_THAT(book({"hint", "1"}).out,
               ContainsSubstring("firmer add") && !ContainsSubstring("blunt"));
    CHECK_THAT(book({"hint", "1"}).out, ContainsSubstring("blunt add"));
    CHECK_THAT(book({"hint", "1"}).out, ContainsSubstring("./book solution 1 add"));

    save_sums(right_add, unwritten_twice);
    CHECK_THAT(book({"hint", "1"}).out, ContainsSubstring("gentle twice"));
    save_sums(right_add, "half a thought");
    CHECK_THAT(book({"hint", "1"}).out, ContainsSubstring("firmer twice"));
    CHECK_THAT(book({"hint", "1", "add"}).out, ContainsSubstring("blunt add"));
}

TEST_CASE_METHOD(SmallBook, "solution prints the book's code and changes nothing") {
    CHECK_THAT(book({"solution", "1"}).out,
               ContainsSubstring("the book's add") && ContainsSubstring("the book's twice"));
    CHECK(book({"solution", "1", "twice"}).out ==
          "// twice, from common/maths/sums.cpp\nthe book's twice\n");
    CHECK_FALSE(fs::exists(path(sums_file)));
}

TEST_CASE_METHOD(SmallBook, "each reset keeps the reader's version under a name of its own") {
    const auto backup = [&](const std::string& n) {
        return path("chapters/01_sums/exercise.backup-" + n + ".cpp");
    };
    write_file(path(sums_file), "first try");
    CHECK_THAT(book({"reset", "1"}).out, ContainsSubstring("exercise.backup-1.cpp"));
    write_file(path(sums_file), "second try");
    CHECK(book({"reset", "1"}).exit_code == 0);
    CHECK(book({"reset", "1"}).exit_code == 0);

    CHECK(read_file(backup("1")) == "first try");
    CHECK(read_file(backup("2")) == "second try");
    CHECK_FALSE(fs::exists(backup("3")));
    CHECK(read_file(path(sums_file)) == read_file(path("chapters/01_sums/starter.cpp")));
    CHECK(book({"run", "1"}).exit_code == 7);
}

TEST_CASE_METHOD(SmallBook, "a mistyped command exits with 2 and says what to type") {
    const std::pair<Words, const char*> mistakes[] = {
        {{"wacth"}, "Did you mean 'watch'?"},
        {{"1"}, "Did you mean 'run 1'?"},
        {{"run", "sings"}, "Did you mean 'signs'?"},
        {{"check", "99"}, "2  signs"},
        {{"hint", "1", "twise"}, "Did you mean 'twice'?"},
        {{"reset"}, "./book reset N"},
        {{"reset", "1", "2"}, "./book reset N"},
        {{"grade", "no such folder"}, "'no such folder' is not a folder"},
        {{"web", "--build"}, "web takes --build-only"},
        {{"grade", "common"}, "nothing to grade"},
    };
    for (const auto& [words, advice] : mistakes) {
        const Outcome reply = book(words);
        CHECK(reply.exit_code == 2);
        CHECK(reply.out.empty());
        CHECK_THAT(reply.err, ContainsSubstring(advice));
    }
}

// What a program writes when its standard output is a terminal.
static std::string output_on_terminal(const Words& command) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE((screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0));
    reproc_options options{};
    options.redirect.out.handle = open(ptsname(screen), O_WRONLY | O_NOCTTY);
    const Child child(command, options);
    close(options.redirect.out.handle);

    std::string output;
    for (char byte = 0; read(screen, &byte, 1) == 1;) output += byte;
    close(screen);
    return output;
}

TEST_CASE_METHOD(SmallBook, "there is colour only on a terminal, and never with NO_COLOR") {
    const auto progress_with = [&](const std::string& setting) {
        Words words = command({"progress"});
        words.insert(words.begin() + 1, {"TERM=xterm", setting});
        return words;
    };
    const auto colour = ContainsSubstring("\x1b[");
    const auto report = ContainsSubstring("Next is chapter 1");
    CHECK_THAT(output_on_terminal(progress_with("NO_COLOR=")), report && colour);
    CHECK_THAT(output_on_terminal(progress_with("NO_COLOR=1")), report && !colour);
    CHECK_THAT(run_in(path(""), progress_with("NO_COLOR=")).out, report && !colour);
}

TEST_CASE_METHOD(SmallBook,
                 "the benchmark runs where it was asked for, so that a model's path holds") {
    CHECK(run_in(path("chapters"), command({"bench", "--quick", "--model", "a.obj"})).out ==
          "run --quick --model a.obj in " + path("chapters").string() + "\n");
}
