// The line search. Every grid of white rows and columns, up to symmetry, meets ever dearer bounds:
// its size, the screen, and the sieve.
#include <algorithm>
#include <bit>
#include <utility>

#include "queens/problems/armies/lines/screen.hpp"
#include "queens/problems/armies/lines/sieve.hpp"

namespace queens::armies {
namespace {

// A unit is a run of upright column sets of one size, with every upright row set.
class Units {
 public:
  Units(int n, std::vector<GridSize> sizes) : n_(n), sizes_(std::move(sizes)) {
    std::uint64_t all_sets = 0;
    for (const GridSize& size : sizes_) all_sets += column_sets(size);
    length_ = kShortestRun * (1 + all_sets / (kShortestRun * kWantedUnits));
    for (const GridSize& size : sizes_) {
      starts_.push_back(starts_.back() + (column_sets(size) + length_ - 1) / length_);
    }
  }

  std::size_t count() const { return starts_.back(); }

  void run(std::size_t unit, Sieve& sieve, Findings& findings) const {
    const auto index = std::ranges::upper_bound(starts_, unit) - starts_.begin() - 1;
    const GridSize& size = sizes_[index];
    const std::uint64_t first = (unit - starts_[index]) * length_;
    const std::uint64_t end = std::min(first + length_, column_sets(size));
    sieve.begin(size, findings);
    std::vector<LineSet> columns;
    const ScreenVisitor offer = [&](LineSet rows, LaneSet lanes) {
      for (; lanes != 0; lanes &= lanes - 1) sieve.offer({rows, columns[std::countr_zero(lanes)]});
    };
    for (std::uint64_t rank = first; rank < end && sieve.demand().fits(size.room);) {
      columns.clear();
      while (columns.size() < kFlowLanes && rank < end) {
        columns.push_back(lines::upright_set(n_, size.columns, rank++));
      }
      screen_grids(
          n_, size, sieve.demand(), columns, [&] { findings.poll(); }, offer);
    }
    sieve.finish();
  }

 private:
  static constexpr std::uint64_t kShortestRun = 2 * std::uint64_t{kFlowLanes};
  static constexpr std::uint64_t kWantedUnits = 1 << 18;

  std::uint64_t column_sets(const GridSize& size) const {
    return lines::count_upright_sets(n_, size.columns);
  }

  int n_;
  std::vector<GridSize> sizes_;
  std::uint64_t length_ = 0;
  std::vector<std::size_t> starts_ = {0};  // the first unit of each size
};

// The greatest value for which some grid has room.
Value limit_by_size(const Task& task) {
  Value limit = 0;
  for (const GridSize& size : grid_sizes(task, 0)) {
    while (sieve_demand(task, limit + 1).fits(size.room)) ++limit;
  }
  return limit;
}

}  // namespace

Plan plan_lines(const Job& job, const Stop& stop) {
  const Task task(job.problem);
  const std::optional<Scored> incumbent = guess(job, stop);
  const Units units(task.n, grid_sizes(task, incumbent ? incumbent->value : 0));
  const auto make_runner = [&job, units]() -> UnitRunner {
    return [units, sieve = Sieve(job)](std::size_t unit, Findings& findings) mutable {
      units.run(unit, sieve, findings);
    };
  };
  Plan plan = plan_from(
      incumbent, {.name = "grids", .units = units.count(), .make_runner = make_runner}, stop);
  if (task.kind != Kind::given_armies) plan.limit = limit_by_size(task);
  return plan;
}

}  // namespace queens::armies
