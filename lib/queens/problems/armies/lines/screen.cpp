// Each lane holds one set of columns. The forecast is a split of the board on which each row is the
// mean of its half. The halves share out its excess, and each labelling of a half replaces the
// forecast of its rows with a split of their true weights. The excesses T of a top and B of a
// bottom then add up to that of a split of their grid, whose positive sum is at most theirs.
//
// A half's excess is its true split, plus some of the other half's forecast, less some of its own.
// So its positive sum, and its negative one, are at most about all the weights, and fit a word.
#include "queens/problems/armies/lines/screen.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "queens/problems/common/binomials.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "queens/problems/armies/lines/screen.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::armies::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using ScreenTag = hn::CappedTag<std::int16_t, kFlowLanes>;

class Screen {
 public:
  Screen(int n, const GridSize& size, Demand demand, std::span<const LineSet> columns)
      : n_(n),
        half_length_(static_cast<std::size_t>(2 * std::max(n, 1) - 1)),
        in_use_(~LaneSet{0} >> (kFlowLanes - columns.size())),
        forecast_(static_cast<std::size_t>(4 * n)),
        forecast_parts_(static_cast<std::size_t>(n * n)),
        top_{.is_top = true, .steps = n - n / 2},
        bottom_{.is_top = false, .steps = n / 2} {
    Prices prices;
    prices.set(0, usual_price_ratio(size.room, demand), size.room, demand);
    white_price_ = 2 * prices.half_white.lanes[0];
    black_price_ = 2 * prices.half_black.lanes[0];
    needed_ = prices.needed.lanes[0];
    for (int column = 0; column < n; ++column) {
      for (std::size_t lane = 0; lane < columns.size(); ++lane) {
        is_white_[column].lanes[lane] = static_cast<std::int16_t>(-(columns[lane] >> column & 1));
      }
    }
  }

  // The row sets with `above` white rows above the middle, `below` below it, and `middle` in it.
  // If the two numbers are equal, of each set and its mirror image one is skipped.
  void pair_halves(int above, LineSet middle, int below, const Poll& poll,
                   const ScreenVisitor& visit) {
    constexpr std::uint64_t kBottomsInCache = 256;
    const int height = n_ / 2;
    make_forecast(above, middle, below);
    share_forecast();
    const std::uint64_t all_bottoms = small_binomial(height, below);
    std::vector<Words> top(half_length_);
    for (std::uint64_t first = 0; first < all_bottoms; first += kBottomsInCache) {
      std::vector<LineSet> bottom_rows(std::min(kBottomsInCache, all_bottoms - first));
      std::vector<Words> positives(bottom_rows.size());
      bottoms_.resize(bottom_rows.size() * half_length_);
      for (std::size_t index = 0; index < bottom_rows.size(); ++index) {
        bottom_rows[index] = lines::set_of_rank(height, below, first + index) << (n_ - height);
        positives[index] = label(bottom_, bottom_rows[index], &bottoms_[index * half_length_]);
      }
      for (auto rank = above == below ? first : 0; rank < small_binomial(height, above); ++rank) {
        poll();
        const LineSet top_rows =
            lines::mirrored(lines::set_of_rank(height, above, rank) << (n_ - height), n_) | middle;
        const Words positive = label(top_, top_rows, top.data());
        for (std::size_t index = 0; index < bottom_rows.size(); ++index) {
          if (above == below && first + index > rank) break;
          if (reaching(&positive, &positives[index], 1) == 0) continue;
          const LaneSet lanes = reaching(top.data(), &bottoms_[index * half_length_], half_length_);
          if (lanes != 0) visit(top_rows | bottom_rows[index], lanes);
        }
      }
    }
  }

 private:
  using Vector = hn::Vec<ScreenTag>;
  using Excess = std::vector<Words>;  // of the 2n sums, then the 2n differences
  using Parts = std::array<Words, 2>;

  // Labelled row by row from the edge, so that like labellings share their first steps. Each step
  // writes only the lines that meet its row.
  struct Half {
    bool is_top = false;
    int steps = 0;
    std::vector<Excess> after;  // so many steps
    LineSet white_rows = 0;
    int steps_done = 0;
  };

  static Vector load(const Words& words, std::size_t lane) {
    return hn::Load(ScreenTag(), &words.lanes[lane]);
  }
  static void store(Vector value, Words& words, std::size_t lane) {
    hn::Store(value, ScreenTag(), &words.lanes[lane]);
  }
  static Vector all(int value) { return hn::Set(ScreenTag(), static_cast<std::int16_t>(value)); }

  // The two lines through a row's first square. Those through the next squares follow them.
  std::array<int, 2> first_lines(int row) const { return {row, 3 * n_ - 1 - row}; }
  int row_at(const Half& half, int step) const { return half.is_top ? step : n_ - 1 - step; }

  // Replaces the row's forecast with parts of these weights, for its white and its black columns,
  // that leave each square's two diagonals as even as they can. Sums may wrap on the way.
  HWY_INLINE void resplit(const Excess& before, Excess& after, int row, int white, int black,
                          bool is_forecast) {
    const auto [sums, differences] = first_lines(row);
    const Words* const from = before.data();
    Words* const to = after.data();
    Parts* const parts = &forecast_parts_[row * n_];
    for (std::size_t lane = 0; lane < kFlowLanes; lane += hn::Lanes(ScreenTag())) {
      for (int column = 0, n = n_; column < n; ++column) {
        const Vector most = hn::And(load(is_white_[column], lane), all(white));
        const Vector least = hn::AndNot(load(is_white_[column], lane), all(black));
        const Vector weight = hn::Or(most, least);
        const Vector sum = hn::Sub(load(from[sums + column], lane), load(parts[column][0], lane));
        const Vector other =
            hn::Sub(load(from[differences + column], lane), load(parts[column][1], lane));
        const Vector even = hn::ShiftRight<1>(hn::Add(hn::Sub(other, sum), weight));
        const Vector part = hn::Min(hn::Max(even, least), most);
        const Vector other_part = hn::Sub(weight, part);
        store(hn::Add(sum, part), to[sums + column], lane);
        store(hn::Add(other, other_part), to[differences + column], lane);
        if (!is_forecast) continue;
        store(part, parts[column][0], lane);
        store(other_part, parts[column][1], lane);
      }
    }
  }

  // Starts from the last forecast.
  void make_forecast(int above, LineSet middle, int below) {
    constexpr int kPasses = 3;
    for (int pass = 0; pass < kPasses; ++pass) {
      for (int row = 0; row < n_; ++row) {
        const bool is_middle = 2 * row + 1 == n_;
        const int rows = is_middle ? 1 : n_ / 2;
        const int white = is_middle ? std::popcount(middle) : row < n_ / 2 ? above : below;
        resplit(forecast_, forecast_, row, white_price_ * white / rows,
                black_price_ * (rows - white) / rows, true);
      }
    }
  }

  // Of each line's excess, a half starts with as large a part as it has of its squares.
  void share_forecast() {
    Excess top = forecast_;
    Excess bottom = forecast_;
    for (int line = 0; line < 4 * n_; ++line) {
      const int last_row = line < 2 * n_ ? line : 4 * n_ - 2 - line;  // if the board went on
      const int first_row = std::max(last_row - n_ + 1, 0);
      const int squares = std::max(std::min(last_row + 1, n_) - first_row, 1);
      const int in_top = std::clamp(top_.steps - first_row, 0, squares);
      const float share = static_cast<float>(in_top) / static_cast<float>(squares);
      for (int lane = 0; lane < kFlowLanes; ++lane) {
        const std::int16_t excess = forecast_[line].lanes[lane];
        top[line].lanes[lane] = static_cast<std::int16_t>(share * static_cast<float>(excess));
        bottom[line].lanes[lane] = static_cast<std::int16_t>(excess - top[line].lanes[lane]);
      }
    }
    top_.after.assign(top_.steps + 1, top);
    bottom_.after.assign(bottom_.steps + 1, bottom);
    top_.steps_done = bottom_.steps_done = 0;
  }

  // Gives the half's positive sum. As max(T + B, 0) = max(T, -B) + B, it writes T for each shared
  // line of a top, and -B for a bottom. Before those comes the rest of its part of a pair's sum.
  Words label(Half& half, LineSet white_rows, Words* written) {
    for (int step = 0; step < half.steps; ++step) {
      const int row = row_at(half, step);
      if (step < half.steps_done && ((white_rows ^ half.white_rows) >> row & 1) == 0) continue;
      const bool white = (white_rows >> row & 1) != 0;
      resplit(half.after[step], half.after[step + 1], row, white ? white_price_ : 0,
              white ? 0 : black_price_, false);
      half.steps_done = step + 1;
    }
    half.white_rows = white_rows;
    Words positive;
    for (std::size_t lane = 0; lane < kFlowLanes; lane += hn::Lanes(ScreenTag())) {
      const Vector zero = all(0);
      Vector rest = zero;
      for (int step = 0; step < half.steps; ++step) {
        const auto [sums, differences] = first_lines(row_at(half, step));
        for (const int ended :
             {half.is_top ? sums : differences, (half.is_top ? differences : sums) + n_ - 1}) {
          rest = hn::Add(rest, hn::Max(load(half.after[step + 1][ended], lane), zero));
        }
      }
      Vector sum = rest;
      Words* shared = written + 1;
      const auto [sums, differences] = first_lines(top_.steps);
      for (const int first : {sums, differences + 1}) {
        for (const Words& line : std::span(half.after.back()).subspan(first, half_length_ / 2)) {
          const Vector excess = load(line, lane);
          sum = hn::Add(sum, hn::Max(excess, zero));
          if (!half.is_top) rest = hn::Add(rest, excess);
          store(half.is_top ? excess : hn::Neg(excess), *shared++, lane);
        }
      }
      store(rest, written[0], lane);
      store(sum, positive, lane);
    }
    return positive;
  }

  // The lanes where the first words and the greater of each later pair add up to what is needed.
  HWY_INLINE LaneSet reaching(const Words* top, const Words* bottom, std::size_t length) const {
    LaneSet reached = 0;
    for (std::size_t lane = 0; lane < kFlowLanes; lane += hn::Lanes(ScreenTag())) {
      Vector odd = load(top[0], lane);
      Vector even = load(bottom[0], lane);
      for (std::size_t place = 1; place < length; place += 2) {
        odd = hn::Add(odd, hn::Max(load(top[place], lane), load(bottom[place], lane)));
        even = hn::Add(even, hn::Max(load(top[place + 1], lane), load(bottom[place + 1], lane)));
      }
      const Vector sum = length == 1 ? hn::SaturatedAdd(odd, even) : hn::Add(odd, even);
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(ScreenTag(), hn::Not(hn::Lt(sum, all(needed_))), bits.data());
      reached |= static_cast<LaneSet>(std::bit_cast<std::uint64_t>(bits) << lane);
    }
    return reached & in_use_;
  }

  std::array<Words, kLargestBoard> is_white_;  // all ones where the column is white
  int n_;
  std::size_t half_length_;
  int white_price_ = 0;  // p
  int black_price_ = 0;  // -q
  int needed_ = 0;
  LaneSet in_use_;
  Excess forecast_;
  std::vector<Parts> forecast_parts_;  // for each square
  Half top_;
  Half bottom_;
  std::vector<Words> bottoms_;
};

void screen(int n, const GridSize& size, Demand demand, std::span<const LineSet> columns,
            const Poll& poll, const ScreenVisitor& visit) {
  Screen screen(n, size, demand, columns);
  for (int middle = 0; middle <= n % 2; ++middle) {
    for (int below = 0, above = size.rows - middle; below <= above; ++below, --above) {
      if (above <= n / 2) screen.pair_halves(above, middle << n / 2, below, poll, visit);
    }
  }
}

}  // namespace queens::armies::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::armies {

HWY_EXPORT(screen);

void screen_grids(int n, const GridSize& size, Demand demand, std::span<const LineSet> columns,
                  const Poll& poll, const ScreenVisitor& visit) {
  HWY_DYNAMIC_DISPATCH(screen)(n, size, demand, columns, poll, visit);
}

}  // namespace queens::armies
#endif
