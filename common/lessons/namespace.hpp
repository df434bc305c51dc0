#pragma once

// What only the book needs is in a namespace of its own. The chapters see it all, but a call in a
// reader's exercise never finds one of the book's answers by its arguments alone.
namespace seamless {
namespace lessons {}
using namespace lessons;
}  // namespace seamless
