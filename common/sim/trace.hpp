#pragma once

#include <initializer_list>
#include <string>

#include "sim/output_file.hpp"

namespace seamless {

// The columns that follow "step". A chapter may add more after them.
inline const std::string flat_columns = "id,left,top,right,bottom,vx,vy,grounded";
inline const std::string space_columns = "x,y,z,vx,vy,vz,grounded";

// A number, or a bool or a count to be written as one.
struct TraceCell {
    template <class Number>
    TraceCell(Number number) : value(static_cast<double>(number)) {}

    double value;
};

// A CSV file of the state after every step, with numbers in full precision.
class Trace {
public:
    Trace(const std::string& path, const std::string& columns);

    void begin_step(int step) { step_ = step; }
    void row(std::initializer_list<TraceCell> cells);
    void flush() { file_.flush(); }

private:
    OutputFile file_;
    int step_ = 0;
};

}  // namespace seamless
