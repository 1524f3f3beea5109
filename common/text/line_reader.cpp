// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/line_reader.h"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

#include "common/text/strings.h"
#include "common/text/text.h"

namespace common {
namespace {

constexpr size_t kBlockBytes = size_t{1} << 17;
// A line this long is taken to be endless, like that of /dev/zero.
constexpr size_t kEndlessBytes = size_t{1} << 30;

bool is_blank_or_comment(std::string_view line) {
  if (line.empty()) return true;
  const char c = line.front();
  if (is_digit(c) || c == '.' || c == '*' || c == '[') return false;
  try {
    const std::string text = normalize(line);
    for (const Line& part : split_lines(text)) {
      if (!made_of(part.text, " \t,;\"")) return false;
    }
    return true;
  } catch (const BadInput&) {
    return c == '#';  // other bad lines are reported later
  }
}

}  // namespace

LineReader::LineReader(const std::string& path) : input_(path) {}

bool LineReader::next(size_t bytes, Chunk* chunk) {
  chunk->lines.clear();
  chunk->gathered.clear();
  size_t first = start_;
  while (chunk->lines.empty() || start_ - first < bytes) {
    if (const size_t end = find_line_end(); end < size_) {
      take_line(end, chunk);
    } else if (!chunk->lines.empty() || at_end_) {
      break;
    } else if (size_ - start_ > kMaxLineBytes) {
      discard_long_line(chunk);
    } else {
      refill();
      first = start_;
    }
  }
  chunk->bytes.assign(buffer_, first, start_ - first);
  for (BatchLine& line : chunk->lines) {
    if (line.text.empty()) continue;
    line.text = {chunk->bytes.data() + (line.text.data() - &buffer_[first]),
                 line.text.size()};
  }
  return !chunk->lines.empty();
}

std::optional<size_t> LineReader::bytes_left() const {
  const std::optional<size_t> unread = input_.bytes_left();
  if (!unread) return std::nullopt;
  return *unread + size_ - start_;
}

size_t LineReader::find(char c) const {
  return std::min(std::string_view(buffer_.data(), size_).find(c, start_),
                  size_);
}

size_t LineReader::find_line_end() {
  if (after_cr_ && start_ < size_) {
    start_ += buffer_[start_] == '\n';
    after_cr_ = false;
  }
  if (next_lf_ < start_) next_lf_ = find('\n');
  if (next_cr_ < start_) next_cr_ = find('\r');
  return std::min(next_lf_, next_cr_);
}

void LineReader::take_line(size_t end, Chunk* chunk) {
  std::string_view text(&buffer_[start_], end - start_);
  const bool too_long = text.size() > kMaxLineBytes;
  if (discarded_ == 0) {
    const bool is_blank = !too_long && is_blank_or_comment(text);
    chunk->lines.push_back({line_number_, too_long ? "" : text, is_blank});
  }
  discarded_ = 0;
  after_cr_ = buffer_[end] == '\r';
  start_ = end + 1;
  ++line_number_;
}

// The line is reported as soon as it is known to be too long.
void LineReader::discard_long_line(Chunk* chunk) {
  if (discarded_ == 0) chunk->lines.push_back({line_number_, {}});
  discarded_ += size_ - start_;
  start_ = size_;
  if (discarded_ > kEndlessBytes) {
    throw BadInput("the line passes the limit of 64 KiB and seems endless",
                   line_number_);
  }
}

void LineReader::refill() {
  std::memmove(buffer_.data(), buffer_.data() + start_, size_ - start_);
  size_ -= std::exchange(start_, 0);
  if (encoding_ && encoding_->unit == 1) {
    buffer_.resize(std::max(buffer_.size(), size_ + kBlockBytes));
    const size_t count = input_.read(&buffer_[size_], kBlockBytes);
    size_ += count;
    at_end_ = count == 0;
  } else {
    read_encoded();
  }
  if (at_end_) buffer_.insert(size_++, 1, '\n');  // the last line may lack one
  next_lf_ = find('\n');
  next_cr_ = find('\r');
}

// Makes the first read of any file, and every read of UTF-16 or UTF-32.
void LineReader::read_encoded() {
  do {
    char block[1 << 15];
    const size_t count = input_.read(block, sizeof block);
    undecoded_.append(block, count);
    at_end_ = count == 0;
  } while (!at_end_ && !encoding_ && undecoded_.size() < 4);
  if (!encoding_) {
    refuse_documents(undecoded_);
    encoding_ = detect_encoding(undecoded_);
  }
  buffer_.resize(size_);
  const size_t whole = undecoded_.size() / encoding_->unit * encoding_->unit;
  buffer_ += encoding_->unit == 1 ? undecoded_
                                  : to_utf8(decode(undecoded_, *encoding_));
  undecoded_.erase(0, whole);
  // Half a character at the end is kept, so that its line gives an error.
  if (at_end_) buffer_ += undecoded_;
  size_ = buffer_.size();
}

}  // namespace common
