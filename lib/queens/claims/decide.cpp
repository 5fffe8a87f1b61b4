#include "queens/claims/decide.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "queens/claims/calls.hpp"
#include "queens/claims/false_part.hpp"
#include "queens/claims/tabulate.hpp"
#include "queens/language/ambiguity.hpp"
#include "queens/notation/bfile.hpp"
#include "queens/prover/direct/layout.hpp"
#include "queens/prover/explain.hpp"
#include "queens/prover/statement.hpp"
#include "queens/text/strings.hpp"

namespace queens {
namespace {

constexpr std::size_t kMostQuoted = 4;

std::string quote(const std::vector<Quantity>& quantities) {
  if (quantities.size() > kMostQuoted) return fmt::format("{} searches", quantities.size());
  std::vector<std::string> values;
  values.reserve(quantities.size());
  for (const Quantity& one : quantities) values.push_back(one.label + " = " + one.value_text());
  return fmt::format("{}", fmt::join(values, "; "));
}

std::string ranges_of(const std::vector<Binder>& binders) {
  std::string text;
  for (const Binder& binder : binders) text += (text.empty() ? "" : ", ") + one_line(binder.span);
  return text;
}

class Decider {
 public:
  Decider(Decision& decision, SearchCache& cache, int sweep)
      : decision_(decision),
        cache_(cache),
        sweep_(sweep),
        interpreter_(cache, decision.claim.boards.get(), decision.claim.cross_check),
        limits_{[&cache] { return cache.stopped(); }} {}

  void operator()(const Malformed& malformed) const { throw InputError(malformed.message); }

  void operator()(const ConstructionClaim& claim) {
    const Construction& construction =
        decision_.construction.emplace(read_any_construction(claim.path));
    const int sweep = std::min(sweep_, largest_sweep(construction.goal));
    const ProofReport& proof =
        decision_.proof.emplace(prove(construction, {limits_, sweep, cache_.threads()}));
    if (proof.verdict == Verdict::undecided) throw Undecided{proof.why_undecided};
    decision_.certificate = proof.certificate;
    decision_.evidence = proof.certificate.empty() ? Evidence::computed : Evidence::certified;
    if (!proof.counterexample) return conclude(Verdict::proved, proof.claim);
    const Counterexample& first = *proof.counterexample;
    decision_.counterexample = {{"n", first.n}};
    decision_.failures = {{decision_.counterexample, first.reason}};
    conclude(Verdict::refuted, fmt::format("first at n = {}: {}", first.n.str(), first.reason));
    if (decision_.sought == Counterexamples::first) return;
    for (int n = 1; n <= sweep; ++n) {
      if (n <= first.n || !prover::meets(construction.sizes, n)) continue;
      cache_.poll();
      const auto fault = prover::evaluate_fault(construction, n, std::nullopt);
      if (fault && !add_failure({{{"n", n}}, fault->reason})) return;
    }
    decision_.unsought = fmt::format("sizes past {} were not evaluated", sweep);
  }

  void operator()(const Theorem& claim) {
    const StatementReport proof = prove_statement(
        claim.condition, claim.domain.value_or(parse_expression("true", {})), limits_);
    if (proof.verdict == Verdict::undecided) throw Undecided{proof.why_undecided};
    decision_.certificate = proof.certificate;
    decision_.evidence = Evidence::certified;
    decision_.counterexample.assign(proof.counterexample.begin(), proof.counterexample.end());
    if (proof.verdict == Verdict::refuted) {
      decision_.failures = {
          {decision_.counterexample, one_line(claim.condition.span) + " is false"}};
      decision_.unsought = "a statement about all integers gets only one";
      return conclude(Verdict::refuted, "at " + to_string(decision_.counterexample));
    }
    conclude(Verdict::proved,
             "for all integers" + (claim.domain ? " with " + one_line(claim.domain->span) : ""));
  }

  void operator()(const Assertion& claim) {
    calls::check_names(claim.condition, claim.binders, {decision_.claim.boards.get()});
    language::refuse_impossible_residues(claim.condition);
    std::size_t cases = 0;
    interpreter_.for_each(claim.binders, [&] {
      ++cases;
      if (!evaluate_condition(claim.condition, interpreter_.scope()))
        return refute(fault_in(claim.condition));
      keep_quantities();
      return true;
    });
    if (cases == 0)
      throw claim.binders.front().span.error("this range is empty, so nothing is claimed");
    if (!decision_.failures.empty()) return;
    // Only the trusted evaluator stands between certified quantities and the assertion.
    // A range usually samples a statement about all n, which must never be called proved.
    const auto is_range = [](const Binder& one) {
      return std::holds_alternative<Range>(one.values);
    };
    const bool proved =
        decision_.evidence == Evidence::certified && std::ranges::none_of(claim.binders, is_range);
    const std::string reason = !claim.binders.empty()
                                   ? fmt::format("checked only for {}", ranges_of(claim.binders))
                               : decision_.quantities.empty() ? "by direct evaluation"
                                                              : quote(decision_.quantities);
    conclude(proved ? Verdict::proved : Verdict::verified, reason);
  }

  void operator()(const SequenceClaim& claim) {
    calls::Names names{decision_.claim.boards.get()};
    if (claim.binders.empty()) names.variables = {"n"};
    calls::check_names(claim.term, claim.binders, names);
    Terms file = read_terms(claim.path);
    std::vector<BFileTerm>& terms = file.terms;
    std::size_t compared = 0;
    const auto matches = [&](const BFileTerm& term) {
      ++compared;
      const Rational value = evaluate_number(claim.term, interpreter_.scope());
      if (value != term.value) {
        return refute(fmt::format("{}:{} gives term {} as {}, but it is {}", claim.written,
                                  term.line, term.index, term.value.str(), value.str()));
      }
      keep_quantities();
      return true;
    };
    // The rows of a triangle follow one another from the file's first index.
    const auto next_matches = [&] {
      const Integer index = claim.binders.size() == 1 ? interpreter_.bindings().back().second
                                                      : Integer(terms.front().index) + compared;
      if (!file.indexed && compared == 0) {  // a bare list starts where `for` does
        const std::int64_t shift =
            parse_in_range(index.str(), "the first index", -kLargestSide, kLargestSide) - 1;
        for (BFileTerm& one : terms) one.index += shift;
      }
      const auto term =
          std::ranges::partition_point(terms, [&](auto& one) { return one.index < index; });
      if (term != terms.end() && term->index == index) return matches(*term);
      throw claim.binders.front().span.error(
          fmt::format("{} has no term {}", claim.written, index.str()));
    };
    const auto matches_as_n = [&](const BFileTerm& term) {
      return interpreter_.with("n", term.index, [&] { return matches(term); });
    };
    const bool went_through = claim.binders.empty()
                                  ? std::ranges::all_of(terms, matches_as_n)
                                  : interpreter_.for_each(claim.binders, next_matches);
    if (compared == 0)
      throw claim.binders.front().span.error("this range is empty, so nothing is claimed");
    if (!went_through || !decision_.failures.empty()) return;
    const bool has_gaps = Integer(terms.back().index) - terms.front().index >= terms.size();
    const std::string range =
        claim.binders.empty() ? fmt::format("{} in {}..{}", has_gaps ? "the n that it lists" : "n",
                                            terms.front().index, terms.back().index)
                              : ranges_of(claim.binders);
    conclude(Verdict::verified,
             fmt::format("{} terms match {}, for {}", compared, claim.written, range));
  }

  std::string explain(const InputError& error) const { return interpreter_.explain(error); }

 private:
  // The claim's evidence is the weakest that any of its values has.
  std::vector<Quantity> keep_quantities() {
    Basis basis = interpreter_.take_basis();
    if (!basis.quantities.empty() || basis.used_boards) {
      weakest_ = std::min(weakest_, basis.evidence());
      decision_.evidence = weakest_;
    }
    decision_.notes.merge(basis.notes);
    merge_into(decision_.calls, std::move(basis.calls));
    for (const Quantity& quantity : basis.quantities) {
      if (labels_.insert(quantity.label).second) decision_.quantities.push_back(quantity);
    }
    return std::move(basis.quantities);
  }

  void conclude(Verdict verdict, std::string reason) {
    decision_.verdict = verdict;
    decision_.reason = std::move(reason);
    for (const std::string& note : decision_.notes) decision_.reason += "; " + note;
  }

  // Both tell whether to go on.
  bool add_failure(Failure failure) {
    if (decision_.failures.size() == kMostCounterexamples) {
      decision_.unsought = fmt::format("only the first {} are listed", kMostCounterexamples);
      return false;
    }
    decision_.failures.push_back(std::move(failure));
    return decision_.sought == Counterexamples::all;
  }

  // Under the current values of the variables.
  bool refute(const std::string& fault) {
    std::vector<Quantity> used = keep_quantities();
    if (decision_.failures.empty()) {
      decision_.counterexample = interpreter_.bindings();
      decision_.at_fault = std::move(used);
      const std::string where = to_string(decision_.counterexample);
      conclude(Verdict::refuted, where.empty() ? fault : fmt::format("at {}: {}", where, fault));
    }
    return add_failure({interpreter_.bindings(), fault});
  }

  std::string fault_in(const Expression& condition) {
    std::vector<std::string> parts;
    for (const auto& [side, value] : false_part(condition, interpreter_.scope())) {
      parts.push_back(one_line(side->span) + " is " + value);
      if (decision_.failures.empty()) decision_.sides.emplace_back(*side, value);
    }
    return fmt::format("{}", fmt::join(parts, ", while "));
  }

  Decision& decision_;
  SearchCache& cache_;
  int sweep_;
  Interpreter interpreter_;
  ProofLimits limits_;
  std::set<std::string> labels_;
  Evidence weakest_ = Evidence::certified;
};

}  // namespace

std::string Decision::verdict_text() const {
  if (standing == Standing::bad_input) return "invalid";
  return standing == Standing::internal_error ? "error" : to_string(verdict);
}

Decision decide(const Claim& claim, SearchCache& cache, int sweep, Counterexamples sought) {
  Decision decision{.claim = claim, .sought = sought};
  Decider decider(decision, cache, sweep);
  const auto fail = [&](Standing standing, const std::string& reason) {
    // A counterexample stands, whatever ends the search for more.
    if (!decision.failures.empty() && standing != Standing::internal_error) {
      decision.unsought = reason;
      return;
    }
    decision.standing = standing;
    decision.reason = reason;
  };
  try {
    std::visit(decider, claim.form);
  } catch (const Undecided& undecided) {
    fail(Standing::undecided, undecided.reason);
  } catch (const Interrupted& stop) {
    fail(Standing::undecided, stop.what());
  } catch (const std::bad_alloc&) {
    fail(Standing::undecided, "out of memory");
  } catch (const JournalWriteError&) {
    throw;
  } catch (const InputError& error) {
    fail(Standing::bad_input, decider.explain(error));
  } catch (const std::exception& error) {
    fail(Standing::internal_error, error.what());
  }
  const bool refuted = decision.verdict == Verdict::refuted;
  if (decision.standing == Standing::as_expected && refuted != claim.expects_refutation)
    decision.standing = Standing::unexpected;
  return decision;
}

// A certificate that contradicts a search voids every verdict that may rest on that search. A
// filter may rest on any.
void certify_all(std::vector<Decision>& decisions, SearchCache& cache) {
  std::map<std::string, std::string> doubts;  // by instance
  cache.start_certifying();
  for (Decision& decision : decisions) {
    if (decision.quantities.empty() || decision.verdict == Verdict::undecided) continue;
    Decision again = decide(decision.claim, cache, kDefaultSweep, decision.sought);
    if (again.standing == Standing::internal_error) {
      for (const Quantity& quantity : decision.quantities)
        doubts.emplace(to_string(quantity.instance), again.reason);
    } else if (again.standing != Standing::undecided && again.standing != Standing::bad_input &&
               again.failures.size() >= decision.failures.size()) {
      decision = std::move(again);
    }
  }
  for (Decision& decision : decisions) {
    for (const Quantity& quantity : decision.quantities) {
      const auto doubt =
          quantity.is_filtered ? doubts.begin() : doubts.find(to_string(quantity.instance));
      if (doubt == doubts.end()) continue;
      decision = {
          .claim = decision.claim, .standing = Standing::internal_error, .reason = doubt->second};
      break;
    }
  }
}

}  // namespace queens
