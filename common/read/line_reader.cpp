// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/line_reader.h"

#include <utility>

#include "common/read/text.h"
#include "common/strings.h"

namespace common {

bool LineReader::next(size_t bytes, Block* block) {
  block->lines.clear();
  block->texts.clear();
  while (buffer_.find('\n', start_) == kNowhere) {
    if (at_end_) return false;
    read_more();
  }
  size_t end = buffer_.find('\n', start_ + bytes - 1);
  if (end == kNowhere) end = buffer_.rfind('\n');
  std::string_view rest =
      block->texts.emplace_front(buffer_, start_, end + 1 - start_);
  for (start_ = end + 1; !rest.empty(); rest.remove_prefix(end + 1)) {
    end = rest.find('\n');
    block->lines.push_back({++lines_, rest.substr(0, end)});
  }
  return true;
}

// Adds to the buffer, which holds no line end.
void LineReader::read_more() {
  buffer_.erase(0, std::exchange(start_, 0));
  if (buffer_.size() > kMaxLineBytes) {
    // End the line here, so that it is reported at once, and drop the rest.
    buffer_ += '\n';
    in_long_line_ = true;
    return;
  }
  std::string_view fresh(scratch_.data(),
                         input_.read(scratch_.data(), scratch_.size()));
  at_end_ = fresh.empty();
  refuse_zero_bytes(fresh);
  // A CR ends a line, and the LF after it is dropped.
  while (!fresh.empty()) {
    if (after_cr_ && fresh[0] == '\n') fresh.remove_prefix(1);
    const size_t end = fresh.find('\r');
    after_cr_ = end != kNowhere;
    buffer_.append(fresh.substr(0, end)).append(after_cr_ ? 1 : 0, '\n');
    fresh.remove_prefix(after_cr_ ? end + 1 : fresh.size());
  }
  if (in_long_line_) {
    const size_t end = buffer_.find('\n');
    in_long_line_ = end == kNowhere;
    start_ = in_long_line_ ? buffer_.size() : end + 1;
  }
  if (at_end_ && !buffer_.empty()) buffer_ += '\n';
}

}  // namespace common
