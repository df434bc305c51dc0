#pragma once

#include <catch2/reporters/catch_reporter_streaming_base.hpp>
#include <string>

namespace seamless {

// Describes the first check that fails (its sentence, its inputs, what came back and what was
// expected) and only counts the rest. A crash takes the place of any failure before it.
class TutorReporter : public Catch::StreamingReporterBase {
public:
    using StreamingReporterBase::StreamingReporterBase;

    static std::string getDescription();  // NOLINT(readability-identifier-naming): Catch2's name

    // One of check_exit, for the run that has just ended.
    static int exit_code();

    void assertionEnded(const Catch::AssertionStats& stats) override;
    void testRunEnded(const Catch::TestRunStats& stats) override;

private:
    std::string describe(const Catch::AssertionStats& stats) const;

    std::string failure_;
    std::string unwritten_;
    bool interrupted_ = false;
};

}  // namespace seamless
