// A line is within reach if it has a queen or an open square. It is owed a queen if some square
// lies on no other line within reach.
#include "queens/problems/torus/seating.hpp"

#include <array>
#include <bit>

namespace queens::torus {
namespace {

using Squares = std::array<LineSet, kMostLines>;  // for each row, columns

enum Family { kRows, kColumns, kSums, kDifferences, kFamilies };
using Families = std::array<LineSet, kFamilies>;

class Usher {
 public:
  Usher(Ring ring, const Poll& poll) : ring_(ring), poll_(poll) {}

  // Whether at most `left` more queens on open squares dominate, with those on the `held` lines.
  bool seat(Squares open, const Families& held, int left) {
    poll_();
    Families owed;
    if (!narrow(open, held, left, owed)) return false;
    const std::optional<Choice> choice = choose(open, held, owed[kRows]);
    if (!choice) return true;
    for (int i = 0; i < ring_.n; ++i) {
      const int row = (choice->row + i) % ring_.n;
      for (LineSet rest = open[row] & on_any(choice->lines, row); rest != 0; rest &= rest - 1) {
        open[row] ^= rest & -rest;
        if (!seat(open, with(held, row, rest & -rest), left - 1)) continue;
        queens.push_back({row + 1, std::countr_zero(rest) + 1});
        return true;
      }
    }
    return false;
  }

  Placement queens;

 private:
  // One of these lines needs a queen. The squares of the row are the first to try.
  struct Choice {
    Families lines;
    int row = 0;
  };

  Families with(Families lines, int row, LineSet columns) const {
    lines[kRows] |= LineSet{columns != 0} << row;
    lines[kColumns] |= columns;
    lines[kSums] |= ring_.up(columns, row);
    lines[kDifferences] |= ring_.down(columns, row);
    return lines;
  }

  // The squares of a row that lie on these lines, for each family.
  Families in_row(const Families& lines, int row) const {
    return {(lines[kRows] >> row & 1) * ring_.all, lines[kColumns], ring_.down(lines[kSums], row),
            ring_.up(lines[kDifferences], row)};
  }
  LineSet on_any(const Families& lines, int row) const {
    const auto [a, b, c, d] = in_row(lines, row);
    return a | b | c | d;
  }

  // False if some square is out of reach.
  bool find_owed(const Squares& open, const Families& held, Families& owed) const {
    Families reach = held;
    for (int row = 0; row < ring_.n; ++row) reach = with(reach, row, open[row]);
    owed = {};
    for (int row = 0; row < ring_.n; ++row) {
      const auto [a, b, c, d] = in_row(reach, row);
      if ((a | b | c | d) != ring_.all) return false;
      owed[kRows] |= LineSet{(b | c | d) != ring_.all} << row;
      owed[kColumns] |= b & ~(a | c | d);
      owed[kSums] |= ring_.up(c & ~(a | b | d), row);
      owed[kDifferences] |= ring_.down(d & ~(a | b | c), row);
    }
    for (int family = 0; family < kFamilies; ++family) owed[family] &= ~held[family];
    return true;
  }

  // A family that is owed all the queens that are left has none for its other lines.
  bool narrow(Squares& open, const Families& held, int left, Families& owed) const {
    for (LineSet closed = 1; closed != 0;) {
      if (!find_owed(open, held, owed)) return false;
      Families barred{};
      for (int family = 0; family < kFamilies; ++family) {
        const int debt = std::popcount(owed[family]);
        if (debt > left) return false;
        if (debt == left) barred[family] = ring_.all ^ owed[family];
      }
      closed = 0;
      for (int row = 0; row < ring_.n; ++row) {
        const LineSet lost = open[row] & on_any(barred, row);
        open[row] ^= lost;
        closed |= lost;
      }
    }
    return true;
  }

  // The owed row with the fewest open squares, or else the lines of a square that is not dominated.
  std::optional<Choice> choose(const Squares& open, const Families& held, LineSet owed_rows) const {
    if (owed_rows != 0) {
      int best = std::countr_zero(owed_rows);
      for (LineSet rest = owed_rows; rest != 0; rest &= rest - 1) {
        const int row = std::countr_zero(rest);
        if (std::popcount(open[row]) < std::popcount(open[best])) best = row;
      }
      return Choice{{1U << best}, best};
    }
    for (int row = 0; row < ring_.n; ++row) {
      const LineSet free = ring_.all ^ on_any(held, row);
      if (free != 0) return Choice{with({}, row, free & -free), row};
    }
    return std::nullopt;
  }

  Ring ring_;
  const Poll& poll_;
};

}  // namespace

std::optional<Placement> seat(Ring ring, Grid grid, LineSet empty_differences, int k,
                              const Poll& poll) {
  Squares open{};
  for (int row = 0; row < ring.n; ++row) {
    if ((grid.rows >> row & 1) != 0) open[row] = grid.columns & ~ring.up(empty_differences, row);
  }
  Usher usher(ring, poll);
  if (!usher.seat(open, {}, k)) return std::nullopt;
  return usher.queens;
}

}  // namespace queens::torus
