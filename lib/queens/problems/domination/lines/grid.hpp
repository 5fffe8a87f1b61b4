// A set of queens leaves some rows and columns empty. Their crossings are its grid, and it
// dominates exactly when its diagonals cover that grid. Lines count from 0, as bits of a mask.
#pragma once

#include <bit>
#include <cstdint>

#include "queens/board/symmetry.hpp"
#include "queens/problems/common/line_sets.hpp"

namespace queens::domination {

using Mask = std::uint64_t;
__extension__ using WideMask = unsigned __int128;  // a whole family of diagonals

inline constexpr int kLongestSide = 64;
inline constexpr Mask kEvenLines = 0x5555555555555555;

constexpr Mask bit(int line) { return Mask{1} << line; }
constexpr Mask first_lines(int count) { return count == 0 ? 0 : ~Mask{0} >> (64 - count); }
constexpr int size(Mask set) { return std::popcount(set); }
constexpr int lowest(Mask set) { return std::countr_zero(set); }
constexpr int span(Mask set) { return static_cast<int>(std::bit_width(set)); }

constexpr WideMask wide_bit(int line) { return WideMask{1} << line; }
// The 64 lines from `first` on.
constexpr Mask lines_from(WideMask set, int first) { return static_cast<Mask>(set >> first); }
constexpr int lowest(WideMask set) {
  return lines_from(set, 0) != 0 ? lowest(lines_from(set, 0)) : 64 + lowest(lines_from(set, 64));
}

using lines::mirror;
constexpr Mask mirror(Mask set) { return mirror(set, span(set)); }

// A grid up to translation: each mask is empty or holds line 0. Its box is the smallest rectangle
// around it, and its frame the border of that box.
struct Grid {
  Mask rows = 0;
  Mask columns = 0;
  friend auto operator<=>(const Grid&, const Grid&) = default;
};

constexpr Grid image(Grid grid, Symmetry symmetry) {
  if ((symmetry & kTranspose) != 0) grid = {grid.columns, grid.rows};
  if ((symmetry & kFlipRows) != 0) grid.rows = mirror(grid.rows);
  if ((symmetry & kFlipColumns) != 0) grid.columns = mirror(grid.columns);
  return grid;
}

// In a rectangle of some width, (r, c) is on the sum r + c and the difference r - c + width - 1.
// The sums of one colour have one parity, and so have its differences. So where colours are apart,
// diagonal x is held as bit x / 2.
struct Diagonals {
  Mask sums = 0;
  Mask differences = 0;
};

// What there is to cover a grid with.
struct Budget {
  int queens = 0;
  int diagonals = 0;  // that pass through the box

  Budget after(Budget cost) const { return {queens - cost.queens, diagonals - cost.diagonals}; }
  // Points of one colour with no common diagonal take one each, from queens of that colour.
  Budget after_matching(int points) const { return after({(points + 1) >> 1, points}); }
};

struct GridLimits {
  int fewest_rows = 0;
  int fewest_columns = 0;
  bool exact = false;  // whether more lines than the fewest are ruled out
  Budget budget;
};

// Every line outside the box holds a queen. One that is outside both ways lies off a corner of the
// box, and one of its diagonals misses the box.
constexpr GridLimits limits_in(Shape box, Shape board, int k, bool independent) {
  const int off_corners = board.rows - box.rows + board.columns - box.columns - k;
  return {board.rows - k,
          board.columns - k,
          independent,
          {k, 2 * k - (off_corners > 0 ? off_corners : 0)}};
}

// A decision on enough diagonals to cover one colour of a grid. The others may hold queens or not.
struct Cover {
  Diagonals occupied;
  Mask empty_sums = 0;
};

}  // namespace queens::domination
