#include "sim/recorder.hpp"

namespace seamless {

Recorder::Recorder(const std::string& path, const ScriptColumns& columns)
    : file_(path), columns_(columns) {
    file_.write(script_text({}, columns));
    file_.flush();
}

void Recorder::add(int step, Input input) {
    latest_ = {step, input};
    if (input != input_at({written_}, step)) write_latest();
}

void Recorder::finish() {
    if (latest_.step > written_.step) write_latest();
    file_.flush();
}

void Recorder::write_latest() {
    file_.write(script_line(latest_, columns_));
    file_.flush();
    written_ = latest_;
}

}  // namespace seamless
