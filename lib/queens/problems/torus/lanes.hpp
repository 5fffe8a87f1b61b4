// The two inner loops on the torus, in vector lanes.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "queens/problems/torus/grids.hpp"

namespace queens::torus {

using Labelling = std::uint16_t;  // of half the sums: those that are white
using Worth = std::int16_t;

// Lists of labellings and of worths have room for a whole number of these.
inline constexpr std::size_t kLabellingsAtOnce = 32;

// The sums of one half at which a difference meets the white grid, and the black. On an even torus
// it meets a sum twice, and so has two of these.
struct Meeting {
  Labelling white = 0;
  Labelling black = 0;
};

struct Prices {
  int white = 0;
  int black = 0;
};

struct Market {
  std::span<const Meeting> meetings;
  bool meets_twice = false;
  Prices prices;
  const Worth* bonuses = nullptr;  // for each difference, if it is white
};

// The worth of each labelling, when every difference takes the colour that pays more. Returns the
// largest of them, and of the labellings that fill the last vector.
int appraise(const Market& market, std::span<const Labelling> labellings, Worth* worths);

// Calls `found` with each set of n - k differences on which the crossings of a grid have at most k
// sums in all.
void find_empty_differences(Ring ring, Grid grid, int k, const std::function<void(LineSet)>& found);

}  // namespace queens::torus
