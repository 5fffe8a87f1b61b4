#include "queens/kernel/cases/domination/grids.hpp"

#include <algorithm>
#include <memory>

#include "queens/kernel/cases/domination/covers.hpp"
#include "queens/model/judge.hpp"
#include "queens/text/error.hpp"

namespace queens::cases::domination {
namespace {

Lines frame(const Box& box, int family) { return only(0) | only(box.last[family]); }

// Whether the undecided lines of a family show that no set of queens completes the box.
bool is_refuted(const Task& task, const Box& box, int family, Matching& matching) {
  // Lemma: Empty lines. At most so many of the undecided lines are occupied.
  const int side = family == kRows ? task.board.rows : task.board.columns;
  const int filled =
      size(box.undecided[family]) - std::max(side - task.k - size(box.empty[family]), 0);
  if (filled < 0) return true;

  // Lemma: Lent points.
  std::array<Lines, 2> lent = {frame(box, kRows), frame(box, kColumns)};
  lent[family] = box.undecided[family];
  Points points;
  points.add_crossings(box.empty[kRows], box.empty[kColumns], box.last[kColumns]);
  points.add_crossings(lent[kRows], lent[kColumns], box.last[kColumns]);
  const auto [even, odd] = matching.choose_among(points);
  const bool ends_differ = box.last[1 - family] % 2 == 1;  // in colour
  const int queens = ends_differ ? queens_for(even - filled) + queens_for(odd - filled)
                                 : queens_for(even) + queens_for(odd) - filled;

  // Lemma: Corners.
  const int outside =
      task.board.rows + task.board.columns - box.last[kRows] - box.last[kColumns] - 2;
  return queens > task.k || even + odd - 2 * filled > 2 * task.k - std::max(outside - task.k, 0);
}

// Lemma: Boxes. The decided lines of a case are symmetric, so each image of a case is a case.
bool is_least_image(const Task& task, const Box& box) {
  const bool is_square =
      task.board.rows == task.board.columns && box.last[kRows] == box.last[kColumns];
  for (const Lines rows : {box.empty[kRows], mirrored(box.empty[kRows], box.last[kRows])}) {
    for (const Lines columns :
         {box.empty[kColumns], mirrored(box.empty[kColumns], box.last[kColumns])}) {
      if (std::array{rows, columns} < box.empty) return false;
      if (is_square && std::array{columns, rows} < box.empty) return false;
    }
  }
  return true;
}

// Any symmetric set would be as sound.
Lines leading_lines(int last) {
  const Lines lines = (only(1) | only(last / 3)) & below(last);
  return lines | mirrored(lines, last);
}

Box decided(Box box, int family, int line, bool empty) {
  box.undecided[family] &= ~only(line);
  if (empty) box.empty[family] |= only(line);
  return box;
}

void add_cases(const Task& task, const Box& box, std::vector<Box>& cases) {
  for (const int family : {kRows, kColumns}) {
    const Lines leading = box.undecided[family] & leading_lines(box.last[family]);
    if (leading == 0) continue;
    add_cases(task, decided(box, family, first(leading), true), cases);
    add_cases(task, decided(box, family, first(leading), false), cases);
    return;
  }
  if (is_least_image(task, box)) cases.push_back(box);
}

// A byte is 128 e + 64 f + l. If l > 0 it decides line l of family f: a tree follows in which the
// line is empty if e = 1 and occupied if not, and then a tree for the opposite. If l = 0 it is a
// leaf: a whole grid if e = 1, and otherwise refuted by family f.
class Tree {
 public:
  Tree(const Task& task, const Case& one) : task_(task), case_(one) {}

  void check(const Box& box) {
    check_node(box);
    if (next_ != case_.proof.size()) throw InputError("the proof goes on after its tree");
  }

 private:
  void check_node(const Box& box) {
    case_.poll();
    if (next_ == case_.proof.size()) throw InputError("the proof ends inside its tree");
    const int byte = static_cast<unsigned char>(case_.proof[next_++]);
    const bool empty = byte >= 128;
    const int family = byte / 64 % 2;
    const int line = byte % 64;
    if (line > 0) {
      if (!has(box.undecided[family], line)) throw InputError("the tree decides no undecided line");
      check_node(decided(box, family, line, empty));
      check_node(decided(box, family, line, !empty));
    } else if (empty) {
      if (box.undecided != std::array<Lines, 2>{}) throw InputError("a grid has undecided lines");
      report_sets(task_, box, matchings_[kRows], case_);
    } else if (!is_refuted(task_, box, family, matchings_[family])) {
      throw InputError("a leaf's matching is too small to refute it");
    }
  }

  const Task& task_;
  const Case& case_;
  std::size_t next_ = 0;
  std::array<Matching, 2> matchings_;
};

// Lemma: Sifting.
Case sifted(const Definition& problem, const Case& one) {
  if (problem.asks_only({Requirement::dominating, Requirement::independent})) return one;
  const auto report = [&problem, &one](Arrangement found) {
    std::sort(found[0].begin(), found[0].end());
    if (judge(problem, found)) one.report(found);
  };
  return {one.number, one.proof, report, one.poll};
}

}  // namespace

Task task_of(const Question& question) {
  const Definition& problem = question.problem;
  const Value k = problem.k ? *problem.k : question.threshold;
  if (k >= std::min(problem.shape().rows, problem.n())) {
    throw InputError(
        "the argument 'domination' rules out only sets with fewer queens than either side has "
        "lines");
  }
  return {problem.shape(), static_cast<int>(k), problem.independent()};
}

// Lemma: Boxes.
std::vector<Box> cases_of(const Task& task) {
  const auto [rows, columns] = task.board;
  std::vector<Box> cases;
  for (int width = columns; width >= columns - task.k; --width) {
    for (int height = rows == columns ? width : rows; height >= rows - task.k; --height) {
      Box box = {.last = {height - 1, width - 1}};
      box.empty = {frame(box, kRows), frame(box, kColumns)};
      box.undecided = {below(height) & ~box.empty[kRows], below(width) & ~box.empty[kColumns]};
      Matching matching;
      if (is_refuted(task, box, kRows, matching) || is_refuted(task, box, kColumns, matching))
        continue;
      add_cases(task, box, cases);
    }
  }
  return cases;
}

// Soundness needs only sides up to the longest, and k below both, which task_of enforces. The other
// tests of the sides choose boards whose fewest queens are that few.
bool applies(const Definition& problem) {
  using enum Requirement;
  const int shorter = std::min(problem.shape().rows, problem.n());
  const int longer = std::max(problem.shape().rows, problem.n());
  return problem.has_bare_queens_board() && !problem.board.sight && problem.parts == Parts::one &&
         (problem.asks(dominating) || problem.asks(total)) &&
         (problem.asks_only({dominating, independent}) ||
          problem.asks_only({dominating, total, connected})) &&
         problem.objective == Objective::size && problem.group == GroupKind::symmetries &&
         problem.sense == (problem.k ? Sense::none : Sense::fewest) && !problem.solutions &&
         problem.k.value_or(0) < shorter && shorter >= 4 && 2 * longer <= 3 * shorter &&
         longer <= kLongestSide;
}

Cases split(const Question& question) {
  const Task task = task_of(question);
  const auto boxes = std::make_shared<const std::vector<Box>>(cases_of(task));
  return {boxes->size(), [task, boxes, &problem = question.problem](const Case& one) {
            Tree(task, sifted(problem, one)).check(boxes->at(one.number));
          }};
}

}  // namespace queens::cases::domination
