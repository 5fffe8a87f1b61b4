#include "queens/problems/covers/system.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "queens/problems/common/numbered_board.hpp"
#include "queens/search/plan.hpp"

namespace queens::covers {
namespace {

// Unless classes or a list are wanted, the shifts of a torus may be used whatever the job's group.
std::vector<Motion> usable_motions(const Job& job) {
  if (job.classes || job.goal == Goal::list || job.problem.board.wrap == Wrap::none) {
    return job.group.motions();
  }
  Definition shifting = job.problem;
  shifting.group = GroupKind::shifts;
  return symmetries_of(shifting).motions();
}

void make_set(Numbers& numbers) {
  std::erase(numbers, -1);
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

// Gives the squares and lines their numbers and images. The image of a line is a line too.
void add_choices(System& system, const std::vector<Numbers>& lines, const Job& job,
                 const Poll& poll) {
  const Shape shape = job.problem.shape();
  const auto place = [&](Square at) { return (at.row - 1) * shape.columns + at.column - 1; };
  Numbers numbers(shape.area());
  for (int square = 0; square < system.squares(); ++square) {
    numbers[place(system.placement[square])] = square;
    system.sets.push_back({square});
  }
  std::map<Numbers, int> known;
  const auto number_of = [&](Numbers line) {
    std::ranges::sort(line);
    const auto [entry, is_new] = known.try_emplace(line, static_cast<int>(system.sets.size()));
    if (is_new) system.sets.push_back(std::move(line));
    return entry->second;
  };
  for (const Numbers& line : lines) number_of(line);
  std::vector<Motion> motions = usable_motions(job);
  system.scales = Scales(job.problem, system.placement, motions);
  system.order = static_cast<int>(motions.size());
  for (; system.choices < std::ssize(system.sets); ++system.choices) {
    poll();
    for (int member = 0; member < system.order; ++member) {
      int moved = 0;
      if (system.choices < system.squares()) {
        moved = numbers[place(image(system.placement[system.choices], motions[member], shape))];
      } else {
        Numbers line = system.sets[system.choices];
        for (int& square : line) square = system.image(square, member);
        moved = number_of(std::move(line));
      }
      system.images.push_back(static_cast<std::int16_t>(moved));
    }
  }
}

}  // namespace

System::System(const Job& job, const Poll& poll) {
  const Definition& problem = job.problem;
  const NumberedBoard board(problem);
  Numbers open(board.size(), -1);
  for (int square = 0; square < board.size(); ++square) {
    if (!board.takes_piece[square]) continue;
    open[square] = squares();
    placement.push_back(board.squares[square]);
  }
  const auto open_among = [&](Numbers numbers) {
    for (int& number : numbers) number = open[number];
    make_set(numbers);
    return numbers;
  };
  given = open_among(board.given);

  std::vector<Numbers> lines;
  for (const std::vector<Numbers>& family : board.lines) {
    for (const Numbers& line : family) lines.push_back(open_among(line));
  }
  std::erase_if(lines, [](const Numbers& line) { return line.size() < 2; });
  add_choices(*this, lines, job, poll);

  // Every move can be made backwards, so a square's targets are its attackers.
  rivals.resize(squares());
  for (int square = 0; square < board.size(); ++square) {
    Numbers coverers = board.neighbours[square];
    if (problem.independent() && open[square] >= 0) rivals[open[square]] = open_among(coverers);
    if (!problem.asks(Requirement::total)) coverers.push_back(square);
    sets.push_back(open_among(std::move(coverers)));
  }

  words = static_cast<int>(sets.size() + kWordBits - 1) / kWordBits;
  incidence.resize(std::size_t(words) * squares());
  lines_through.resize(squares());
  for (int set = squares(); set < std::ssize(sets); ++set) {
    for (const int square : sets[set]) {
      incidence[std::size_t(square) * words + set / kWordBits] |= Word{1} << set % kWordBits;
      if (set < choices) lines_through[square].push_back(set);
    }
  }
}

int System::images_if_first(const Numbers& pieces) const {
  std::pair<int, Numbers> first, moved;
  int keeping = 0;
  for (int member = 0; member < order; ++member) {
    moved.first = 0;
    moved.second.clear();
    for (const int piece : pieces) {
      moved.second.push_back(image(piece, member));
      moved.first += scales.weights[moved.second.back()];
    }
    if (member > 0 && moved.first > first.first) continue;
    std::ranges::sort(moved.second);
    if (member == 0 || moved < first) {
      if (member >= scales.level_motions) return 0;
      first = moved;
      keeping = 0;
    }
    keeping += moved == first ? 1 : 0;
  }
  return order / keeping;
}

}  // namespace queens::covers
