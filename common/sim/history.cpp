#include "sim/history.hpp"

#include <utility>

namespace seamless {

void History::add(Moment moment) {
    while (!moments_.empty() && moments_.back().step >= moment.step) moments_.pop_back();
    moments_.push_back(std::move(moment));
    if (moments_.size() > capacity_) moments_.pop_front();
}

const Moment& History::at(int step) const {
    return moments_.at(static_cast<std::size_t>(step - moments_.front().step));
}

}  // namespace seamless
