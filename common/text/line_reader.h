// Copyright 2026 The ai-course-solvers contributors.
// Cuts a batch file of any length, encoding and line end into chunks of lines.
#pragma once

#include <cstdint>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/encoding.h"
#include "common/tools/input.h"

namespace common {

struct BatchLine {
  int64_t number;
  std::string_view text;  // not normalized; empty if the line is too long
  bool is_blank = false;  // a comment counts as blank too
};

struct Chunk {
  std::string bytes;
  std::forward_list<std::string> gathered;
  std::vector<BatchLine> lines;  // these point into the members above
};

class LineReader {
 public:
  explicit LineReader(const std::string& path);

  // Takes the next `bytes` or so of lines, or throws BadInput. It waits for
  // input only while it has no line to give. It returns false at the end.
  bool next(size_t bytes, Chunk* chunk);

  // Roughly how many bytes are left, if the input is a regular file.
  std::optional<size_t> bytes_left() const;

 private:
  size_t find_line_end();
  size_t find(char c) const;
  void take_line(size_t end, Chunk* chunk);
  void discard_long_line(Chunk* chunk);
  void refill();
  void read_encoded();

  Input input_;
  std::optional<Encoding> encoding_;
  std::string undecoded_;
  bool at_end_ = false;

  // buffer_[start_, size_) is UTF-8 that has not been handed out.
  std::string buffer_;
  size_t start_ = 0;
  size_t size_ = 0;
  size_t next_lf_ = 0;  // the next LF and CR, or size_ if there is none
  size_t next_cr_ = 0;
  bool after_cr_ = false;

  int64_t line_number_ = 1;
  size_t discarded_ = 0;  // bytes of the current line, once it is too long
};

}  // namespace common
