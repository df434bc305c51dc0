#include "press/scratch_book.hpp"

#include <catch2/catch_test_macros.hpp>

#include "seamless/stage/text.hpp"

namespace seamless {

Outcome ScratchBook::press(Words arguments) const {
    arguments.insert(arguments.begin(), built_file("tools/press"));
    return run_in(path(""), arguments);
}

void ScratchBook::link_programs() const {
    std::filesystem::create_directory(path("build"));
    std::filesystem::create_directory_symlink(built_file("pristine"), path("build/pristine"));
}

void ScratchBook::write_script(const std::string& name, const std::string& commands) const {
    std::filesystem::permissions(write(name, "#!/bin/sh\n" + commands),
                                 std::filesystem::perms::owner_all);
}

std::string ScratchBook::read(const std::string& name) const {
    return read_text_file(path(name));
}

SmallBook::SmallBook() {
    write("book.md", "# Preface\n");
    write("common/move.cpp", "// Moves.\n// [move]\nint move();\n// [/move]\n");
    write_chapter("<!-- listing: common/move.cpp#move -->\n```cpp\nint move();\n```\n");
    for (const fs::path folder : {"tools/site", "web/site"}) {
        fs::create_directory(path(folder.parent_path().string()));
        fs::create_directory_symlink(source_file(folder.string()), path(folder.string()));
    }
}

void SmallBook::write_chapter(const std::string& text) const {
    write(chapter, "# 3. Reversal\n" + text);
}

std::string SmallBook::problems() const {
    const Outcome outcome = press({"check"});
    if (outcome.exit_code == 0) return "";
    CHECK(outcome.exit_code == 1);
    return outcome.err;
}

RealBook::RealBook() {
    for (const auto& entry : std::filesystem::directory_iterator(source_file(""))) {
        const std::string name = entry.path().filename().string();
        if (name != "build") std::filesystem::create_symlink(entry.path(), path(name));
    }
}

}  // namespace seamless
