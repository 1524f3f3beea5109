// Copyright 2026 The ai-course-solvers contributors.
// Carries a value from one process to another, as bytes.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "tests/tools/grade/system/files.h"

namespace grade {

// Whether the struct has more members than the tuple that lists them. It has if
// it can be made from one more value than the tuple holds.
template <typename>
struct AnyValue {
  template <typename Member>
  operator Member() const;
};
template <typename Struct, typename Tuple, typename = Struct>
constexpr bool kHasMore = false;
template <typename Struct, typename... Listed>
constexpr bool
    kHasMore<Struct, std::tuple<Listed...>,
             decltype(Struct{AnyValue<Listed>()..., AnyValue<void>()})> = true;

// One function both packs and unpacks, so the two cannot disagree. A struct
// that is not plain bytes lists its members in fields().
class Parcel {
 public:
  Parcel() = default;  // for packing
  explicit Parcel(std::string bytes) : bytes_(std::move(bytes)), read_(0) {}

  const std::string& bytes() const { return bytes_; }

  template <typename Value>
  void carry(Value* value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      carry_bytes(value, sizeof *value);
    } else {
      static_assert(!kHasMore<Value, decltype(value->fields())>,
                    "fields() must list every member");
      std::apply([this](auto&... field) { (this->carry(&field), ...); },
                 value->fields());
    }
  }
  void carry(std::string* text) {
    carry_size(text);
    carry_bytes(text->data(), text->size());
  }
  void carry(fs::path* path) {
    std::string text = path->string();
    carry(&text);
    *path = text;
  }
  template <typename Item>
  void carry(std::vector<Item>* items) {
    carry_size(items);
    for (Item& item : *items) carry(&item);
  }

 private:
  template <typename Items>
  void carry_size(Items* items) {
    size_t size = items->size();
    carry(&size);
    items->resize(size);
  }
  void carry_bytes(void* start, size_t size) {
    if (read_) {
      *read_ += bytes_.copy(static_cast<char*>(start), size, *read_);
    } else {
      bytes_.append(static_cast<char*>(start), size);
    }
  }

  std::string bytes_;
  std::optional<size_t> read_;  // how many bytes have been unpacked
};

}  // namespace grade
