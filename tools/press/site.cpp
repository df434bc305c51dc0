#include "site.hpp"

#include <cstdlib>
#include <iostream>
#include <map>

#include "download.hpp"
#include "links.hpp"
#include "manuscript.hpp"
#include "seamless/stage/text.hpp"
#include "toolbox/process.hpp"

namespace seamless::press {

// The live edition's programs and scripts are built into this folder of it, and not by the press.
static const Path programs_folder = "live";

static void check_site(const Path& site, Problems& problems) {
    std::map<Path, Page> pages;
    std::map<Path, std::set<std::string>> anchors;
    for (const Path& file : files_under(site)) {
        if (file.extension() != ".html") continue;
        pages[file].file = file;
        pages[file].text = read_text_file(file.string());
        anchors[file] = html_anchors(pages[file].text);
    }
    for (const auto& [file, page] : pages) {
        for (const Link& link : html_links(page.text)) {
            const auto fault = [&](const std::string& what) {
                problems.push_back(page.problem(link.offset, what + ": " + link.address));
            };
            const std::optional<Target> target = target_of(link.address, file);
            if (!target) {
                if (link.is_picture) fault("picture will not show offline");
            } else if (target->path.parent_path() == site / programs_folder) {
                continue;
            } else if (!target->path.string().starts_with(site.string() + "/") ||
                       !fs::is_regular_file(target->path)) {
                fault(link.is_picture ? "missing picture" : "broken link");
            } else if (!link.is_picture && !target->anchor.empty() &&
                       !anchors[target->path].contains(target->anchor)) {
                fault("broken anchor");
            }
        }
    }
}

static void replace_pages(const Path& site, const Path& new_pages) {
    fs::create_directories(site);
    for (const Path& entry : entries_of(site)) {
        if (entry.filename() != programs_folder) fs::remove_all(entry);
    }
    fs::copy(new_pages, site, fs::copy_options::recursive);
}

// Everything that mdBook reads, but for the manuscript.
static void set_up(const Path& workshop, Edition edition) {
    fs::remove_all(workshop);
    fs::create_directories(workshop / "src/fonts");
    fs::copy("tools/site", workshop, fs::copy_options::recursive);
    for (const std::string style : {"Regular", "Italic", "SemiBold", "SemiBoldItalic"}) {
        const std::string font = "IBMPlexSans-" + style + ".ttf";
        fs::copy_file(Path(SEAMLESS_FONT_DIR) / font, workshop / "src/fonts" / font);
    }
    // These scripts leave all their types to be inferred, so a browser runs them as they are.
    for (const Path& script : files_under("web/site")) {
        if (script.string().ends_with(".d.ts")) continue;
        write_file(workshop / "src/scripts" / script.filename().replace_extension(".js"),
                   read_file(script));
    }
    if (edition == Edition::Live) {
        const Path head = workshop / "theme/head.hbs";
        write_file(head, read_file(head) + read_file(workshop / "live.hbs"));
    }
}

void build_site(Edition edition, Problems& problems) {
    const Path site = site_folder(edition);
    const Path workshop = "build/manuscript" / site.filename();
    set_up(workshop, edition);
    const auto built_for = [&](Purpose purpose) {
        write_manuscript(workshop / "src", edition, purpose);
        run_quietly({SEAMLESS_MDBOOK, "build", workshop.string()});
        return workshop / "book";
    };
    const std::string print_page = read_file(built_for(Purpose::Printing) / "print.html");
    const std::string search_index = read_file(built_for(Purpose::Searching) / "searchindex.js");
    replace_pages(site, built_for(Purpose::Reading));
    write_file(site / "print.html", print_page);
    write_file(site / "searchindex.js", search_index);
    if (edition == Edition::Live) pack_download(site);
    check_site(site, problems);
}

void open_in_browser(const Path& file) {
#ifdef __APPLE__
    const std::string opener = "open";
#else
    // With no desktop, xdg-open would start a text browser that nobody can see.
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return;
    const std::string opener = "xdg-open";
#endif
    if (!leave_running({opener, file.string()})) {
        std::cout << "No browser could be started; open that file in yours.\n";
    }
}

}  // namespace seamless::press
