#include "queens/problems/method.hpp"

#include <algorithm>
#include <utility>

#include "queens/problems/colours/colours.hpp"
#include "queens/problems/counts/counts.hpp"
#include "queens/problems/territories/territories.hpp"

namespace queens {

MethodFamily cover_methods();
MethodFamily frontier_methods();
MethodFamily full_line_methods();
MethodFamily greedy_methods();
MethodFamily optima_methods();
MethodFamily polya_methods();
MethodFamily sifting_methods();
MethodFamily torus_methods();

const std::vector<MethodFamily>& method_families() {
  static const std::vector<MethodFamily> table = {
      // The specialists.
      polya_methods(), nqueens_methods(), noncollinear_methods(), superposition_methods(),
      domination_methods(), min_coverage_methods(), max_coverage_methods(), peaceable_methods(),
      nonattacking_methods(),
      // The general engines.
      torus_methods(), territory_methods(), colouring_methods(), frontier_methods(),
      counting_methods(), optima_methods(), cover_methods(), sifting_methods(), full_line_methods(),
      greedy_methods(), plain_methods()};
  return table;
}

std::vector<std::string> method_names() {
  std::vector<std::string> names;
  for (const MethodFamily& family : method_families()) {
    for (const Method& method : family.methods) {
      if (std::ranges::count(names, method.name) == 0) names.push_back(method.name);
    }
  }
  return names;
}

std::vector<const Method*> methods_for(const Job& job) {
  std::vector<std::pair<double, const Method*>> costs;
  for (const MethodFamily& family : method_families()) {
    if (!family.serves(job)) continue;
    for (const Method& method : family.methods) {
      if (method.applies != nullptr && !method.applies(job)) continue;
      costs.emplace_back(method.seconds == nullptr ? -1 : method.seconds(job), &method);
    }
  }
  std::ranges::stable_sort(costs, {}, [](const auto& cost) { return cost.first; });
  std::vector<const Method*> methods;
  methods.reserve(costs.size());
  // A family may rank a general method among its own, which must not then check itself.
  for (const auto& cost : costs) {
    const Method* const method = cost.second;
    if (std::ranges::count(methods, method->name, &Method::name) == 0) methods.push_back(method);
  }
  return methods;
}

void check_limits(const Job& job, const Method& method) {
  for (const MethodFamily& family : method_families()) {
    const auto is_it = [&](const Method& member) { return &member == &method; };
    if (family.check_limits != nullptr && std::ranges::any_of(family.methods, is_it)) {
      family.check_limits(job);
    }
  }
  if (method.check_limits != nullptr) method.check_limits(job);
}

bool is_classical(const Job& job, Requirements known) {
  const Definition& problem = job.problem;
  return problem.parts == Parts::one && problem.asks_only(known) && problem.board.gaps.empty() &&
         problem.group == GroupKind::symmetries;
}

}  // namespace queens
