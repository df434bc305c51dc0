#include "tutor/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "tutor/terminal.hpp"

namespace seamless::tutor {

[[noreturn]] static void cannot_write(const fs::path& file) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
}

std::string read_file(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

void write_file(const fs::path& file, const std::string& text) {
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) cannot_write(file);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code missing;
    std::vector<fs::path> entries(fs::directory_iterator(folder, missing), {});
    std::sort(entries.begin(), entries.end());
    return entries;
}

Lock::Lock(const fs::path& file, const std::string& message_if_waiting) {
    fs::create_directories(file.parent_path());
    descriptor_ = open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor_ < 0) cannot_write(file);
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;

    StatusLine status;
    status.show(message_if_waiting);
    flock(descriptor_, LOCK_EX);
}

Lock::~Lock() {
    close(descriptor_);
}

}  // namespace seamless::tutor
