#pragma once

// Makes Catch2's test cases of the trials of a file that grows.

#include <catch2/catch_test_macros.hpp>
#include <initializer_list>
#include <string>

namespace seamless {

template <class Trial, class Attempt>
class TrialCase : public Catch::ITestInvoker {
public:
    TrialCase(const Trial& trial, Attempt attempt, int chapter)
        : trial_(trial), attempt_(attempt), chapter_(chapter) {}

    void invoke() const override {
        if (const auto fault = attempt_(trial_)) {
            FAIL(fault->happened << "\n"
                                 << fault->likely_mistake << "\nTo watch it: ./book run "
                                 << chapter_ << " --set trial=" << trial_.name);
        }
    }

private:
    const Trial& trial_;
    Attempt attempt_;
    int chapter_;
};

// `attempt` plays a trial with the reader's code.
// "[chapter14]" runs that chapter's trials and all earlier ones, and "[ledge]" runs one.
template <class Trials, class Attempt>
bool register_trials(const Trials& trials, Attempt attempt, std::initializer_list<int> chapters) {
    using Case = TrialCase<typename Trials::value_type, Attempt>;
    for (const auto& trial : trials) {
        for (const int chapter : chapters) {
            if (chapter < trial.chapter) continue;
            std::string tags = "[chapter" + std::to_string(chapter) + "]";
            if (chapter == trial.chapter) tags += "[" + trial.name + "]";
            const Catch::AutoReg test(Catch::Detail::make_unique<Case>(trial, attempt, chapter),
                                      CATCH_INTERNAL_LINEINFO, "", {trial.claim, tags});
        }
    }
    return true;
}

}  // namespace seamless
