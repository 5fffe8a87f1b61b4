#include "queens/certify/answer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "queens/certify/case_runner.hpp"
#include "queens/certify/case_store.hpp"
#include "queens/text/files.hpp"
#include "queens/text/strings.hpp"

namespace queens {
namespace {

using cases::Statement;

constexpr std::int64_t kEffortPerArrangement = 20;  // that a formula excludes

const cases::Prover& choose_prover(const Definition& problem, const std::string& name) {
  std::vector<std::string> usable;
  for (const cases::Prover& prover : cases::provers()) {
    const auto argument =
        std::ranges::find(cases::arguments(), prover.argument, &cases::Argument::name);
    if (!argument->applies(problem)) continue;
    if (name.empty() || name == prover.argument) return prover;
    usable.emplace_back(prover.argument);
  }
  throw InputError(fmt::format("no argument '{}' applies to this problem; choose from {}",
                               printable(name), fmt::join(usable, ", ")));
}

bool is_general(const cases::Prover& prover) { return &prover == &cases::provers().back(); }
bool claims_count(const Answer& answer) { return answer.count > 0; }

// A witness alone proves that something exists.
bool needs_only_witness(const Answer& answer) {
  return answer.witness && !answer.count && answer.job.stated.sense == Sense::none;
}

// Without its placements.
Statement claim_of(const Answer& answer, const CertificateOptions& options) {
  Statement statement{.instance = answer.job.instance, .optimum = answer.value};
  if (claims_count(answer)) statement.count = parse_int64(answer.count->str());
  statement.argument = choose_prover(answer.job.stated, options.argument).argument;
  return statement;
}

void require_same_classes(const Answer& answer, const Statement& statement) {
  if (!answer.classes || !answer.count || *answer.classes == std::ssize(statement.placements))
    return;
  throw std::logic_error("a search and a certificate disagree on the number of classes");
}

// Throws Interrupted or GaveUp.
Statement statement_of(const Answer& answer, const CertificateOptions& options) {
  if (const std::string why = why_uncountable(answer, options); !why.empty()) {
    throw cases::GaveUp(why);
  }
  Statement statement = claim_of(answer, options);
  std::vector<Arrangement>& placements = statement.placements;
  if (!statement.count) {
    if (answer.witness) placements.push_back(*answer.witness);
    return statement;
  }
  const Answer listed =
      list(statement.instance, [&](const Arrangement& found) { placements.push_back(found); },
           {.classes = true, .run = options.run});
  if (!listed.out_of_room.empty()) throw cases::GaveUp(listed.out_of_room);
  if (!listed.complete()) throw Interrupted{};
  if (listed.value != answer.value || listed.count != answer.count) {
    throw std::logic_error("a list and a count disagree");
  }
  require_same_classes(answer, statement);
  std::ranges::sort(placements);  // the same head, whatever method listed them
  if (const std::string head = write_head(statement); head.size() > cases::kMostHeadBytes) {
    throw cases::GaveUp("the list of classes is too long for a certificate");
  }
  return statement;
}

InputError other_statement(const Statement& stored, const std::string& path) {
  return {fmt::format("this holds another certificate, of '{}' with the claim '{}' by '{}'; "
                      "remove it, or choose another name",
                      to_string(stored.instance), claim_text(stored), printable(stored.argument)),
          {path}};
}

void write_to_stream(const Statement& statement, const std::string& path,
                     const CertificateOptions& options, WrittenCases& written) {
  if (options.shard.count > 1) throw InputError("a shard's certificate must be a file", {path});
  cases::CaseRunner runner(statement, options.run, options.effort);
  written.cases = runner.checker().cases();
  stream_file(path, [&](const TextSink& sink) {
    sink(write_head(statement));
    runner.make(cases::numbers_below(written.cases), [&](std::size_t, const std::string& record) {
      sink(record);
      ++written.made;
    });
  });
  written.finished = true;
  written.statement = runner.checker().conclusion();
}

void write_to_files(const Answer& answer, const std::string& path,
                    const CertificateOptions& options, WrittenCases& written) {
  cases::CaseStore store(path, options.shard);
  const Statement statement =
      store.statement() ? *store.statement() : statement_of(answer, options);
  CertificateOptions as_stored = options;
  if (options.argument.empty()) as_stored.argument = statement.argument;
  const Statement wanted = claim_of(answer, as_stored);
  if (statement.instance != wanted.instance || claim_text(statement) != claim_text(wanted) ||
      statement.argument != wanted.argument) {
    throw other_statement(statement, path);
  }
  cases::CaseRunner runner(statement, options.run, options.effort);
  store.open(statement);
  std::vector<std::size_t> stored;
  std::vector<std::size_t> owed;
  for (; written.cases < runner.checker().cases(); ++written.cases) {
    if (store.has(written.cases)) {
      stored.push_back(written.cases);
    } else if (shard_of(written.cases, options.shard.count) == options.shard.index) {
      owed.push_back(written.cases);
    }
  }
  written.recalled = stored.size();
  runner.make(owed, [&](std::size_t, const std::string& record) {
    store.append(record);
    ++written.made;
  });
  store.finish();
  written.finished = true;
  if (options.shard.count > 1) return;
  try {
    runner.recheck(stored, [&](std::size_t number) { return store.proof_of(number); });
  } catch (const InputError& error) {
    throw InputError(error.reason() + "; remove the damaged file, and its cases are made again",
                     {path});
  }
  require_same_classes(answer, statement);
  written.statement = runner.checker().conclusion();
}

std::optional<FiniteCertificate> certify_in_memory(const Statement& statement,
                                                   const CertificateOptions& options) {
  cases::CaseRunner runner(statement, options.run, options.effort);
  FiniteCertificate certificate{write_head(statement)};
  std::vector<std::string> records(runner.checker().cases());  // in order, whatever the threads do
  std::size_t bytes = 0;
  runner.make(cases::numbers_below(records.size()),
              [&](std::size_t number, const std::string& record) {
                bytes += record.size();
                if (bytes > kMostBytesInMemory) throw cases::GaveUp("too long");
                records[number] = record;
              });
  for (const std::string& record : records) certificate.text += record;
  certificate.statement = runner.checker().conclusion();
  return certificate;
}

}  // namespace

Answer without_count(const Answer& answer, const RunOptions& options) {
  Answer plain = answer;
  if (claims_count(answer) && !answer.witness) {
    plain = solve(answer.job.instance, {.run = options});
    if (plain.complete() && (!plain.witness || plain.value != answer.value)) {
      throw std::logic_error("a count and a search for a witness disagree");
    }
  }
  plain.count.reset();
  plain.classes.reset();
  return plain;
}

std::string why_uncountable(const Answer& answer, const CertificateOptions& options) {
  auto most = static_cast<std::int64_t>(cases::kMostClasses);
  if (is_general(choose_prover(answer.job.stated, options.argument))) {
    most = std::min(most, options.effort / kEffortPerArrangement);
  }
  if (!(answer.count > most)) return "";
  return fmt::format("a count above {} gets no certificate here", most);
}

bool is_by_cases(const Answer& answer, const std::string& path, const CertificateOptions& options) {
  const cases::Prover& prover = choose_prover(answer.job.stated, options.argument);
  if (is_case_certificate(path)) return true;
  if (needs_only_witness(answer)) return false;
  if (claims_count(answer) || options.shard.count > 1 || names_certificate_folder(path, {}))
    return true;
  return !is_general(prover) &&
         (!options.argument.empty() || answer.job.stated.n() >= prover.least_side);
}

std::optional<FiniteCertificate> certify_answer(const Answer& answer, const RunOptions& options,
                                                std::int64_t effort) {
  if (!answer.complete()) return std::nullopt;
  const CertificateOptions all{.run = options, .effort = effort};
  try {
    if (is_by_cases(answer, "-", all)) return certify_in_memory(statement_of(answer, all), all);
    const Stop never;
    return certify(answer.job.instance, answer.value, answer.witness,
                   options.stop != nullptr ? *options.stop : never, effort);
  } catch (const Interrupted&) {
    return std::nullopt;
  } catch (const cases::GaveUp&) {
    return std::nullopt;
  } catch (const cases::Misstated& error) {
    throw std::logic_error("the checker rejects what a search found: " + error.reason());
  }
}

WrittenCases write_cases(const Answer& answer, const std::string& path,
                         const CertificateOptions& options) {
  if (needs_only_witness(answer)) {
    throw InputError("a witness alone proves this, so it has no certificate by cases", {path});
  }
  WrittenCases written;
  if (!answer.complete()) return written;
  try {
    if (is_stream(path)) {
      write_to_stream(statement_of(answer, options), path, options, written);
    } else {
      write_to_files(answer, path, options, written);
    }
  } catch (const Interrupted&) {  // `written` says how far it came
  } catch (const cases::GaveUp& reason) {
    written.gave_up = reason.what();
  }
  return written;
}

std::optional<Answer> claimed_answer(const Job& job, const std::string& path,
                                     const CertificateOptions& options) {
  choose_prover(job.stated, options.argument);  // throws for a name that will not do
  if (is_stream(path)) return std::nullopt;
  const cases::CaseStore store(path, options.shard);
  if (!store.statement()) return std::nullopt;
  const Statement& stored = *store.statement();
  const bool counts = job.goal == Goal::count;
  if (stored.instance != job.instance || (stored.count && !counts) ||
      (!options.argument.empty() && options.argument != stored.argument)) {
    throw other_statement(stored, path);
  }
  if (counts && stored.optimum && !stored.count) return std::nullopt;
  Answer answer{{.status = Status::complete, .value = stored.optimum}, job};
  if (counts) answer.count = stored.count.value_or(0);
  if (!stored.placements.empty()) answer.witness = stored.placements[0];
  return answer;
}

}  // namespace queens
