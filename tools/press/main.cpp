// The press turns the project into a book. docs/publishing.md describes its commands.

#include <CLI/CLI.hpp>
#include <iostream>
#include <set>

#include "check.hpp"
#include "figures.hpp"
#include "growth.hpp"
#include "package.hpp"
#include "rehearsal.hpp"
#include "site.hpp"

using namespace seamless::press;

// Returns the exit status. A fault in a source file is met once for each listing from it.
static int report(const Problems& problems) {
    std::set<std::string> printed;
    for (const std::string& problem : problems) {
        if (printed.insert(problem).second) std::cerr << problem << '\n';
    }
    return problems.empty() ? 0 : 1;
}

int main(int argc, char** argv) try {
    CLI::App app("Turns the project into a book. Run it in the project's root.", "press");
    app.require_subcommand(1);
    Problems problems;
    std::vector<std::string> chapters;
    const char* chapters_help = "Only these chapters, each as 3, 03 or reversal";

    bool only_listings = false;
    CLI::App* figures = app.add_subcommand("figures", "Fill the listings and remake the pictures");
    figures->add_flag("--listings", only_listings, "Leave the pictures as they are");
    figures->add_option("chapters", chapters, chapters_help);
    figures->callback([&] {
        const Selection selection = select_chapters(chapters);
        fill_listings(selection, problems);
        if (!only_listings) take_shots(selection, problems);
    });

    bool with_programs = false;
    CLI::App* check = app.add_subcommand("check", "Check the listings, links and figures");
    check->add_option("chapters", chapters, chapters_help);
    check->add_flag("--programs", with_programs, "Try the live figures on build/pristine too");
    check->callback([&] {
        const Selection selection = select_chapters(chapters);
        check_book(selection, problems);
        if (with_programs) rehearse_live_figures(selection, problems);
        if (problems.empty()) std::cout << "Listings, links and figures are in order.\n";
    });

    std::string folder;
    CLI::App* sittings = app.add_subcommand("sittings", "Write the reader's file at each sitting");
    sittings->add_option("folder", folder, "Where to write them")->required();
    sittings->add_option("chapters", chapters, chapters_help);
    sittings->callback([&] { write_sittings(select_chapters(chapters), folder, problems); });

    bool no_open = false;
    bool live = false;
    CLI::App* read = app.add_subcommand("read", "Build the web edition, and open it");
    read->add_flag("--no-open", no_open, "Do not start a browser");
    read->add_flag("--live", live, "Make the pages of the live edition, as ./book web does");
    read->callback([&] {
        const Edition edition = live ? Edition::Live : Edition::Desktop;
        build_site(edition, problems);
        const Path front_page = std::filesystem::absolute(site_folder(edition) / "index.html");
        std::cout << "The web edition is at " << front_page.string() << '\n';
        if (!no_open) open_in_browser(front_page);
    });

    app.add_subcommand("package", "Pack the programs and the web edition")->callback([&] {
        build_site(Edition::Desktop, problems);
        if (!problems.empty()) return;
        const Path archive = make_package();
        std::cout << "The package is at " << archive.string() << '\n';
    });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return report(problems);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
