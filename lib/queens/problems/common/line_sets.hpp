// Sets of rows and columns of the n x n board, under its 8 symmetries.
#pragma once

#include <cstdint>

#include "queens/board/symmetry.hpp"

namespace queens::lines {

using LineSet = std::uint32_t;  // bit i is row or column i, from 0
inline constexpr int kMostLines = 32;

inline LineSet all_lines(int n) { return static_cast<LineSet>((std::uint64_t{1} << n) - 1); }

// Line i becomes line n - 1 - i.
constexpr std::uint64_t mirror(std::uint64_t lines, int n) {
  lines = (lines & 0x5555555555555555) << 1 | (lines >> 1 & 0x5555555555555555);
  lines = (lines & 0x3333333333333333) << 2 | (lines >> 2 & 0x3333333333333333);
  lines = (lines & 0x0F0F0F0F0F0F0F0F) << 4 | (lines >> 4 & 0x0F0F0F0F0F0F0F0F);
  return __builtin_bswap64(lines) >> (-n & 63);
}
inline LineSet mirrored(LineSet lines, int n) { return static_cast<LineSet>(mirror(lines, n)); }

// The sets of `size` of the first n lines, in increasing order.
LineSet set_of_rank(int n, int size, std::uint64_t rank);

struct Grid {
  LineSet rows = 0;
  LineSet columns = 0;
  friend bool operator==(const Grid&, const Grid&) = default;
};

Grid image(Grid grid, Symmetry symmetry, int n);

// Symmetries that give each distinct image of a grid once.
SymmetrySet distinct_images(Grid grid, int n);

// A set of lines is upright if it is its own mirror image or if, of the outermost pair of lines
// where the two differ, it holds the first. The mirrors take each grid to one with upright rows
// and upright columns.
std::uint64_t count_upright_sets(int n, int size);
LineSet upright_set(int n, int size, std::uint64_t rank);

}  // namespace queens::lines
