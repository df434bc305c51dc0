#include "crowd_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "app/readouts.hpp"

namespace seamless {

constexpr double spoon_radius = 26;
constexpr double fastest_spoon = 600;  // pixels per second
constexpr double seconds_to_a_copy = 0.2;

// A figure of eight. The last digit of a sine differs between machines, and the crowd would grow
// that into a different run, so the waves are made of plain arithmetic.
static Vec2 spoon_on_tour(double seconds) {
    const Vec2 cycles = seconds / Vec2{8, 4} + 0.75;
    const Vec2 waves = smoothstep(0.0, 1.0, abs(2.0 * fract(cycles) - 1.0)) - 0.5;
    return tray_size * (0.5 + Vec2{0.72, 0.6} * waves);
}

static std::string with_commas(std::int64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

void CrowdScene::restart() {
    crowd_ = spread_crowd(count);
    record_ = {.earlier = std::make_shared<Crowd>(crowd_), .spoon = spoon_on_tour(0)};
    missed_.clear();
}

Overlaps CrowdScene::apply(const Stir& stir) {
    drift(crowd_, {stir.spoon, spoon_radius}, stir.spoon_velocity, stir.dt);
    const std::vector<Vec2>& centres = crowd_.centres;
    if (stir.cell_size) grid_.fill(centres, tray_size, *stir.cell_size);
    Overlaps found =
        stir.cell_size ? overlaps_in_grid(centres, grid_, parts) : overlaps_of_all(centres);

    sure_grid_.fill(centres, tray_size, 3 * disc_radius);
    missed_.clear();
    std::ranges::set_difference(overlaps_in_grid(centres, sure_grid_).pairs, found.pairs,
                                std::back_inserter(missed_));
    bounce_pairs(crowd_, found.pairs);
    return found;
}

void CrowdScene::step(Input /*input*/, double dt) {
    if (static_cast<double>(record_.since.size()) * dt >= seconds_to_a_copy) {
        record_.earlier = std::make_shared<Crowd>(crowd_);
        record_.since.clear();
    }
    record_.seconds += dt;
    const Vec2 offset = record_.goal.value_or(spoon_on_tour(record_.seconds)) - record_.spoon;
    const Vec2 velocity =
        std::min(length(offset) / dt, fastest_spoon) * direction_of(offset).value_or(Vec2{0});
    record_.spoon += velocity * dt;
    record_.since.push_back(
        {record_.spoon, velocity, dt, uses_grid ? std::optional(cell_size) : std::nullopt});

    const Overlaps found = apply(record_.since.back());
    record_.tested = found.tested;
    record_.found = found.pairs.size();
}

void CrowdScene::restore(const std::any& snapshot) {
    record_ = std::any_cast<Record>(snapshot);
    crowd_ = *record_.earlier;
    missed_.clear();
    for (const Stir& stir : record_.since) apply(stir);
}

std::string CrowdScene::summary() const {
    return fmt::format("{} pairs were tested, {} overlapped, and {} were missed",
                       with_commas(record_.tested), record_.found, missed_.size());
}

void CrowdScene::draw_discs(Canvas& canvas) const {
    const auto dot_at = [&](std::size_t disc, Colour colour) {
        canvas.pen.disc(canvas.to_window(crowd_.centres[disc]), disc_radius * canvas.zoom(),
                        colour);
    };
    constexpr std::array bands{palette::sky, palette::green, palette::text, palette::orange};
    const std::size_t all = crowd_.centres.size();
    for (std::size_t disc = 0; disc < all; ++disc) {
        dot_at(disc, shaded(bands[2 * bands.size() * disc / all % bands.size()], 0.85));
    }
    for (const auto [a, b] : missed_) {
        dot_at(a, palette::pink);
        dot_at(b, palette::pink);
    }
}

bool CrowdScene::draw(const Viewport& viewport, const ViewSettings& /*view*/) {
    const RealRect tray{0, 0, tray_size.x, tray_size.y};
    Canvas canvas(viewport, {0, -24, tray.right, tray.bottom});
    const bool stirred = viewport.pointer.held || viewport.pointer.pressed;
    if (stirred) record_.goal = clamp(canvas.mouse(), Vec2{0}, tray_size);

    canvas.fill(tray, palette::panel);
    if (uses_grid) draw_grid(canvas, tray, cell_size);
    draw_discs(canvas);
    const Vec2 spoon = canvas.to_window(record_.spoon);
    canvas.pen.disc(spoon, spoon_radius * canvas.zoom(), palette::stone);
    canvas.pen.ring(spoon, spoon_radius * canvas.zoom(), palette::text);

    std::string words = with_commas(record_.tested) + " pairs tested";
    if (!missed_.empty()) words += fmt::format(", {} overlaps missed", missed_.size());
    canvas.pen.title(canvas.to_window({tray.right / 2, 0}), words,
                     missed_.empty() ? palette::text : palette::pink, Side::Above);
    return stirred;
}

void CrowdScene::readouts() const {
    const std::int64_t discs = std::ssize(crowd_.centres);
    heading("The last step");
    readout("All pairs", with_commas(discs * (discs - 1) / 2));
    readout("Tested", with_commas(record_.tested), palette::orange);
    readout("Overlapping", with_commas(static_cast<std::int64_t>(record_.found)));
    readout("Missed", with_commas(std::ssize(missed_)),
            missed_.empty() ? palette::green : palette::pink);
}

}  // namespace seamless
