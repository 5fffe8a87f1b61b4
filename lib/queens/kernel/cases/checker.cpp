#include "queens/kernel/cases/checker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "queens/kernel/finite/statement.hpp"
#include "queens/model/circuit.hpp"
#include "queens/model/judge.hpp"
#include "queens/model/wording.hpp"
#include "queens/text/error.hpp"
#include "queens/text/strings.hpp"

namespace queens::cases {
namespace {

constexpr std::int64_t kMostImagedSquares = 1 << 22;  // the group's order times the board's area

void reject_if(bool wrong, const std::string& reason) {
  if (wrong) throw InputError(reason);
}

std::string squares_of(const Arrangement& sets) {
  std::vector<std::string> texts;
  for (const Placement& set : sets) texts.push_back(to_string(set));
  return fmt::format("'{}'", fmt::join(texts, " | "));
}

const Argument& find_argument(const std::string& name, std::span<const Argument> table) {
  std::vector<std::string> names;
  for (const Argument& argument : table) {
    if (argument.name == name) return argument;
    names.emplace_back(argument.name);
  }
  throw InputError(unknown_name("argument", name, names));
}

std::string in_words(const Statement& statement, const Definition& problem, const Group& group) {
  const auto claim = statement.optimum ? finite::Claim::optimum : finite::Claim::none;
  std::string uncounted =
      finite::in_words({problem, claim, static_cast<int>(statement.optimum.value_or(0))});
  if (!statement.count) return uncounted;
  const std::size_t classes = statement.placements.size();
  const std::string total = fmt::format("is {}, in {} {} under {}.", *statement.count, classes,
                                        classes == 1 ? "class" : "classes", group.name());
  if (statement.optimum) return uncounted + " The number of optimal arrangements " + total;
  return fmt::format("{}, the number of arrangements of {} {}", setting_in_words(problem),
                     arrangement_in_words(problem), total);
}

}  // namespace

Checker::Checker(const Statement& statement, std::span<const Argument> table)
    : problem_(define(statement.instance)) {
  const Shape shape = problem_.shape();
  reject_if(
      std::max<std::int64_t>({shape.area(), shape.rows, shape.columns}) > finite::kMostSquares,
      fmt::format("too large to certify: at most {} squares", finite::kMostSquares));
  group_ = symmetries_of(problem_);
  judge_placements(statement);
  if (statement.count) list_classes(statement);
  words_ = in_words(statement, problem_, group_);
  ask(find_argument(statement.argument, table), statement);
}

void Checker::judge_placements(const Statement& statement) const {
  const bool has_optimum = problem_.sense != Sense::none;
  reject_if(statement.optimum && !has_optimum, "this instance has no optimum");
  reject_if(statement.count && has_optimum && !statement.optimum,
            "a count of the optimal arrangements must state the optimum");
  reject_if(statement.count == 0, "a count of 0 is claimed as 'none'");
  reject_if(!statement.count && statement.placements.size() != (statement.optimum ? 1 : 0),
            "an optimum has one placement, and 'none' has none");
  for (const Arrangement& placement : statement.placements) {
    const std::optional<Value> value = judge(problem_, placement);
    if (!value) {
      throw Misstated(squares_of(placement) + " is not an arrangement of this instance");
    }
    if (has_optimum && value != statement.optimum) {
      throw Misstated(fmt::format("{} has the value {}, which is not the claimed optimum",
                                  squares_of(placement), *value));
    }
  }
}

// Lemma: Orbits.
void Checker::list_classes(const Statement& statement) {
  reject_if(group_.order() * problem_.shape().area() > kMostImagedSquares,
            "too large to certify: the classes have too many members");
  std::int64_t members = 0;
  for (const Arrangement& placement : statement.placements) {
    std::vector<Arrangement> orbit = group_.orbit(placement);
    members += std::ssize(orbit);
    classes_.push_back(std::move(orbit.front()));
  }
  std::sort(classes_.begin(), classes_.end());
  if (const auto twice = std::adjacent_find(classes_.begin(), classes_.end());
      twice != classes_.end()) {
    throw Misstated(fmt::format("the class of {} is listed twice", squares_of(*twice)));
  }
  if (members == statement.count) return;
  throw Misstated(
      fmt::format("the listed classes have {} members, which is not the count", members));
}

// Lemma: Threshold. No value is below 0 or above the area.
void Checker::ask(const Argument& argument, const Statement& statement) {
  reject_if(!argument.applies(problem_),
            fmt::format("the argument '{}' does not apply to this instance", argument.name));
  const Value area = problem_.shape().area();
  const Value better = problem_.sense == Sense::fewest ? -1 : 1;
  Value threshold = problem_.sense == Sense::fewest ? area : 0;
  if (statement.optimum) threshold = *statement.optimum + (statement.count ? 0 : better);
  std::size_t total = 0;
  for (; threshold >= 0 && threshold <= area; threshold += better) {
    const Question question{problem_, threshold, group_, classes_};
    Cases cases = argument.split(question);
    reject_if(cases.count > kMostCases - total,
              fmt::format("too large to certify: past the limit of {} cases", kMostCases));
    parts_.push_back({question, total, std::move(cases)});
    total += parts_.back().cases.count;
    if (!argument.value_by_value || problem_.sense == Sense::none) break;
  }
  passed_ = std::vector<std::atomic<bool>>(total);
}

const Checker::Part& Checker::part_of(std::size_t number) const {
  for (const Part& part : parts_) {
    if (number < part.first + part.cases.count) return part;
  }
  throw InputError(fmt::format("there is no case {}; the statement has {}", number, cases()));
}

void Checker::require_listed(const Arrangement& found) const {
  if (!classes_.empty() &&
      std::binary_search(classes_.begin(), classes_.end(), group_.orbit(found).front())) {
    return;
  }
  throw InputError(fmt::format("it holds {}, which the claim leaves out", squares_of(found)));
}

void Checker::check(std::size_t number, std::string_view proof, const std::function<void()>& poll) {
  const Part& part = part_of(number);
  const auto report = [this](const Arrangement& found) { require_listed(found); };
  try {
    part.cases.check({number - part.first, proof, report, poll});
  } catch (const TooLarge&) {
    throw;
  } catch (const InputError& error) {
    throw InputError(fmt::format("case {}: {}", number, error.reason()));
  }
  passed_[number] = true;
}

std::string Checker::conclusion() const {
  require_every_case({passed_.begin(), passed_.end()});
  return words_;
}

void require_every_case(const std::vector<bool>& present) {
  constexpr std::size_t kMostNamed = 8;
  const std::size_t missing = std::count(present.begin(), present.end(), false);
  if (missing == 0) return;
  std::vector<std::size_t> named;
  for (std::size_t number = 0; number < present.size() && named.size() < kMostNamed; ++number) {
    if (!present[number]) named.push_back(number);
  }
  throw InputError(fmt::format("unfinished: it lacks {} of its {} cases: {}{}", missing,
                               present.size(), fmt::join(named, ", "),
                               missing > named.size() ? ", ..." : ""));
}

}  // namespace queens::cases
