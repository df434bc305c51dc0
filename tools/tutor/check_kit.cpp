#include "tutor/check_kit.hpp"

#include "toolbox/process.hpp"
#include "tutor/advice.hpp"
#include "tutor/build.hpp"
#include "tutor/encoding.hpp"
#include "tutor/trouble.hpp"

namespace seamless::tutor {

constexpr Limits compiler_limits{
    .processor_seconds = 20, .clock_seconds = 120, .megabytes = 2048, .file_megabytes = 64};

void build_check_kits(const Checkout& checkout, const std::vector<Chapter>& chapters) {
    Words targets;
    targets.reserve(chapters.size());
    for (const Chapter& chapter : chapters) targets.push_back(chapter.id + "_check_kit");
    if (!targets.empty()) build(checkout, targets, "the checks");
}

CheckKit read_check_kit(const Checkout& checkout, const Chapter& chapter) {
    const auto list = [&](const char* name) {
        const fs::path file = checkout.build() / "check_kits" / chapter.id / name;
        const Words lines = lines_of(read_file(file));
        if (lines.empty()) throw std::runtime_error("the build did not make " + file.string());
        return lines;
    };
    return {checkout.root, list("compile.txt"), list("link.txt"), list("checks.txt"),
            list("libraries.txt")};
}

std::string version_of(const CheckKit& kit) {
    std::string version = joined(kit.compile, " ");
    for (const Words& files : {kit.checks, kit.libraries}) {
        for (const std::string& file : files) {
            std::error_code is_a_flag;
            const auto written = fs::last_write_time(file, is_a_flag).time_since_epoch();
            version += " " + std::to_string(static_cast<long long>(written.count()));
        }
    }
    return version;
}

static Compilation run_compiler(const CheckKit& kit, const Words& command) {
    const Ending ending = run_limited(command, kit.root, compiler_limits);
    require_compiler_ran(ending);
    if (contains(ending.output, "File too large") || contains(ending.output, "File size limit")) {
        return {false, "error: the compiled code is too large. Is there a huge array?\n"};
    }
    if (ending.overdue || contains(ending.output, "CPU time limit exceeded")) {
        return {false, "error: the compiler was stopped, because it was taking too long.\n"};
    }
    return {ending.exit_code == 0, replaced(ending.output, (kit.root / "").string(), "")};
}

Compilation compile(const CheckKit& kit, const fs::path& source, const fs::path& object) {
    if (const std::string fault = fault_in_encoding(read_file(source)); !fault.empty()) {
        return {false, "error: " + source.filename().string() + " " + fault + "\n"};
    }
    // Unoptimised, it compiles sooner, a debugger can follow it, and an endless loop stays one.
    Words command = kit.compile;
    command.insert(command.end(), {"-O0", "-g", "-pipe"});
    // Each standard library's assertions stop an index past the end, which might pass by luck.
    // Only in its debug mode does libc++ say why, and abort as GCC's does.
    command.insert(command.end(), {"-D_GLIBCXX_ASSERTIONS",
                                   "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"});
    command.insert(command.end(), {"-c", source.string(), "-o", object.string()});
    return run_compiler(kit, command);
}

Compilation link(const CheckKit& kit, const Words& objects, const fs::path& program) {
    Words command = kit.link;
    command.insert(command.end(), {"-o", program.string()});
    command.insert(command.end(), objects.begin(), objects.end());
    command.insert(command.end(), kit.libraries.begin(), kit.libraries.end());
    const Compilation linked = run_compiler(kit, command);
    return {linked.succeeded, explain_missing_functions(linked.messages)};
}

}  // namespace seamless::tutor
