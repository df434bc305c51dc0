#include "tutor/migration.hpp"

#include <algorithm>

namespace seamless::tutor {

// The paths that a header may have had.
static Words paths_in_format_1(const fs::path& header) {
    const std::string name = header.filename().string();
    return {"geometry/" + name, "world/" + name, "stage/" + name, "motion/" + name,
            "motion/" + replaced(replaced(name, "step_", ""), "tripping_", "")};
}

static std::string between_marks(const std::string& path, char open, char close) {
    return open + path + close;
}

std::string migrated(std::string source, const Words& headers) {
    for (const std::string& header : headers) {
        for (const std::string& former : paths_in_format_1(header)) {
            source =
                replaced(source, between_marks(former, '"', '"'), between_marks(header, '"', '"'));
            source =
                replaced(source, between_marks(former, '<', '>'), between_marks(header, '"', '"'));
        }
    }
    return source;
}

std::string migrated(const Checkout& checkout, const std::string& source, const fs::path& folder) {
    const fs::path common = checkout.root / "common";
    Words headers;
    for (const char* layer : {"seamless", "lessons"}) {
        for (const fs::path& header : files_under(common / layer)) {
            const auto is_readers = [&](const std::string& former) {
                return fs::exists(folder / former);
            };
            if (header.extension() != ".hpp") continue;
            if (std::ranges::any_of(paths_in_format_1(header), is_readers)) continue;
            headers.push_back(header.lexically_relative(common).generic_string());
        }
    }
    return migrated(source, headers);
}

}  // namespace seamless::tutor
