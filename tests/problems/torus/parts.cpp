// Each part of the search on the torus against its definition, where its bounds are tight.
#include <algorithm>
#include <bit>
#include <numeric>
#include <random>
#include <set>

#include "problems/suite.hpp"
#include "queens/problems/torus/diagonals.hpp"
#include "queens/problems/torus/seating.hpp"

namespace queens::torus {
namespace {

const Poll kNever = [] {};

bool has(LineSet set, int line) { return (set >> line & 1) != 0; }

LineSet random_lines(int n, int size, std::mt19937& random) {
  LineSet set = 0;
  while (std::popcount(set) < size) set |= 1U << random() % n;
  return set;
}

LineSet mapped(LineSet set, int n, int times, int plus) {
  LineSet image = 0;
  for (int i = 0; i < n; ++i) image |= LineSet{has(set, i)} << (times * i + plus) % n;
  return image;
}

// The least image under the shifts and reflections.
LineSet bracelet(LineSet set, int n) {
  LineSet least = set;
  for (int plus = 0; plus < n; ++plus) {
    least = std::min({least, mapped(set, n, 1, plus), mapped(set, n, n - 1, plus)});
  }
  return least;
}

// For each size of the white army, the largest black one, from every labelling of the sums.
std::vector<int> naive_armies(int n, Grid grid) {
  std::vector<int> best(n * n + 1, -1);
  for (LineSet sums = 0; sums < 1U << n; ++sums) {
    std::vector<int> most = {0};
    for (int difference = 0; difference < n; ++difference) {
      std::array<int, 4> with_white_lines{};
      for (int r = 0; r < n; ++r) {
        const int c = (r + difference) % n;
        ++with_white_lines[has(grid.rows, r) + has(grid.columns, c) + has(sums, (r + c) % n)];
      }
      const auto [black, one, two, white] = with_white_lines;
      most.resize(most.size() + white, -n * n - 1);
      for (int w = static_cast<int>(most.size()) - 1; w >= 0; --w) {
        most[w] = std::max(most[w] + black, most[std::max(w - white, 0)]);
      }
    }
    for (std::size_t w = 0; w < most.size(); ++w) best[w] = std::max(best[w], most[w]);
  }
  return best;
}

bool is_valid(Instance instance, Arrangement arrangement) {
  instance.torus = true;
  for (Placement& placement : arrangement) std::ranges::sort(placement);
  return judge(instance, arrangement).has_value();
}

// Whether at most k more of the squares cover the rest of the board.
bool naive_cover(int n, const Placement& squares, std::array<LineSet, 4> held, int k) {
  const auto lines_of = [n](Square at) {
    return std::array{at.row, at.column, (at.row + at.column) % n, (n + at.row - at.column) % n};
  };
  for (int square = 0; square < n * n; ++square) {
    const std::array<int, 4> needy = lines_of({square / n, square % n});
    const auto covers = [&](const std::array<LineSet, 4>& lines) {
      return has(lines[0], needy[0]) || has(lines[1], needy[1]) || has(lines[2], needy[2]) ||
             has(lines[3], needy[3]);
    };
    if (covers(held)) continue;
    for (const Square queen : squares) {
      std::array more = held;
      for (int i = 0; i < 4; ++i) more[i] |= 1U << lines_of(queen)[i];
      if (k > 0 && covers(more) && naive_cover(n, squares, more, k - 1)) return true;
    }
    return false;
  }
  return true;
}

std::set<LineSet> naive_empty_differences(int n, Grid grid, int k) {
  std::vector<LineSet> sums_on(n);
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (has(grid.rows, r) && has(grid.columns, c)) sums_on[(n + c - r) % n] |= 1U << (r + c) % n;
    }
  }
  std::set<LineSet> all;
  const std::function<void(int, LineSet, LineSet)> extend = [&](int i, LineSet set, LineSet sums) {
    if (std::popcount(sums) > k || std::popcount(set) > n - k || i - std::popcount(set) > k) return;
    if (i == n) return void(all.insert(set));
    extend(i + 1, set, sums);
    extend(i + 1, set | 1U << i, sums | sums_on[i]);
  };
  extend(0, 0, 0);
  return all;
}

TEST_CASE("the grids of the torus have a member of every class") {
  for (int n = 1; n <= 13; ++n) {
    CAPTURE(n);
    const Ring ring(n);
    std::vector<LineSet> least;
    std::set<LineSet> bracelets;
    for (LineSet set = 0; set <= ring.all; ++set) {
      least.push_back(std::min(bracelet(set, n), bracelet(ring.all ^ set, n)));
      bracelets.insert(least.back());
    }
    std::set<std::pair<LineSet, LineSet>> reached;
    const Grids grids(ring, 0, n / 2, true, kNever);
    for (std::size_t unit = 0; unit < grids.units(); ++unit) {
      grids.visit(unit, [&](LineSet rows, std::span<const LineSet> column_sets) {
        for (const LineSet columns : column_sets) {
          REQUIRE(std::popcount(columns) <= std::popcount(rows));
          for (int u = 1; u <= n; ++u) {
            if (std::gcd(u, n) != 1) continue;
            reached.insert(
                std::minmax(least[mapped(rows, n, u, 0)], least[mapped(columns, n, u, 0)]));
          }
        }
      });
    }
    CHECK(reached.size() == bracelets.size() * (bracelets.size() + 1) / 2);
  }
}

TEST_CASE("the diagonals of a grid give exactly the armies that they can") {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const int n = 1 + round % 15;
    const auto lines = [&] { return static_cast<LineSet>(random()) & Ring(n).all; };
    const Grid grid = {lines(), lines()};
    CAPTURE(n);
    CAPTURE(grid.rows);
    CAPTURE(grid.columns);
    const std::vector<int> best = naive_armies(n, grid);
    Diagonals diagonals{Ring(n)};
    test::for_each_instruction_set([&] {
      for (int white = 0; white <= n * n; ++white) {
        CAPTURE(white);
        const int black = best[white];
        REQUIRE(!diagonals.share(grid, {white, black + 1}, 0, kNever));
        if (black < 0) break;
        const auto found = diagonals.share(grid, {white, black}, 0, kNever);
        REQUIRE(found);
        REQUIRE(is_valid({.problem = "peaceable", .n = n, .white = white, .black = black}, *found));
      }
    });
  }
}

TEST_CASE("the diagonals of a large torus give back planted armies") {
  for (const auto& [n, period] : {std::pair{30, 6}, {25, 5}, {32, 8}, {27, 9}, {28, 7}}) {
    // Armies that tile the board stay at peace.
    const Answer tile = solve({.problem = "peaceable", .n = period, .torus = true});
    Grid grid;
    for (const Square at : tile.witness->front()) {
      for (int by = 0; by < n; by += period) {
        grid.rows |= 1U << (at.row - 1 + by);
        grid.columns |= 1U << (at.column - 1 + by);
      }
    }
    const int k = static_cast<int>(*tile.value) * (n / period) * (n / period);
    const auto found = Diagonals(Ring(n)).share(grid, {k, k}, 0, kNever);
    REQUIRE(found);
    CHECK(is_valid({.problem = "peaceable", .n = n, .k = k}, *found));
  }
}

TEST_CASE("every set of empty differences is found once") {
  std::mt19937 random(2);
  std::size_t total = 0;
  for (int round = 0; round < 320; ++round) {
    const int n = 1 + round % 32;
    const int k = n < 20 ? n / 2 + round / 32 % 2 : n / 2;
    const Grid grid = {random_lines(n, n - k, random), random_lines(n, n - k - n / 20 * 3, random)};
    const std::set<LineSet> naive = naive_empty_differences(n, grid, k);
    total += naive.size();
    test::for_each_instruction_set([&] {
      std::multiset<LineSet> found;
      find_empty_differences(Ring(n), grid, k, [&](LineSet set) { found.insert(set); });
      REQUIRE(std::ranges::equal(found, naive));
    });
  }
  CHECK(total > 1000);
}

TEST_CASE("queens are seated on a grid exactly where they can be") {
  std::mt19937 random(3);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 1200; ++round) {
    const int n = 1 + round % 10;
    const int k = std::min(n, (n + 1) / 2 + round / 10 % 2);
    const Grid grid = {random_lines(n, k, random), random_lines(n, k, random)};
    const LineSet empty = random_lines(n, static_cast<int>(random() % (n - k + 1)), random);
    Placement squares;
    for (int square = 0; square < n * n; ++square) {
      const int r = square / n;
      const int c = square % n;
      if (has(grid.rows, r) && has(grid.columns, c) && !has(empty, (n + c - r) % n)) {
        squares.push_back({r, c});
      }
    }
    const auto queens = seat(Ring(n), grid, empty, k, kNever);
    REQUIRE(queens.has_value() == naive_cover(n, squares, {}, k));
    ++outcomes[queens ? 1 : 0];
    if (!queens) continue;
    const int size = static_cast<int>(queens->size());
    CHECK(size <= k);
    CHECK(is_valid({.problem = "domination", .n = n, .k = size}, {*queens}));
  }
  CHECK(std::ranges::min(outcomes) > 200);
}

}  // namespace
}  // namespace queens::torus
