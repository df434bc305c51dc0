#pragma once

#include <fstream>
#include <string>
#include <string_view>

namespace seamless {

// A file that the user asked for, or standard output if its path is "-". Every failure to write
// is an InputError, so that a full disk cannot lose it silently.
class OutputFile {
public:
    explicit OutputFile(std::string path);

    void write(std::string_view text);
    void flush();

private:
    std::ostream& stream();
    void check();

    std::string path_;
    std::ofstream file_;
};

// Throws the InputError that opening it would, but keeps what the file holds.
void check_writable(const std::string& path);

}  // namespace seamless
