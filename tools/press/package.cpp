#include "package.hpp"

#include "process.hpp"
#include "site.hpp"

namespace seamless::press {

Path make_package() {
    const std::string name = SEAMLESS_PACKAGE_NAME;
    const std::string archive = name + ".tar.gz";
    const Path workshop = std::filesystem::absolute("build/package");
    std::filesystem::remove_all(workshop);

    run_quietly({SEAMLESS_CMAKE, "--install", SEAMLESS_BINARY_DIR, "--component", "programs",
                 "--strip", "--prefix", (workshop / name).string()});
    std::filesystem::copy(site_folder, workshop / name / "book",
                          std::filesystem::copy_options::recursive);
    run_quietly({SEAMLESS_CMAKE, "-E", "chdir", workshop.string(), SEAMLESS_CMAKE, "-E", "tar",
                 "czf", archive, name});

    // Only a finished archive ever appears in build/dist.
    const Path dist = std::filesystem::absolute("build/dist");
    std::filesystem::create_directories(dist);
    std::filesystem::rename(workshop / archive, dist / archive);
    std::filesystem::remove_all(workshop);
    return dist / archive;
}

}  // namespace seamless::press
