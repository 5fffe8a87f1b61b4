// The parts of the line search, on boards where no whole search is quick.
#include <algorithm>
#include <bit>
#include <random>
#include <set>

#include "problems/suite.hpp"
#include "queens/problems/armies/lines/flow.hpp"
#include "queens/problems/armies/lines/screen.hpp"

namespace queens::armies {
namespace {

// The row sets, up to the mirror, that pass the screen with these columns.
std::multiset<LineSet> screened(int n, int rows, LineSet columns, Demand demand) {
  const int width = std::popcount(columns);
  const GridSize size{rows, width, {rows * width, (n - rows) * (n - width)}};
  std::multiset<LineSet> passed;
  screen_grids(
      n, size, demand, {&columns, 1}, [] {},
      [&](LineSet set, LaneSet lanes) {
        REQUIRE(lanes == 1);
        passed.insert(std::min(set, lines::mirrored(set, n)));
      });
  return passed;
}

std::multiset<LineSet> upright_sets(int n, int size) {
  std::multiset<LineSet> sets;
  for (std::uint64_t rank = 0; rank < lines::count_upright_sets(n, size); ++rank) {
    const LineSet set = lines::upright_set(n, size, rank);
    sets.insert(std::min(set, lines::mirrored(set, n)));
  }
  return sets;
}

TEST_CASE("rows and columns are listed once up to the mirror") {
  for (int n = 0; n <= 11; ++n) {
    std::vector<std::multiset<LineSet>> by_size(n + 1);
    for (LineSet set = 0; set < 1U << n; ++set) {
      if (set <= lines::mirrored(set, n)) by_size[std::popcount(set)].insert(set);
    }
    for (int size = 0; size <= n; ++size) {
      CHECK(upright_sets(n, size) == by_size[size]);
      CHECK(screened(n, size, 0, {}) == by_size[size]);
    }
  }
  // Here the bottom halves come in several blocks.
  CHECK((screened(22, 8, 0, {}) == upright_sets(22, 8)));
  CHECK((screened(23, 11, 0, {}) == upright_sets(23, 11)));
}

// Queens packed near the corners come close to the bounds.
TEST_CASE("the bounds allow queens that exist") {
  std::mt19937 random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const int n = kLargestBoard - trial % 20;
    CAPTURE(trial);
    std::set<Square> chosen;
    const auto near_edge = [&] {
      const int inward = static_cast<int>(random() % (2 + trial % 3));
      return trial % 3 == 0 && random() % 2 == 0 ? n - inward : 1 + inward;
    };
    for (int queen = 0; queen <= trial % 29; ++queen) chosen.insert({near_edge(), near_edge()});
    const Placement queens(chosen.begin(), chosen.end());
    const Demand demand{static_cast<int>(queens.size()),
                        static_cast<int>(unattacked_squares({n, n}, queens).size())};
    Grid grid;
    for (const Square queen : queens) {
      grid.rows |= 1U << (queen.row - 1);
      grid.columns |= 1U << (queen.column - 1);
    }
    if (std::popcount(grid.rows) < std::popcount(grid.columns)) grid = image(grid, kTranspose, n);
    const int rows = std::popcount(grid.rows);
    const int columns = std::popcount(grid.columns);
    CHECK(screened(n, rows, grid.columns, demand)
              .contains(std::min(grid.rows, lines::mirrored(grid.rows, n))));

    Prices prices;
    for (int lane = 0; lane < kFlowLanes; ++lane) {
      prices.set(lane, 0.1 * (1 + lane * lane), {rows * columns, (n - rows) * (n - columns)},
                 demand);
    }
    Flows flows(n);
    flows.load(std::vector(kFlowLanes, grid), prices);
    for (int pass = 0; pass < 6; ++pass) CHECK(flows.even_out() == ~LaneSet{0});
  }
}

}  // namespace
}  // namespace queens::armies
