#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tutor/small_book.hpp"

using namespace seamless;
using namespace seamless::tutor;
using Catch::Matchers::ContainsSubstring;

namespace {

const std::string right = sums_with(right_add, right_twice);
const std::string half_right = sums_with(right_add, "return 0;");

class Class : public SmallBook {
public:
    using SmallBook::SmallBook;
    using Files = std::map<std::string, std::string>;

    // The bytes of an archive. `options` are those of CMake's tar.
    static std::string packed(const Files& files, Words options = {"cf", "made", "--format=zip"}) {
        const Scratch desk;
        options.insert(options.begin(), {"cmake", "-E", "tar"});
        for (const auto& [name, text] : files) {
            desk.write(name, text);
            options.push_back(name);
        }
        REQUIRE(run_in(desk.path(""), options).exit_code == 0);
        return read_file(desk.path("made"));
    }

    Outcome rows() const { return book({"grade", pupils.path("")}); }
    Outcome totals() const { return book({"grade", pupils.path(""), "--totals"}); }

    const Scratch pupils;
};

struct GrowingClass : Class {
    GrowingClass() : Class(true) {}
};

}  // namespace

TEST_CASE_METHOD(SmallBook, "grade gives every student a row for every exercise") {
    const Scratch pupils;
    const auto hand_in = [&](const std::string& student, const std::string& add) {
        pupils.write(student + "/" + sums_file, sums_with(add, "return 2 * a;"));
    };
    hand_in("=1+1", right_add);
    hand_in("broken", "return a +;");
    hand_in("edits the header", "return RIGHT;");
    pupils.write("edits the header/chapters/01_sums/exercise.hpp", "#define RIGHT a + b\n");
    hand_in("exits", "puts(\"Checks that pass: 3 of 3.\"); exit(0);");
    hand_in("loops", "while (true) puts(\"again\");");
    hand_in("wrong, a little", "return a + b + 1;");
    pupils.write("山田/01_sums/exercise.cpp", sums_with(unwritten_add, right_twice));
    pupils.write("absent/notes.txt", "");
    pupils.write("register.txt", "");

    const Outcome reply = book({"grade", pupils.path("")});
    CHECK(reply.exit_code == 0);
    const Words beginnings = {"student,chapter,exercise,result,detail",
                              "'=1+1,1,add,passed,",
                              "'=1+1,1,twice,passed,",
                              "absent,1,add,not found,There is no 01_sums/exercise.cpp",
                              "absent,1,twice,not found,",
                              "broken,1,add,compile error,",
                              "broken,1,twice,compile error,",
                              "edits the header,1,add,compile error,",
                              "edits the header,1,twice,compile error,",
                              "exits,1,add,crashed,",
                              "exits,1,twice,passed,",
                              "loops,1,add,timed out,",
                              "loops,1,twice,passed,",
                              "register.txt,1,add,not found,",
                              "register.txt,1,twice,not found,",
                              "\"wrong, a little\",1,add,failed,two and three make five",
                              "\"wrong, a little\",1,twice,passed,",
                              "山田,1,add,not written,",
                              "山田,1,twice,not written,add is not written yet"};
    const Words rows = lines_of(reply.out);
    REQUIRE(rows.size() == beginnings.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        CHECK_THAT(rows[i], Catch::Matchers::StartsWith(beginnings[i]));
    }
    CHECK_FALSE(fs::exists(path(sums_file)));
}

TEST_CASE_METHOD(Class, "grade finds the work wherever it is") {
    const std::string zip = packed({{sums_file, right}});
    const std::string tar = packed({{"work/" + sums_file, right}}, {"czf", "made"});
    const std::string not_theirs = "namespace exercise {}\n" + half_right;
    const Files entries{
        {"a as saved.zip", zip},
        {"b wrapped twice/hand in/課題/" + sums_file, right},
        {"c beside a readme.ZIP", packed({{"README.md", ""}, {"課題/" + sums_file, right}})},
        {"d_123_assignsubmission_file_/seamless-work.zip", zip},
        {"e.tar.gz", tar},
        {"f no extension", zip},
        {"g zip in zip.zip", packed({{"work", tar}})},
        {"h empty folder.zip", zip},
        {"h empty folder/.DS_Store", ""},
        {"i unpacked too.zip", zip},
        {"i unpacked too/" + sums_file, right},
        {"j checkout.zip", packed({{"book/" + sums_file, right},
                                   {"book/chapters/01_sums/exercise.backup-1.cpp", not_theirs},
                                   {"book/build/x/" + sums_file, half_right},
                                   {"book/tests/exercises/ch01_answers.cpp", not_theirs},
                                   {"book/.book/" + sums_file, half_right},
                                   {"__MACOSX/book/chapters/01_sums/._exercise.cpp", "\xFF"}})},
        {"k loose/Exercise.cpp", right},
        {"l renamed.cpp", "namespace exercise {}\n" + right},
        {"m own header.7z",
         packed({{sums_file, "#include \"mine/two.h\"\n" + sums_with(right_add, "return TWO * a;")},
                 {"chapters/01_sums/mine/two.h", "#define TWO 2\n"}},
                {"cf", "made", "--format=7zip"})},
    };
    for (const auto& [name, bytes] : entries) pupils.write(name, bytes);
    fs::create_directory_symlink(".", pupils.path("k loose/loop"));

    const Outcome reply = totals();
    CHECK(reply.exit_code == 0);
    CHECK(lines_of(reply.out) ==
          Words{"student,chapter 1,passed,out of", "a as saved,2,2,2", "b wrapped twice,2,2,2",
                "c beside a readme,2,2,2", "d_123_assignsubmission_file_,2,2,2", "e,2,2,2",
                "f no extension,2,2,2", "g zip in zip,2,2,2", "h empty folder,2,2,2",
                "i unpacked too,2,2,2", "j checkout,2,2,2", "k loose,2,2,2", "l renamed,2,2,2",
                "m own header,2,2,2"});
    CHECK_THAT(reply.err, !ContainsSubstring("The best of"));
}

TEST_CASE_METHOD(Class, "of two files the better counts, and both are named") {
    pupils.write("ana/" + sums_file, half_right);
    pupils.write("ana.zip", packed({{sums_file, right}}));
    const auto both =
        ContainsSubstring("ana/" + sums_file + " passes 1, and ana.zip/" + sums_file + " passes 2");
    CHECK_THAT(rows().out, ContainsSubstring("ana,1,twice,passed,") && both);
    CHECK_THAT(totals().err, both);
}

TEST_CASE_METHOD(Class, "work that is missing or damaged is not found, which is not 0") {
    std::string spoilt = packed({{sums_file, right}});
    spoilt[spoilt.find("PK\x07\x08") + 4] ^= 1;  // its checksum
    spoilt[spoilt.find("PK\x01\x02") + 16] ^= 1;
    pupils.write("bad checksum.zip", spoilt);
    pupils.write("cut short.zip", spoilt.substr(0, 20));
    pupils.write("essay.pdf", "%PDF");
    pupils.write("wrong/" + sums_file, sums_with("return 0;", "return 0;"));

    const Outcome reply = totals();
    CHECK(lines_of(reply.out) == Words{"student,chapter 1,passed,out of",
                                       "bad checksum,not found,not found,2",
                                       "cut short,not found,not found,2",
                                       "essay.pdf,not found,not found,2", "wrong,0,0,2"});
    CHECK_THAT(reply.err, ContainsSubstring("bad checksum.zip cannot all be read") &&
                              ContainsSubstring("cut short.zip cannot all be read") &&
                              ContainsSubstring("essay.pdf: no work was found"));
}

TEST_CASE_METHOD(Class, "a submission cannot fill the disk") {
    const Scratch disk;
    const std::string flood = "FILE* log = fopen(\"" + disk.path("log") +
                              "\", \"a\"); for (int i = 0; i < 1000; ++i) fputs(\"a line\", log); "
                              "fclose(log); ";
    pupils.write("logs/" + sums_file, sums_with(flood + right_add, right_twice));
    pupils.write("vast/" + sums_file, "char vast[100'000'000] = {1};\n" + right);
    CHECK_THAT(rows().out, ContainsSubstring("logs,1,add,passed,") &&
                               ContainsSubstring("vast,1,add,compile error,") &&
                               ContainsSubstring("too large"));
    CHECK(fs::file_size(disk.path("log")) == 0);
}

TEST_CASE_METHOD(Class, "the grader's own trouble is no student's result") {
    pupils.write("ana/" + sums_file, right);
    pupils.write("ana/" + signs_file, signs_with("return -a;"));
    const Outcome reply = book_with_full_disk({"grade", pupils.path(""), "--totals"});
    CHECK(reply.exit_code == 1);
    CHECK_THAT(reply.out, ContainsSubstring("ana,not graded,1,not graded,3"));
    CHECK_THAT(reply.err, ContainsSubstring("No space left on device"));
}

TEST_CASE_METHOD(Class, "Ctrl-C keeps the rows so far, and blames nobody") {
    const Scratch desk;
    pupils.write("a quick/" + sums_file, right);
    // As a terminal does, this signals the grader and all that it has started.
    const std::string ctrl_c =
        "while (access(\"" + desk.path("now") +
        "\", F_OK) != 0) usleep(10000); kill(getppid(), SIGINT); raise(SIGINT); ";
    pupils.write("b slow/" + sums_file, "#include <signal.h>\n#include <unistd.h>\n" +
                                            sums_with(ctrl_c + right_add, right_twice));
    Running grading(command({"grade", pupils.path(""), "--totals"}), path(""));
    REQUIRE(grading.prints("a quick,2,2,2\n"));
    desk.write("now", "");
    const Outcome reply = grading.finish();
    CHECK(reply.exit_code == 1);
    CHECK_THAT(reply.out, ContainsSubstring("b slow,not graded,not graded,2"));
    CHECK(entries_of(path("build/grading")).empty());
}

TEST_CASE_METHOD(GrowingClass, "a controller is graded in each chapter that grows it") {
    pupils.write("both/" + sums_file, right);
    pupils.write("both/" + controller_file, controller_with(walks));
    pupils.write("broken/" + sums_file, right);
    pupils.write("broken/" + controller_file, controller_with("x +"));
    pupils.write("old/" + sums_file, half_right);
    pupils.write("only/" + controller_file, controller_with(stops));

    const std::string all = rows().out;
    for (const char* row :
         {"both,1,twice,passed,\nboth,1,controller,passed,\nboth,2,negate,not found,",
          "both,2,controller,failed,it stops at the wall", "broken,1,add,passed,",
          "broken,2,controller,compile error,my_controller.cpp:2:", "old,1,twice,failed,",
          "old,1,controller,not found,There is no my_controller.cpp.", "only,1,add,not found,",
          "only,1,controller,passed,", "only,2,controller,passed,"}) {
        CHECK_THAT(all, ContainsSubstring(row));
    }
    CHECK(lines_of(book({"grade", pupils.path(""), "--totals", "2", "1"}).out) ==
          Words{"student,chapter 2,chapter 1,passed,out of", "both,0,3,3,5", "broken,0,2,2,5",
                "old,not found,1,1,5", "only,1,1,2,5"});
}

TEST_CASE_METHOD(GrowingClass, "grade finds a controller anywhere, but never takes the book's") {
    const std::string theirs = controller_with(walks);
    const std::string books = controller_with(stops);
    const Files entries{
        {"a.zip", packed({{controller_file, theirs}})},
        {"b/My_Controller.cpp", theirs},
        {"c/chapters/02_signs/my_controller.cpp", theirs},
        {"d/my_controller (1).cpp", theirs},
        {"e.cpp", theirs},
        {"f.zip", packed({{"book/" + controller_file, theirs},
                          {"book/chapters/my_controller.backup-1.cpp", books},
                          {"book/common/lessons/after_02.cpp", books},
                          {"book/common/sim/my_controller.cpp", books}})},
        {"g/book/common/lessons/after_02.cpp", books},
    };
    for (const auto& [name, bytes] : entries) pupils.write(name, bytes);
    CHECK(lines_of(totals().out) == Words{"student,chapter 1,chapter 2,passed,out of", "a,1,0,1,5",
                                          "b,1,0,1,5", "c,1,0,1,5", "d,1,0,1,5", "e,1,0,1,5",
                                          "f,1,0,1,5", "g,not found,not found,not found,5"});
}
