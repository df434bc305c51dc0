#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/scratch.hpp"
#include "tutor/small_book.hpp"

using namespace seamless;
using namespace seamless::tutor;
using Catch::Matchers::ContainsSubstring;

TEST_CASE_METHOD(SmallBook, "the first check makes the reader's file, and later ones leave it be") {
    const Outcome first = book({"check"});
    CHECK(first.exit_code == 1);
    CHECK_THAT(first.out, ContainsSubstring("Your file to edit is " + sums_file));
    CHECK_THAT(first.out, ContainsSubstring("add     not written yet"));
    CHECK(read_file(path(sums_file)) == read_file(path("chapters/01_sums/starter.cpp")));

    save_sums(right_add, right_twice);
    const Outcome second = book({"check", "sums"});
    CHECK(second.exit_code == 0);
    CHECK(read_file(path(sums_file)) == sums_with(right_add, right_twice));

    CHECK_THAT(book({"check"}).out, ContainsSubstring("Chapter 2: signs"));
}

TEST_CASE_METHOD(SmallBook, "a wrong answer gets the first failing check in full, and a count") {
    save_sums("printf(\"a is %d\\n\", a); return a - b;", "return 0;");
    const Outcome reply = book({"check", "1"});
    CHECK(reply.exit_code == 1);
    CHECK_THAT(reply.out, ContainsSubstring("  two and three make five\n"
                                            "      a = 2\n      b = 3\n"
                                            "      got:      -1\n      expected: 5\n"));
    CHECK_THAT(reply.out, ContainsSubstring("1 of 3") && ContainsSubstring("a is 2"));
    CHECK_THAT(reply.out, !ContainsSubstring("opposites cancel") && !ContainsSubstring("eight"));
}

TEST_CASE_METHOD(SmallBook, "a check program's exit code says how it went") {
    const auto exit_code = [&](const char* filter) {
        return run_in(path(""), {path("build/exercises/ch01/check"), filter}).exit_code;
    };
    save_sums(right_add, "return 0;");
    book({"check", "1"});
    CHECK(exit_code("[add]") == 0);
    CHECK(exit_code("[twice]") == 1);
    CHECK(exit_code("[no_such_exercise]") == 2);

    save_sums(unwritten_add, right_twice);
    book({"check", "1"});
    CHECK(exit_code("[add]") == 3);
}

TEST_CASE_METHOD(SmallBook, "each way of going wrong is called by its name, and harms no other") {
    const std::pair<const char*, const char*> mishaps[] = {
        {"while (true) {}", "add timed out"},
        {"while (true) new char[1 << 20];", "more than 512 MB"},
        {"return *static_cast<volatile int*>(nullptr);", "a null pointer"},
        {"return add(a, b) + 1;", "endless recursion"},
        {"return std::vector<int>{a, b}[2];", "an index past the end"},
        {"return *std::optional<int>();", "an empty optional"},
        {"if (a < 0) return b;", "without returning a value"},
    };
    for (const auto& [body, words] : mishaps) {
#ifdef __APPLE__
        if (contains(words, "MB")) continue;  // macOS has no limit on memory
#endif
        write_file(path(sums_file),
                   "#include <optional>\n#include <vector>\n" + sums_with(body, "return 2 * a;"));
        const Outcome reply = book({"check", "1"});
        CHECK(reply.exit_code == 1);
        CHECK_THAT(reply.out, ContainsSubstring(words) && ContainsSubstring("twice   passed"));
        CHECK_THAT(reply.out, ContainsSubstring("two and three make five\n      a = 2"));
    }
}

TEST_CASE_METHOD(SmallBook, "a file that does not compile gets its first error") {
    save_sums("return a + c;", "return d;");
    const Outcome reply = book({"check", "1"});
    CHECK_THAT(reply.out, ContainsSubstring(sums_file + ":6:") && !ContainsSubstring(":7:"));
    CHECK_THAT(reply.out, !ContainsSubstring("A likely cause"));

    save_sums("const struct { int n; } box{a}; box.n += b; return box.n;", right_twice);
    CHECK_THAT(book({"check", "1"}).out, ContainsSubstring("A likely cause: That is const"));

    write_file(path(sums_file),
               "int add(int a, long b) { return a + b; } int twice(int) { return 8; }");
    CHECK_THAT(book({"check", "1"}).out, ContainsSubstring("nothing defines add(int, int)"));

    write_file(path(sums_file), std::string("\xFF\xFE/\0/\0", 6));
    CHECK_THAT(book({"check", "1"}).out, ContainsSubstring("Save it as UTF-8"));

    write_file(path(sums_file),
               "\xEF\xBB\xBF" + replaced(sums_with(right_add, right_twice), "\n", "\r\n"));
    CHECK(book({"check", "1"}).exit_code == 0);
}

TEST_CASE_METHOD(SmallBook, "the reader's own tests count, but never against an exercise") {
    const fs::path own_tests = path("chapters/01_sums/my_tests.cpp");
    save_sums(right_add, right_twice);
    write_file(own_tests,
               "#include <catch2/catch_test_macros.hpp>\n#include \"exercise.hpp\"\n"
               "TEST_CASE(\"my odd idea\", \"[add]\") { REQUIRE(add(1, 1) == 3); }\n");
    const Outcome failing = book({"check", "1"});
    CHECK(failing.exit_code == 1);
    CHECK_THAT(failing.out, ContainsSubstring("✓ add") && ContainsSubstring("✗ your own tests"));
    CHECK_THAT(failing.out, ContainsSubstring("2 == 3") && ContainsSubstring("my_tests.cpp:3"));

    save_sums("return a == 1 ? 3 : a + b;", right_twice);
    CHECK(book({"check", "1"}).exit_code == 0);

    write_file(own_tests, "not C++");
    CHECK_THAT(book({"check", "1"}).out,
               ContainsSubstring("✓ add") && ContainsSubstring("my_tests.cpp does not compile"));
}

TEST_CASE_METHOD(SmallBook, "progress follows the files, whatever their dates") {
    CHECK_THAT(book({}).out, ContainsSubstring("0 of 3 exercises pass. Next is chapter 1"));
    CHECK_FALSE(fs::exists(path(sums_file)));

    save_sums(right_add, right_twice);
    CHECK_THAT(book({"progress"}).out,
               ContainsSubstring("2 of 3 exercises pass. Next is chapter 2"));
    CHECK(book({"progress"}).err.empty());

    const auto date = fs::last_write_time(path(sums_file));
    save_sums(right_add, "return add(a, 0);");
    fs::last_write_time(path(sums_file), date);
    CHECK_THAT(book({"progress"}).out, ContainsSubstring("twice: failed"));

    fs::remove(path(sums_file));
    CHECK_THAT(book({"progress"}).out, ContainsSubstring("0 of 3"));
}

TEST_CASE_METHOD(SmallBook, "watch sees a save by renaming, shares with run, and moves on") {
    Running watch(command({"watch"}), path(""));
    REQUIRE(watch.prints("not written yet"));

    write_file(path("chapters/01_sums/.swap"), sums_with("return a * b;", right_twice));
    fs::rename(path(sums_file), path("chapters/01_sums/exercise.cpp~"));
    fs::rename(path("chapters/01_sums/.swap"), path(sums_file));
    CHECK_THAT(book({"run", "1"}).out, ContainsSubstring("answer 6"));
    REQUIRE(watch.prints("got:      6"));

    save_sums(right_add, right_twice);
    REQUIRE(watch.prints("Chapter 1 is done"));
    REQUIRE(watch.prints("Chapter 2: signs"));

    write_file(path(signs_file), signs_with("return -a;"));
    REQUIRE(watch.prints("finished every chapter"));
    CHECK(watch.finish().exit_code == 0);
}

TEST_CASE_METHOD(SmallBook, "a Shift_JIS comment passes, unless it would swallow a line of code") {
    save_sums("// \x94\x5C\nreturn a + b;", right_twice);
    for (const char* command : {"check", "run"}) {
        const Outcome reply = book({command, "1"});
        CHECK_THAT(reply.out + reply.err, ContainsSubstring("line 6. Save it as UTF-8"));
    }
    save_sums("// \x94\x5C \x82\xA0\nreturn a + b;", right_twice);
    CHECK(book({"check", "1"}).exit_code == 0);
}

TEST_CASE_METHOD(SmallBook, "an answer that calls the book's own function does not count") {
    write_file(path(sums_file), "namespace seamless { int add(int a, int b) { return a + b; } }\n" +
                                    sums_with("return seamless::add(a, b);", "return 2 * a;"));
    const Outcome reply = book({"check", "1"});
    CHECK(reply.exit_code == 1);
    CHECK_THAT(reply.out,
               ContainsSubstring("add     borrowed") && ContainsSubstring("twice   passed"));

    const Scratch pupils;
    pupils.write("one/" + sums_file, read_file(path(sums_file)));
    pupils.write("two/" + sums_file, sums_with(right_add, right_twice));
    CHECK_THAT(book({"grade", pupils.path("")}).out, ContainsSubstring("one,1,add,borrowed,"));
    CHECK(book({"grade", pupils.path(""), "--totals", "1", "2"}).out ==
          "student,chapter 1,chapter 2,passed,out of\none,1,not found,1,3\ntwo,2,not found,2,3\n");
}

TEST_CASE_METHOD(SmallBook, "a wrong answer with a float or a .length() in it is told of that") {
    const auto reply_to = [&](const std::string& add) {
        save_sums(add, right_twice);
        return book({"check", "1"}).out;
    };
    CHECK_THAT(reply_to("return static_cast<float>(a - b);"), ContainsSubstring("7 digits"));
    CHECK_THAT(reply_to("struct { int length() { return 3; } } v; return v.length ();"),
               ContainsSubstring("is length(v)"));
    CHECK_THAT(reply_to("int floating = a; // no float\nreturn floating;"),
               !ContainsSubstring("possible cause"));
}

TEST_CASE_METHOD(SmallBook, "a half-made chapter, or a copy of one, stops no other") {
    write_file(path("chapters/03_half/main.cpp"), "");
    for (const char* copy : {"chapters/01_sums copy", "chapters/01_sums_too"}) {
        fs::copy(path("chapters/01_sums"), path(copy));
    }
    CHECK(book({"run", "1"}).exit_code == 7);
    CHECK_THAT(book({"run", "3"}).err,
               ContainsSubstring("still needs chapters/03_half/exercise.hpp"));
    CHECK_THAT(book({"run", "sums_too"}).err, ContainsSubstring("another chapter has the number"));
    for (const char* made : {"03_half", "01_sums copy", "01_sums_too"}) {
        fs::remove_all(path("chapters") / made);
    }
}

TEST_CASE_METHOD(SmallBook, "check, run and grade agree, whichever headers a file counts on") {
    const std::string own_set =
        "#include <stddef.h>\n#include <initializer_list>\n"
        "using namespace std;\nint set = 2;\n" +
        sums_with(right_add, "return a * set;");
    const std::string pages_set = sums_with(right_add, "return a * std::set{1, 5}.size();");
    for (const std::string& text : {own_set, pages_set}) {
        write_file(path(sums_file), text);
        CHECK(book({"check", "1"}).exit_code == 0);
        CHECK_THAT(book({"run", "1", "--headless"}).out, ContainsSubstring("answer 5"));
        const Scratch pupils;
        pupils.write("one/" + sums_file, text);
        CHECK_THAT(book({"grade", pupils.path(""), "--totals"}).out,
                   ContainsSubstring("one,2,2,2"));
    }
}

TEST_CASE_METHOD(SmallBook, "a file that includes a header from format 1 is mended, and kept") {
    const std::string stored =
        "#include \"geometry/half.hpp\"\n" + sums_with(right_add, "return half(4 * a);");
    write_file(path(sums_file), stored);
    SECTION("by check") {
        CHECK(book({"check", "1"}).exit_code == 0);
    }
    SECTION("by run") {
        CHECK(book({"run", "1", "--headless"}).exit_code == 7);
    }
    CHECK(read_file(path(sums_file)) == replaced(stored, "geometry/", "seamless/shapes/"));
    CHECK(read_file(path("chapters/01_sums/exercise.backup-1.cpp")) == stored);
}

TEST_CASE_METHOD(SmallBook, "a full disk leaves no half of a file, and gives no verdict") {
    const auto with_no_room = [&](const Words& arguments) {
        Words words{"sh", "-c", "ulimit -f 0; trap '' XFSZ; exec \"$@\"", "sh"};
        for (const std::string& word : command(arguments)) words.push_back(word);
        return run_in(path(""), words).exit_code;
    };
    CHECK(with_no_room({"check", "1"}) == 1);
    CHECK_FALSE(fs::exists(path(sums_file)));

    save_sums(right_add, right_twice);
    CHECK(with_no_room({"reset", "1"}) == 1);
    CHECK(read_file(path(sums_file)) == sums_with(right_add, right_twice));

    const Outcome reply = book_with_full_disk({"check", "1"});
    CHECK_THAT(reply.err, ContainsSubstring("No space left on device"));
    CHECK_THAT(reply.out, !ContainsSubstring("compile error"));
    CHECK_THAT(book({"progress"}).out, ContainsSubstring("Next is chapter 2"));
}
