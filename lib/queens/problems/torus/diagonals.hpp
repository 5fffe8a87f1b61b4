// Shares the diagonals of the torus between two armies, once the rows and columns are shared.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "queens/board/square.hpp"
#include "queens/problems/torus/lanes.hpp"

namespace queens::torus {

struct Armies {
  int white = 0;
  int black = 0;
};

class Diagonals {
 public:
  explicit Diagonals(Ring ring);

  // Armies of the wanted sizes, the white on the crossings of the grid and the black on those of
  // its complement. It need find none that gives either colour fewer than `fewest_sums` sums.
  std::optional<Arrangement> share(Grid white, Armies wanted, int fewest_sums, const Poll& poll);

 private:
  using Worths = std::array<Worth, kMostLines>;
  using Labellings = std::array<Labelling, 2>;

  // Half of the sums. On an even torus, those of one parity, which meet the differences of that
  // parity alone.
  struct Half {
    int sums = 0;
    std::vector<std::vector<Labelling>> labellings;  // by their number of white sums
    std::vector<Meeting> meetings;
    Worths white{};  // how many crossings each meeting has
    Worths black{};
    Armies crossings;
    Worths bonuses{};
    std::vector<Worth> worths;
    std::vector<Labelling> hopeful;
  };

  void lay_out(Grid white);
  std::optional<Arrangement> share_sums(std::array<int, 2> white_sums, const Poll& poll);
  Prices prices_for(std::array<int, 2> white_sums) const;
  void balance(std::array<int, 2> white_sums, Prices prices);
  int appraise(Half& half, Prices prices, const std::vector<Labelling>& labellings) const;
  std::optional<Arrangement> join(Prices prices, int needed, const Poll& poll);
  std::optional<Arrangement> share_differences(Labellings labellings) const;

  Ring ring_;
  bool is_even_;
  std::array<Half, 2> halves_;
  std::array<LineSet, kMostLines> white_{};  // the crossings on each difference
  std::array<LineSet, kMostLines> black_{};
  Armies wanted_;
};

}  // namespace queens::torus
