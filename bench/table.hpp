#pragma once

#include <string>
#include <vector>

namespace seamless::bench {

using Row = std::vector<std::string>;

// A Markdown table, padded so that it reads as well in a terminal. The first row is the heading.
// The first column is set to the left, and the others to the right.
std::string markdown_table(const std::vector<Row>& rows);

// The nearest whole number, as in 1,000,000.
std::string with_commas(double number);

// As in 0.125, 12.5 and 1,250.
std::string three_figures(double number);

// Two figures, or a dash if either side had no time to divide.
std::string ratio(double number);

// No decimals if it is large, two if it is small, and one figure if those would show 0.00.
std::string millimetres(double mm);

}  // namespace seamless::bench
