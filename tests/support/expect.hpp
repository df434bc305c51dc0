#pragma once

// Verdicts for exercise checks. Name the inputs first, with CAPTURE.

#include <catch2/catch_test_macros.hpp>

#include <type_traits>

#include "support/near.hpp"
#include "support/show.hpp"

namespace seamless {

template <class Value>
void expect_that(bool is_right, const Value& got, const Value& expected) {
    if (!is_right) FAIL("got:      " << show(got) << "\nexpected: " << show(expected));
    SUCCEED();
}

template <class Value>
void expect(const Value& got, const std::type_identity_t<Value>& expected) {
    expect_that(got == expected, got, expected);
}

// For any type with a near(a, b, tolerance).
template <class Value>
void expect_near(const Value& got, const std::type_identity_t<Value>& expected,
                 double tolerance = 1e-9) {
    expect_that(near(got, expected, tolerance), got, expected);
}

}  // namespace seamless
