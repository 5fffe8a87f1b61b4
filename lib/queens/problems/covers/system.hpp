// Domination as a covering problem: sets of squares, each of which needs a piece.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "queens/problems/common/poll.hpp"
#include "queens/problems/covers/scales.hpp"

namespace queens {
struct Job;
}

namespace queens::covers {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

template <class Visit>
void for_each_bit(std::span<const Word> bits, Visit visit) {
  for (int word = 0; word < std::ssize(bits); ++word) {
    for (Word rest = bits[word]; rest != 0; rest &= rest - 1) {
      visit(word * kWordBits + std::countr_zero(rest));
    }
  }
}

// Only the squares that take a piece have numbers. The sets are first each square alone, then the
// lines, and then the needs: the coverers of each square of the board. The squares and lines are
// the choices, on which the search may branch.
struct System {
  System(const Job& job, const Poll& poll);

  int squares() const { return static_cast<int>(placement.size()); }
  // The sets that have the square, as bits.
  std::span<const Word> sets_with(int square) const {
    return std::span(incidence).subspan(std::size_t(square) * words, words);
  }
  int image(int choice, int member) const { return images[std::size_t(choice) * order + member]; }

  // The size of the cover's class, or 0 unless a symmetry that keeps the weights takes the cover to
  // the first of the lightest in the class.
  int images_if_first(const Numbers& pieces) const;

  Placement placement;
  std::vector<Numbers> sets;
  int choices = 0;
  int words = 0;  // for a bit for each set
  std::vector<Word> incidence;
  std::vector<Numbers> lines_through;
  std::vector<Numbers> rivals;  // of each square: those that its piece keeps empty
  Numbers given;

  // The group. Member 0 is the identity, and those that keep the weights come first.
  int order = 1;
  std::vector<std::int16_t> images;
  Scales scales;
};

}  // namespace queens::covers
