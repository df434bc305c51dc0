#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "toolbox/growing.hpp"
#include "tutor/small_book.hpp"

using namespace seamless;
using namespace seamless::tutor;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("the table of growing files gives each chapter the file that it finds and leaves") {
    const Scratch root;
    root.write("chapters/growing.txt",
               "# A comment\n\nmy_a.cpp 0 a0\nmy_b.cpp 0 b0\nmy_a.cpp 4 a4\r\nmy_a.cpp 7\n");
    const std::vector<Growth> table = read_growing(root.path(""));
    CHECK(growth_in(table, 4).value().before == "a0");
    CHECK(growth_in(table, 4).value().after == "a4");
    CHECK(growth_in(table, 7).value().before == "a4");
    CHECK(growth_in(table, 7).value().starter == "a0");
    CHECK_FALSE(growth_in(table, 7).value().grows());
    CHECK_FALSE(growth_in(table, 5));

    root.write("chapters/growing.txt", "my_a.cpp four a4\n");
    CHECK_THROWS_WITH(read_growing(root.path("")), ContainsSubstring("my_a.cpp four"));
}

TEST_CASE_METHOD(GrowingBook, "the first check makes the controller, and no check replaces it") {
    book({"check", "4"});
    CHECK_FALSE(fs::exists(path(controller_file)));

    CHECK_THAT(book({"check", "1"}).out, ContainsSubstring("a copy of the starter") &&
                                             ContainsSubstring("controller   not written yet") &&
                                             !ContainsSubstring("catch-up"));
    CHECK_THAT(book({"check", "2"}).out, ContainsSubstring("./book catch-up 2"));
    CHECK(read_file(path(controller_file)) == controller_with(""));

    fs::remove(path(controller_file));
    CHECK_THAT(book({"check", "2"}).out, ContainsSubstring("as it stands before chapter 2") &&
                                             ContainsSubstring("Next, write negate") &&
                                             ContainsSubstring("it stops at the wall"));
    CHECK(read_file(path(controller_file)) == controller_with(walks));
}

TEST_CASE_METHOD(GrowingBook, "a compile error in one of the reader's files spares the other") {
    save_sums("return", right_twice);
    write_file(path(controller_file), controller_with(walks));
    CHECK_THAT(book({"check", "1"}).out,
               ContainsSubstring("✗ add") && ContainsSubstring("✓ controller"));

    save_sums(right_add, right_twice);
    CHECK(book({"check", "1"}).exit_code == 0);

    write_file(path(controller_file), controller_with("x = controller;"));
    const Outcome reply = book({"check", "1"});
    CHECK(reply.exit_code == 1);
    CHECK_THAT(reply.out, ContainsSubstring("✓ add") && ContainsSubstring("✗ controller") &&
                              ContainsSubstring(controller_file + ":2:"));
    CHECK_THAT(reply.out, !ContainsSubstring("my_controller::") && !ContainsSubstring("macro"));
    CHECK_THAT(book({"hint", "1"}).out, ContainsSubstring("gentle controller"));

    write_file(path(controller_file), replaced(controller_with(walks), "int&", "long&"));
    CHECK_THAT(book({"check", "1"}).out,
               ContainsSubstring("nothing defines seamless::controller::move_and_slide(int&)") &&
                   !ContainsSubstring("exercise.hpp"));
}

TEST_CASE_METHOD(GrowingBook, "only the file that has changed is compiled again") {
    const auto made = [&](const std::string& folder) {
        return fs::last_write_time(path("build/exercises/" + folder + "/exercise.o"));
    };
    save_sums(right_add, right_twice);
    write_file(path("chapters/my_speed.hpp"), "#define SPEED 2\n");
    write_file(path(controller_file),
               "#include \"my_speed.hpp\"\n" + controller_with("x += SPEED;"));
    CHECK(book({"check", "1"}).exit_code == 1);

    const auto sums_made = made("ch01");
    write_file(path("chapters/my_speed.hpp"), "#define SPEED 1\ninline void f() { int idle; }\n");
    CHECK(book({"check", "1"}).exit_code == 0);
    CHECK((made("ch01") == sums_made));

    const auto controller_made = made("my_controller");
    save_sums(right_add, "return 0;");
    CHECK_THAT(book({"check", "1"}).out, ContainsSubstring("✗ twice") && ContainsSubstring("idle"));
    book({"check", "2"});
    CHECK((made("my_controller") == controller_made));
}

TEST_CASE_METHOD(GrowingBook, "a controller that leans on the book's does not count") {
    const std::string calls = "namespace seamless { void move_character(int& x); }\n" +
                              controller_with("move_character(x);");
    for (const std::string& text : {calls, std::string("#include \"lessons/after_02.cpp\"\n")}) {
        write_file(path(controller_file), text);
        CHECK_THAT(book({"check", "2"}).out, ContainsSubstring("controller   borrowed"));
    }
    write_file(path(controller_file), "// Like move_character.\n" + controller_with(stops));
    CHECK_THAT(book({"check", "2"}).out, ContainsSubstring("controller   passed"));
}

TEST_CASE_METHOD(GrowingBook,
                 "the controller counts only in chapters that the reader has reached") {
    save_sums(right_add, right_twice);
    CHECK_THAT(book({}).out, ContainsSubstring("2 of 7 exercises pass. Next is chapter 1"));
    CHECK_FALSE(fs::exists(path(controller_file)));

    write_file(path(controller_file), controller_with(walks));
    const std::string progress = book({}).out;
    CHECK_THAT(progress, ContainsSubstring("3 of 7 exercises pass. Next is chapter 2"));
    CHECK_THAT(between(progress, "signs", "\n"), ContainsSubstring("not started"));
    CHECK(book({}).err.empty());

    write_file(path(signs_file), signs_with("return -a;"));
    CHECK_THAT(book({}).out, ContainsSubstring("controller: failed"));
    write_file(path(controller_file), controller_with(stops));
    CHECK_THAT(book({}).out, ContainsSubstring("5 of 7 exercises pass. Next is chapter 3"));
    write_file(path(controller_file), controller_with("x += 2;"));
    CHECK_THAT(book({}).out, ContainsSubstring("3 of 7 exercises pass. Next is chapter 1"));
}

TEST_CASE_METHOD(GrowingBook,
                 "watch sees the controller saved, and carries it to the next chapter") {
    save_sums(right_add, right_twice);
    Running watch(command({"watch"}), path(""));
    REQUIRE(watch.prints("Next, write your controller"));
    write_file(path(controller_file), controller_with("++x;"));
    REQUIRE(watch.prints("Chapter 1 is done"));
    REQUIRE(watch.prints("it stops at the wall"));
    CHECK(read_file(path(controller_file)) == controller_with("++x;"));
}

TEST_CASE_METHOD(GrowingBook, "solution prints the whole controller, and only when asked") {
    CHECK(book({"solution", "1", "controller"}).out == controller_with(walks));
    CHECK(book({"solution", "2", "controller"}).out == controller_with(stops));
    CHECK(book({"solution", "3", "controller"}).out == controller_with(stops));
    CHECK(book({"solution", "4", "controller"}).exit_code == 2);
    CHECK_THAT(book({"solution", "1"}).out,
               ContainsSubstring("./book solution 1 controller") && !ContainsSubstring(walks));
    CHECK_FALSE(fs::exists(path(controller_file)));
}

TEST_CASE_METHOD(GrowingBook, "catch-up and reset keep every version of the reader's controller") {
    const auto backup = [&](const std::string& n) {
        return path("chapters/my_controller.backup-" + n + ".cpp");
    };
    CHECK(book({"catch-up", "3"}).exit_code == 0);
    CHECK(read_file(path(controller_file)) == controller_with(stops));

    write_file(path(controller_file), "first try");
    CHECK_THAT(book({"catch-up", "2"}).out, ContainsSubstring("my_controller.backup-1.cpp"));
    CHECK_THAT(book({"catch-up", "2"}).out, !ContainsSubstring("backup"));
    CHECK(read_file(path(controller_file)) == controller_with(walks));

    write_file(path(controller_file), "second try");
    const Outcome refusal = book({"catch-up", "4"});
    CHECK(refusal.exit_code == 2);
    CHECK_THAT(refusal.err, ContainsSubstring("These do: 1, 2, 3."));
    book({"reset", "3"});
    CHECK(read_file(path(controller_file)) == "second try");

    CHECK_THAT(book({"reset", "1"}).out, ContainsSubstring("my_controller.backup-2.cpp"));
    CHECK(read_file(path(controller_file)) == controller_with(""));
    CHECK(read_file(backup("1")) == "first try");
    CHECK(read_file(backup("2")) == "second try");
}

TEST_CASE_METHOD(GrowingBook, "run follows the controller, and the programs that ship never do") {
    write_file(path("old.cpp"), controller_with("x = 11;"));
    CHECK(book({"run", "3"}).out == "at 0\n");
    write_file(path(controller_file), controller_with("x = 22;"));
    CHECK(book({"run", "3"}).out == "at 22\n");
    fs::rename(path("old.cpp"), path(controller_file));
    CHECK(book({"run", "3"}).out == "at 11\n");
    CHECK(book({"run", "3", "--code", "reference"}).out == "at 0\n");

    write_file(path(controller_file), controller_with("x +"));
    CHECK_THAT(book({"run", "3"}).err, ContainsSubstring("without your my_controller.cpp") &&
                                           !ContainsSubstring("my_controller::"));
    CHECK_THAT(book({"build"}).err,
               ContainsSubstring("All but ch01_sums, ch02_signs, ch03_runs are ready"));
}
