#include "figures.hpp"

#include <iostream>
#include <stdexcept>

#include "growth.hpp"
#include "listings.hpp"
#include "shots.hpp"
#include "toolbox/files.hpp"

namespace seamless::press {

void fill_listings(const Selection& selection, Problems& problems) {
    for (const Path& file : markdown_files(selection)) {
        const Page page = read_page(file);
        const std::string filled =
            with_listings_filled(with_growth_printed(page, problems), problems);
        if (filled == page.text) continue;
        write_file(file, filled);
        std::cout << "updated    " << file.string() << '\n';
    }
}

void take_shots(const Selection& selection, Problems& problems) {
    for (const Chapter& chapter : selection.chapters) {
        for (const Shot& shot : shots_of(chapter, problems)) {
            try {
                const char* outcome = take_shot(chapter, shot) ? "updated    " : "unchanged  ";
                std::cout << outcome << shot.picture.string() << '\n' << std::flush;
            } catch (const std::runtime_error& error) {
                problems.push_back(shot.place + error.what());
            }
        }
    }
}

}  // namespace seamless::press
