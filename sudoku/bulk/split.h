// Copyright 2026 The ai-course-solvers contributors.
// How the engine guesses. This code works on one frame at a time, so here a
// vector holds neighbouring cells of the same grid. Each instruction set
// includes this file after sudoku/bulk/kernel.h, so it has no guard.
// NOLINT(build/header_guard)

template <typename Isa>
class Splitter {
 public:
  // As Step::split. A digit that this decides is also taken from the cell's
  // peers at once, because that often saves a step.
  [[gnu::flatten]] static void split(Frame* rest, Frame* guess) {
    const Cell cell = choose_cell(*rest);
    const int16_t others = without_lowest<int>(rest->domains[cell]);
    const int16_t lowest = rest->domains[cell] ^ others;
    const int16_t last = without_lowest<int>(others) == 0 ? others : 0;
#pragma GCC unroll 11
    for (int i = 0; i < kVectors; ++i) {
      const Vector cells = part(*rest, i);
      const Vector peers = part(kPeerMasks[cell], i);
      reinterpret_cast<Vector*>(guess)[i] = cells & ~(peers & lowest);
      reinterpret_cast<Vector*>(rest)[i] = cells & ~(peers & last);
    }
    guess->domains[cell] = lowest;
    rest->domains[cell] = others;
  }

 private:
  using Vector = typename Isa::Vector;
  static constexpr int kWidth = sizeof(Vector) / sizeof(int16_t);
  static constexpr int kVectors = (kCells + kWidth - 1) / kWidth;

  static Vector part(const Frame& frame, int i) {
    return reinterpret_cast<const Vector*>(&frame)[i];
  }

  // Of the open cells with the fewest digits, we take the one whose guess is
  // likely to decide the most. It scores 1 for each peer that shares a digit
  // with it, or 3 if that peer has just as few digits.
  static Cell choose_cell(const Frame& frame) {
    Vector left[kVectors];
    Vector points[kVectors];
    uint64_t narrowest[2] = {};  // a bit for each cell
#pragma GCC unroll 11
    for (int i = 0; i < kVectors; ++i) left[i] = without_lowest(part(frame, i));
    int fewest = 1;
    do {  // Each open cell loses a digit, until some have none left.
      ++fewest;
#pragma GCC unroll 11
      for (int i = 0; i < kVectors; ++i) {
        const Vector emptied = (without_lowest(left[i]) == 0) ^ (left[i] == 0);
        left[i] = without_lowest(left[i]);
        points[i] = 1 - 2 * emptied;
        narrowest[i * kWidth / 64] |= uint64_t{Isa::bits(emptied)}
                                      << i * kWidth % 64;
      }
    } while ((narrowest[0] | narrowest[1]) == 0);

    int best = 0;  // 128 times the score, plus the cell
#pragma GCC unroll 2
    for (int word = 0; word < 2; ++word) {
      for (uint64_t bits = narrowest[word]; bits != 0; bits &= bits - 1) {
        const Cell cell = 64 * word + __builtin_ctzll(bits);
        if (fewest > 3) return cell;  // No guess decides much in such a grid.
        const int16_t digits = frame.domains[cell];
        Vector score{};
#pragma GCC unroll 11
        for (int i = 0; i < kVectors; ++i) {
          score += Isa::unless_zero(points[i] & part(kPeerMasks[cell], i),
                                    part(frame, i) & digits);
        }
        const int key = 128 * Isa::sum(score) + cell;
        if (key > best) best = key;
      }
    }
    return best % 128;
  }
};
