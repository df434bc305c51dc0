#include "tutor/watch.hpp"

#include <utility>

#include "tutor/build.hpp"
#include "tutor/check.hpp"
#include "tutor/hints.hpp"
#include "tutor/keyboard.hpp"
#include "tutor/readers_work.hpp"
#include "tutor/report.hpp"
#include "tutor/terminal.hpp"

namespace seamless::tutor {

namespace {

class Watcher {
public:
    Watcher(const Checkout& checkout, const Chapter& first) : checkout_(checkout) { enter(first); }

    void run() {
        update_report();
        // Someone who opens a finished chapter has come to tinker with it.
        tinkering_ = passed_ && keyboard_.is_present();
        show_or_move_on();
        while (chapter_ != nullptr) {
            const char key = keyboard_.wait_for_key(std::chrono::milliseconds(50));
            if (key == 'q') return;
            try {
                respond(key);
            } catch (const std::runtime_error& error) {
                draw(std::string(error.what()) + "\n");
            }
        }
    }

private:
    void respond(char key) {
        if (key == 'h') {
            draw(report_ + "\n" + next_hint(checkout_, *chapter_, ""));
        } else if (key == 'p') {
            draw(progress_report(checkout_, standings(checkout_, checkout_.chapters)));
        } else if (key == 'n') {
            news_.clear();
            move_on();
        } else if (key == 'c' || was_saved()) {
            news_.clear();
            update_report();
            show_or_move_on();
        }
    }

    // Going by the text, not by the file, works however an editor saves. One that saves by
    // renaming leaves no file for a moment, and one that saves in place leaves half of one.
    bool was_saved() {
        const std::string text = text_of_files();
        const bool settled = std::exchange(last_seen_, text) == text;
        return settled && text != last_checked_ && fs::exists(chapter_->readers_file()) &&
               (!chapter_->grows() || fs::exists(chapter_->growing_file()));
    }

    std::string text_of_files() const {
        return text_of_work(*chapter_) + text_of_controller(*chapter_);
    }

    void enter(const Chapter& chapter) {
        chapter_ = &chapter;
        tinkering_ = false;
        news_ += start_work(checkout_, chapter);
    }

    void update_report() {
        last_checked_ = text_of_files();
        if (on_terminal()) print(styled(Style::Faint, "Checking...") + "\n");
        try {
            const Judgement judgement = check(checkout_, *chapter_);
            passed_ = first_unfinished(judgement.verdicts) == nullptr;
            report_ = check_report(checkout_, *chapter_, judgement);
        } catch (const BuildFailure& failure) {
            passed_ = false;
            report_ = failure.what();
        }
    }

    void show_or_move_on() {
        if (passed_ && !tinkering_) {
            news_ =
                report_ + "\n" +
                styled(Style::Green, "Chapter " + std::to_string(chapter_->number) + " is done!") +
                " See your code at work: " + command_text("run", *chapter_) + "\n\n";
            move_on();
        } else {
            draw(news_ + report_ + (passed_ ? "\nEverything passes. Press n to move on.\n" : ""));
        }
    }

    void move_on() {
        const Chapter* const next = next_chapter(checkout_, chapter_->number);
        if (next == nullptr) {
            chapter_ = nullptr;
            draw(news_ + all_done_report());
            return;
        }
        news_ += "Read on in " + checkout_.shown(next->folder / "README.md") + "\n";
        enter(*next);
        if (!news_.ends_with("\n\n")) news_ += "\n";
        if (on_terminal()) draw(news_);
        update_report();
        show_or_move_on();
    }

    void draw(const std::string& text) const {
        print((on_terminal() ? "\x1b[H\x1b[2J" : "\n") + text);
        if (chapter_ == nullptr) return;
        const auto key = [](const char* letter) { return "  " + styled(Style::Cyan, letter); };
        print("\nSave to check again." +
              (keyboard_.is_present()
                   ? key("h") + " hint" + key("c") + " check" + key("n") + " next chapter" +
                         key("p") + " progress" + key("q") + " quit\n"
                   : "\n"));
    }

    const Checkout& checkout_;
    const Chapter* chapter_ = nullptr;  // null once the book is finished
    Keyboard keyboard_;
    std::string news_;  // stays above the report until the next save
    std::string report_;
    std::string last_seen_;
    std::string last_checked_;
    bool passed_ = false;
    bool tinkering_ = false;
};

}  // namespace

void watch(const Checkout& checkout, const Chapter& first) {
    Watcher(checkout, first).run();
}

}  // namespace seamless::tutor
