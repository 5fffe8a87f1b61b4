#include "queens/claims/search_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "queens/claims/certified_value.hpp"
#include "queens/claims/temporarily.hpp"
#include "queens/model/judge.hpp"

namespace queens {
namespace {

// In conflicts. A claims file asks for many certificates, so each gets less than a lone one.
constexpr std::int64_t kEffortPerCertificate = 300'000;
constexpr std::chrono::milliseconds kGraceAfterStop{250};

std::string label_of(const Question& question) {
  std::string label = fmt::format("{}({}, {}", measure_names()[static_cast<int>(question.measure)],
                                  question.instance.problem, question.instance.n);
  for (const auto& [name, value] : options_of(question.instance)) {
    const auto spelt = question.spelling.find(name);
    const bool is_word = value.find_first_of(" (-") == std::string::npos;
    const std::string written = is_word ? value : "'" + value + "'";
    label +=
        fmt::format(", {} = {}", name, spelt == question.spelling.end() ? written : spelt->second);
  }
  return label + (question.filter ? ", where = " + question.filter->text : "") + ")";
}

// A count also gives the optimum, and a count of classes gives all three.
bool settles(const Answer& answer, const Question& question) {
  if (question.measure == Measure::classes) return answer.classes.has_value();
  return question.measure != Measure::count || answer.count.has_value();
}

Goal goal_of(const Question& question) {
  if (question.filter) return Goal::list;
  return question.measure <= Measure::count ? Goal::count : Goal::solve;
}

bool any_exists(const Answer& answer) { return answer.witness || answer.count.value_or(0) != 0; }

void refuse_meaningless(const Question& question) {
  const auto optimises = [&] { return define(question.instance).sense != Sense::none; };
  if (question.measure == Measure::best) {
    if (question.filter) throw InputError("'where' goes with count, classes and exists");
    if (optimises()) return;
    throw InputError(fmt::format("'{}' has no value to optimise; use exists or count",
                                 to_string(question.instance)));
  }
  // "There is none" would read as a statement about placements of every size.
  if (question.measure == Measure::exists && question.filter && !question.gives_size &&
      optimises()) {
    throw InputError(fmt::format(
        "'where' would see only the optimal placements of {}; say how many pieces are meant, with "
        "k or size",
        question.instance.problem));
  }
}

// Null if none is found.
std::shared_ptr<const FiniteCertificate> certificate_for(const Answer& answer,
                                                         const RunOptions& options) {
  try {
    auto certificate = certify_answer(answer, options, kEffortPerCertificate);
    return certificate ? std::make_shared<FiniteCertificate>(std::move(*certificate)) : nullptr;
  } catch (const JournalWriteError&) {
    throw;
  } catch (const InputError&) {  // too large a formula; the value stays as computed
    return nullptr;
  }
}

}  // namespace

const std::vector<std::string>& measure_names() {
  static const std::vector<std::string> names = {"classes", "count", "best", "exists"};
  return names;
}

std::string Quantity::value_text() const {
  if (measure != Measure::exists) return value.str();
  return value == 0 ? "false" : "true";
}

bool SearchCache::overdue() {
  if (!stopped()) return false;
  const auto now = std::chrono::steady_clock::now();
  if (!deadline_) deadline_ = now + kGraceAfterStop;
  return now > *deadline_;
}

void SearchCache::poll() {
  if (overdue()) throw Undecided{kStoppedEvaluating};
}

Quantity SearchCache::answer(const Question& question) {
  refuse_meaningless(question);
  const auto& [found, notes] = search_for(question);
  Quantity quantity{label_of(question), question.measure, question.instance};
  // Two methods may agree on a list, but only one piece of code has filtered it.
  quantity.evidence = question.filter ? Evidence::computed : found.evidence;
  quantity.notes = notes;
  quantity.is_filtered = question.filter.has_value();
  if (question.filter && found.job.sense != Sense::none) {
    quantity.notes.insert(
        fmt::format("'where' saw only the optimal placements of {}", question.instance.problem));
  }
  if (question.measure == Measure::classes) {
    quantity.value = *found.classes;
    quantity.group = found.job.group.name();
  } else if (question.measure == Measure::count) {
    quantity.value = *found.count;
  } else {
    if (question.measure == Measure::best && !found.value) {
      throw NoPlacement(
          fmt::format("'{}' has no placement, so none is best", to_string(question.instance)));
    }
    quantity.value = question.measure == Measure::best ? *found.value : (any_exists(found) ? 1 : 0);
    quantity.witness = found.witness;
  }
  if (certifies_ && !question.filter) add_certificate(quantity, found);
  return quantity;
}

const SearchCache::Entry& SearchCache::search_for(const Question& question) {
  const Goal goal = goal_of(question);
  SearchOptions options{question.filter || question.measure == Measure::classes, question.method,
                        question.cross_check, options_.run};
  if (options_.cross_check && can_cross_check(make_job(question.instance, goal, options.classes))) {
    options.cross_check = true;
  }
  std::vector<std::string> key = {to_string(question.instance), question.method};
  if (const auto& filter = question.filter)
    key.insert(key.end(), filter->identity.begin(), filter->identity.end());
  for (auto [known, end] = entries_.equal_range(key); known != end; ++known) {
    const Answer& answer = known->second.answer;
    const bool checked = !options.cross_check || answer.evidence == Evidence::cross_checked;
    if (checked && settles(answer, question)) return known->second;
  }

  ++searches_;
  Entry entry = question.filter ? filtered(question, options)
                                : Entry{search(goal, question.instance, options)};
  const Answer& answer = entry.answer;
  if (!answer.complete() || (options.cross_check && answer.evidence != Evidence::cross_checked)) {
    const std::string bounds = describe_bounds(answer);
    throw Undecided{fmt::format("stopped at {}{}{}{}", label_of(question),
                                bounds.empty() ? "" : ", where the best value is " + bounds,
                                answer.out_of_room.empty() ? "" : ": ", answer.out_of_room)};
  }
  return entries_.emplace(std::move(key), std::move(entry))->second;
}

SearchCache::Entry SearchCache::filtered(const Question& question, SearchOptions options) {
  struct Found {};
  // A filter may itself search. That runs inside this search, so it must keep out of the journal.
  const Temporarily<RunOptions> nested(options_.run, {.threads = 1, .stop = options_.run.stop});

  Answer kept{{.count = 0, .classes = 0}, make_job(question.instance, Goal::list, true)};
  Notes notes;
  const Sink sift = [&](const Arrangement& canonical) {
    const Integer before = *kept.count;
    for (const Arrangement& member : kept.job.group.orbit(canonical)) {
      poll();
      if (!question.filter->passes(kept.job.stated, member, notes)) continue;
      if (!kept.witness && !judge(kept.job.stated, member))
        throw std::logic_error("a search listed a placement that fails the check");
      if (!kept.witness) kept.witness = member;
      if (question.measure == Measure::exists && !options.cross_check) throw Found{};
      *kept.count += 1;
    }
    if (kept.count != before) *kept.classes += 1;
  };
  try {
    const Answer listed = list(question.instance, sift, options);
    kept.status = listed.status;
    kept.evidence = listed.evidence;
  } catch (const Found&) {
    kept.status = Status::complete;
    kept.evidence = Evidence::computed;
    kept.count.reset();
    kept.classes.reset();
  }
  return {std::move(kept), std::move(notes)};
}

void SearchCache::add_certificate(Quantity& quantity, const Answer& found) {
  const bool counts = quantity.measure <= Measure::count;
  const std::string key = (counts ? "count " : "solve ") + to_string(quantity.instance);
  if (!certificates_.contains(key)) {
    const Answer answer = counts ? found : without_count(found, options_.run);
    if (!answer.complete()) return;
    certificates_.emplace(key, certificate_for(answer, options_.run));
  }
  quantity.certificate = certificates_.at(key);
  if (!quantity.certificate) return;
  if (certified_value(quantity.certificate->text, quantity.measure, quantity.instance) !=
      quantity.value) {
    throw std::logic_error(
        fmt::format("a search and a certificate disagree on {}", quantity.label));
  }
  quantity.evidence = Evidence::certified;
}

}  // namespace queens
