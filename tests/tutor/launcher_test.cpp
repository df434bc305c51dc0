#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/running.hpp"

using namespace seamless;
using Catch::Matchers::ContainsSubstring;

namespace {

// Makes an environment with a compiler's specs file and a stand-in for CMake, and counts its runs.
const char* const pretend_micromamba = R"sh(#!/bin/sh
prefix=$4
echo "$prefix" >>"$DESK/installs"
mkdir -p "$prefix/bin" "$prefix/lib/gcc/machine/15"
[ ! -e "$DESK/offline" ] || exit 1
[ ! -e "$DESK/rolls_back" ] || exit 0
mkdir "$prefix/conda-meta"
touch "$prefix/conda-meta/cmake-4-0.json" "$prefix/conda-meta/xvfb-21-0.json"
[ ! -e "$DESK/ctrl_c" ] || kill -INT "$PPID"
case " $* " in *" --no-pin "*) ;; *) [ ! -e "$DESK/pinned_packages" ] || exit 1 ;; esac
echo "-isystem $prefix/include -L $prefix/lib" >"$prefix/lib/gcc/machine/15/specs"
cp "$DESK/cmake" "$prefix/bin/cmake"
cp "$DESK/cmake" "$prefix/bin/machine-conda-linux-c++"
)sh";

// "Builds" a tutor that prints its folder and its arguments.
const char* const pretend_cmake = R"sh(#!/bin/sh
echo "$1" >>"$DESK/cmake_runs"
mkdir -p build/tools
: >build/build.ninja
printf 'CMAKE_HOME_DIRECTORY:INTERNAL=%s\nCMAKE_CXX_COMPILER:FILEPATH=%s\n' "$PWD" "$CXX" \
    >build/CMakeCache.txt
printf '#!/bin/sh\nprintf "[%%s]" "$(pwd -P)" "$@"\n' >build/tools/tutor
chmod +x build/tools/tutor
)sh";

// The real launcher, in an otherwise pretend checkout. Its PATH has only the commands that it may
// count on, and it downloads only from a folder here.
class Launcher {
public:
    Launcher() {
        write_program(root / "book", read_file(source_file("book")));
        write_file(root / "environment.yml",
                   "channels:\n  - conda-forge\ndependencies:\n  - cmake=4\n");
        write_file(root / "tools/environments/screen.yml", "dependencies:\n  - xvfb\n");
        write_file(root / "tools/tutor/main.cpp", "");
        write_file(root / "tools/toolbox/text.cpp", "");
        write_program(desk / "cmake", pretend_cmake);
        write_program(desk / "bin/micromamba", pretend_micromamba);
        shell(
            "for name in bash cat chmod cp curl find flock mkdir mv readlink rm sed sha256sum "
            "shasum touch uname; do path=$(command -v $name) && ln -s \"$path\" bin/; done; true");
    }

    Words command(const Words& arguments) const {
        Words words = {"env", "PATH=" + (desk / "bin").string(), "DESK=" + desk.string(),
                       "SEAMLESS_MICROMAMBA_URL=file://" + (desk / "release").string(),
                       (root / "book").string()};
        words.insert(words.end(), arguments.begin(), arguments.end());
        return words;
    }
    Outcome book(const Words& arguments) const { return run_in(desk, command(arguments)); }
    std::size_t installs() const { return lines_of(read_file(desk / "installs")).size(); }

    // Takes micromamba off the PATH, and lays it out as its makers' releases do.
    void publish_micromamba() const {
        shell(
            "mkdir release && for p in linux-64 osx-64 osx-arm64; do "
            "cp bin/micromamba release/micromamba-$p; { sha256sum || shasum -a 256; } "
            "<bin/micromamba | cut -c1-64 | tr -d '\\n' >release/micromamba-$p.sha256; done; rm "
            "bin/micromamba");
    }

    void shell(const std::string& script) const {
        REQUIRE(run_in(desk, {"sh", "-c", script}).exit_code == 0);
    }

    const Scratch scratch;
    const fs::path desk = fs::canonical(scratch.path(""));
    fs::path root = desk / "私の book & more";

private:
    static void write_program(const fs::path& file, const std::string& text) {
        write_file(file, text);
        fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
    }
};

}  // namespace

TEST_CASE_METHOD(Launcher, "the launcher sets up once, then hands over in silence") {
    const std::string handed = "[" + desk.string() + "][" + root.string() + "][run][a b]";
    CHECK(book({"run", "a b"}).out == handed);
    const Outcome again = book({"run", "a b"});
    CHECK(again.out == handed);
    CHECK(again.err.empty());
    CHECK(installs() == 1);
    CHECK(read_file(desk / "cmake_runs") == "--preset\n--build\n");

    const std::string prefix = replaced((root / ".book/reader").string(), " ", "\\ ");
    CHECK(trimmed(read_file(root / ".book/reader/lib/gcc/machine/15/specs")) ==
          "-isystem " + prefix + "/include -L " + prefix + "/lib");
}

TEST_CASE_METHOD(Launcher, "a change to any of the tutor's sources rebuilds it") {
    book({"progress"});
    const fs::path source = root / GENERATE("tools/tutor/main.cpp", "tools/toolbox/text.cpp");
    fs::last_write_time(source, fs::last_write_time(source) + std::chrono::hours(1));
    book({"progress"});
    CHECK(read_file(desk / "cmake_runs") == "--preset\n--build\n--build\n");
}

TEST_CASE_METHOD(Launcher, "help on a fresh clone installs nothing") {
    CHECK_THAT(book({"--help"}).out, ContainsSubstring("./book run 1"));
    CHECK(installs() == 0);
}

TEST_CASE_METHOD(Launcher, "on ARM Linux it says why not, before it installs anything") {
    shell(
        "rm bin/uname && printf '#!/bin/sh\\necho Linux aarch64' >bin/uname && chmod +x bin/uname");
    const Outcome reply = book({GENERATE("run", "setup", "help")});
    CHECK(reply.exit_code == 1);
    CHECK_THAT(reply.err, ContainsSubstring("ARM Linux") && ContainsSubstring("no build of SFML"));
    CHECK_FALSE(fs::exists(root / ".book"));
}

TEST_CASE_METHOD(Launcher, "a move or a changed recipe remakes the tools and the build") {
    write_file(root / "chapters/01_field/exercise.cpp", "my work");
    book({"progress"});
    write_file(root / "build/stale", "");

    SECTION("a move") {
        fs::rename(root, desk / "elsewhere");
        root = desk / "elsewhere";
    }
    SECTION("a changed recipe") {
        write_file(root / "environment.yml", "dependencies:\n  - cmake=5\n");
    }
    CHECK(book({"progress"}).exit_code == 0);
    CHECK(installs() == 2);
    CHECK_FALSE(fs::exists(root / "build/stale"));
    CHECK(read_file(root / "chapters/01_field/exercise.cpp") == "my work");
}

TEST_CASE_METHOD(Launcher, "an installation that stopped half way is done again") {
    const std::string cause = GENERATE("offline", "rolls_back", "ctrl_c");
    write_file(desk / cause, "");
    const Outcome stopped = book({"setup", "screen"});
    CHECK(stopped.exit_code == 1);
    CHECK_THAT(stopped.err, ContainsSubstring("did not finish"));

    fs::remove(desk / cause);
    CHECK(book({"setup", "screen"}).exit_code == 0);
    CHECK(installs() == 2);
    CHECK(fs::exists(root / ".book/screen/bin/cmake"));
    CHECK_FALSE(fs::exists(root / ".book/reader"));
    CHECK_THAT(book({"setup", "scren"}).err, ContainsSubstring("no environment called 'scren'"));
}

TEST_CASE_METHOD(Launcher, "an environment that is stamped as ready, but is empty, is made again") {
    book({"setup"});
    fs::remove_all(root / ".book/reader/conda-meta");
    CHECK(book({"progress"}).exit_code == 0);
    CHECK(installs() == 2);
}

TEST_CASE_METHOD(Launcher, "versions that the user has pinned for other work are no obstacle") {
    write_file(desk / "pinned_packages", "cmake=3");
    CHECK(book({"setup"}).exit_code == 0);
}

TEST_CASE_METHOD(Launcher, "an environment that someone made by hand is left alone") {
    write_file(root / ".book/reader/theirs", "");
    CHECK(book({"setup"}).exit_code == 0);
    CHECK(fs::exists(root / ".book/reader/theirs"));
    CHECK(installs() == 0);
}

TEST_CASE_METHOD(Launcher, "two first commands at once install once") {
    if (!fs::exists(desk / "bin/flock")) SKIP("This system has no flock.");
    Running watch(command({"watch"}), desk);
    CHECK(book({"run", "1"}).exit_code == 0);
    CHECK(watch.finish().exit_code == 0);
    CHECK(installs() == 1);
}

TEST_CASE_METHOD(Launcher, "a downloaded micromamba is run only if it matches its checksum") {
    if (!fs::exists(desk / "bin/curl")) SKIP("This system has no curl.");
    publish_micromamba();

    SECTION("it matches") {
        CHECK(book({"setup"}).exit_code == 0);
        CHECK(installs() == 1);
    }
    SECTION("it was damaged on the way") {
        shell("for file in release/*64; do echo >>$file; done");
        CHECK_THAT(book({"setup"}).err, ContainsSubstring("does not match its checksum"));
        CHECK(book({"setup"}).exit_code == 1);
        CHECK(installs() == 0);
    }
    SECTION("it is not there") {
        fs::remove_all(desk / "release");
        CHECK_THAT(book({"setup"}).err, ContainsSubstring("could not download file://"));
    }
}
