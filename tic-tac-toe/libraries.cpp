// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/libraries.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <vector>

namespace tictactoe {
namespace {

constexpr int64_t kPrime = 0x7FFFFFFF;  // also RAND_MAX, except on Windows

Square scaled(uint32_t number, int64_t rand_max = kPrime) {
  return static_cast<Square>(9.0 * number / rand_max);
}

// Park and Miller's minimal standard.
int64_t lehmer(int64_t state) {
  return (16807 * state % kPrime + kPrime) % kPrime;
}

// Each number is the sum of those 3 and 31 before it. The first 31 come from
// the seed, the next 3 repeat them, and 310 more are thrown away.
Draw glibc(int seed) {
  std::vector<uint32_t> numbers = {static_cast<uint32_t>(seed == 0 ? 1 : seed)};
  while (numbers.size() < 31)
    numbers.push_back(lehmer(static_cast<int32_t>(numbers.back())));
  while (numbers.size() < 34) numbers.push_back(numbers.end()[-31]);
  return [numbers]() mutable {
    do {
      numbers.push_back(numbers.end()[-3] + numbers.end()[-31]);
    } while (numbers.size() <= 344);
    return scaled(numbers.back() >> 1);
  };
}

Draw macos(uint32_t state) {
  return [state]() mutable {
    state = lehmer(state == 0 ? 123459876 : state);
    return scaled(state);
  };
}

Draw musl(uint32_t seed) {
  return [state = uint64_t{seed - 1}]() mutable {
    state = 6364136223846793005 * state + 1;
    return scaled(state >> 33);
  };
}

Draw msvc(uint32_t state) {
  return [state]() mutable {
    state = 214013 * state + 2531011;
    return scaled(state >> 16 & 0x7FFF, 0x7FFF);
  };
}

// How Python fills the Mersenne Twister's state from a one-word key.
struct PythonSeed {
  using result_type = uint32_t;

  template <typename Word>
  void generate(Word* first, Word* last) const {
    constexpr uint32_t kWords = 624;
    std::vector<uint32_t> words(kWords, 19650218);
    const auto previous = [&](uint32_t i) {
      return words[i - 1] ^ words[i - 1] >> 30;
    };
    for (uint32_t i = 1; i < kWords; ++i)
      words[i] = 1812433253 * previous(i) + i;
    for (uint32_t step = 0; step < 2 * kWords - 1; ++step) {
      const uint32_t i = 1 + step % (kWords - 1);
      words[i] = step < kWords ? (words[i] ^ previous(i) * 1664525) + key
                               : (words[i] ^ previous(i) * 1566083941) - i;
      words[0] = words.back();
    }
    words[0] = 0x80000000;
    std::copy_n(words.begin(), last - first, first);
  }

  uint32_t key;
};

// random.random() takes 53 bits from two numbers. The seed's sign is dropped.
Draw python(int64_t seed) {
  PythonSeed words{static_cast<uint32_t>(std::abs(seed))};
  return [twister = std::mt19937(words)]() mutable {
    const uint64_t high = twister() >> 5;
    return static_cast<Square>(9 * ((high << 26 | twister() >> 6) * 0x1p-53));
  };
}

}  // namespace

Draw draws_of(Library library, int seed) {
  if (library == Library::kGlibc) return glibc(seed);
  if (library == Library::kMacos) return macos(seed);
  if (library == Library::kMusl) return musl(seed);
  if (library == Library::kMsvc) return msvc(seed);
  if (library == Library::kPython) return python(seed);
  std::srand(seed);
  return [] { return scaled(std::rand(), RAND_MAX); };
}

}  // namespace tictactoe
