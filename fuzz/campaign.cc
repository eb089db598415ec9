#include "fuzz/campaign.h"

#include <csignal>
#include <deque>
#include <mutex>

#include "absl/time/clock.h"
#include "base/display.h"
#include "base/helpers.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/progress.h"
#include "base/temp_folder.h"
#include "fuzz/findings.h"
#include "fuzz/package_target.h"

namespace crosscheck {
namespace {

constexpr absl::Duration kLongestTurn = absl::Seconds(60);
// One input of a package may take seconds in each of many solutions.
constexpr absl::Duration kPackageOverrun = absl::Seconds(4);

// Enough to save a finding. libFuzzer would not notice that its writes fail.
constexpr uint64_t kLeastFreeBytes = uint64_t{1} << 20;

absl::Status AddSeeds(const Target& target, const TargetFolder& folder, const Corpus& corpus,
                      const CampaignOptions& options) {
  if (target.package) {
    ASSIGN_OR_RETURN(const std::vector<std::string> seeds, target.package->Seeds());
    for (const std::string& seed : seeds) RETURN_IF_ERROR(folder.AddToCorpus(seed));
    return WriteAtomically(folder.package_note(), target.package->path().native());
  }
  if (target.subject != nullptr) {
    for (const Position& position : PositionsOf(corpus, *target.subject, Domain::kWithImpossible)) {
      RETURN_IF_ERROR(folder.AddToCorpus(EncodeCases({position})));
    }
  }
  std::vector<fs::path> sources = {
      FindHelper(Cat("fuzz/seeds/", target.name)).value_or(""),
      FindHelper(Cat("corpus/", kCorpusInputsFolder, "/", target.name)).value_or("")};
  for (const fs::path own : options.corpus_folders)
    sources.push_back(own / kCorpusInputsFolder / target.name);
  for (const fs::path& source : sources) {
    for (const fs::path& file : FilesUnder(source)) {
      ASSIGN_OR_RETURN(const std::string seed, ReadFile(file, 1));
      RETURN_IF_ERROR(folder.AddToCorpus(seed));
    }
  }
  return absl::OkStatus();
}

struct Lane {
  Target target;
  TargetFolder folder;
  Counters before;         // When this run began.
  absl::Duration granted;  // Time used, and time set aside for the turns under way.
  absl::Status status;
};

class Campaign {
 public:
  Campaign(const CampaignFolder& folder, const CampaignOptions& options, const fs::path& work)
      : folder_(folder), options_(options), work_(work), deadline_(absl::Now() + options.time) {}

  absl::Status Add(const Target& target, const Corpus& corpus) {
    const TargetFolder folder = folder_.For(target.name);
    RETURN_IF_ERROR(folder.Create());
    RETURN_IF_ERROR(AddSeeds(target, folder, corpus, options_));
    ASSIGN_OR_RETURN(const TargetResult stored, folder.Read());
    Lane& lane =
        lanes_.emplace_back(target, folder, Counters{stored.executions, stored.comparisons});
    lane.status = RecheckFindings(target, folder, work_);
    for (const fs::path& file : ListFolder(folder.incoming()))
      lane.status.Update(Record(lane, file, ""));
    return absl::OkStatus();
  }

  absl::StatusOr<FuzzResult> Run() {
    const auto rounds = static_cast<double>(lanes_.size()) / options_.jobs;
    turn_ = std::min(kLongestTurn, (deadline_ - absl::Now()) / std::max(1.0, std::ceil(rounds)));
    OnThreads(options_.jobs, [&](int) { Work(); });
    FuzzResult result;
    for (const Lane& lane : lanes_) {
      ASSIGN_OR_RETURN(TargetResult target, lane.folder.Read());
      const double seconds = absl::ToDoubleSeconds(lane.granted);
      if (seconds > 0)
        target.executions_per_second = static_cast<uint64_t>(
            static_cast<double>(target.executions - lane.before.executions) / seconds);
      if (!lane.status.ok() && !absl::IsCancelled(lane.status)) {
        target.error = MessageOf(lane.status);
      } else if (target.comparisons == lane.before.comparisons && !Interrupted()) {
        target.error = lane.target.package
                           ? "it made up no input that could be compared in this run. More time, "
                             "or a validator that accepts more inputs, would help"
                           : "it compared nothing in this run";
      }
      result.targets.push_back(std::move(target));
    }
    return result;
  }

 private:
  // The target that has had least time. Each gets one turn, however short the budget.
  Lane* TakeTurn(absl::Duration length) {
    const std::lock_guard lock(mutex_);
    Lane* next = nullptr;
    for (Lane& lane : lanes_) {
      if (lane.status.ok() && (next == nullptr || lane.granted < next->granted)) next = &lane;
    }
    if (next == nullptr || Interrupted() ||
        (absl::Now() >= deadline_ && next->granted > absl::ZeroDuration()))
      return nullptr;
    next->granted += length;
    return next;
  }

  void Work() {
    const std::string worker = UniqueName();
    const absl::Duration length = std::max(turn_, absl::Milliseconds(100));
    while (Lane* lane = TakeTurn(length)) {
      const absl::Time start = absl::Now();
      const absl::Status status = RunTurn(*lane, worker, std::min(deadline_, start + length));
      const std::lock_guard lock(mutex_);
      lane->granted += absl::Now() - start - length;
      lane->status.Update(status);
    }
  }

  // Each shard draws from its own residue class, and a resumed campaign does not repeat itself.
  uint64_t NextSeed(const Lane& lane) {
    SeededChoices choices(options_.seed + lane.before.executions, turns_++);
    return choices.Below(static_cast<int>((1 << 30) / options_.shard.count)) *
               options_.shard.count +
           options_.shard.index;
  }

  absl::Status RunTurn(Lane& lane, const std::string& worker, absl::Time end) {
    const fs::path counters = lane.folder.counters() / worker;
    const std::string prefix = fs::absolute(lane.folder.incoming() / worker);
    if (!Exists(counters)) RETURN_IF_ERROR(CreateCounters(counters));
    ASSIGN_OR_RETURN(Launch launch, FuzzerLaunch(lane.target, counters,
                                                 {Cat("-seed=", NextSeed(lane)),
                                                  MaxLengthFlag(lane.folder.corpus(), lane.target),
                                                  Cat("-artifact_prefix=", prefix, "-"),
                                                  fs::absolute(lane.folder.corpus())}));
    ASSIGN_OR_RETURN(const TargetResult stored, lane.folder.Read());
    std::string known = Cat(kKnownVariable, "=");
    for (const FuzzFinding& finding : stored.findings) {
      if (finding.kind == "mismatch" && finding.reproducible) Append(known, finding.key, " ");
    }
    launch.environment.push_back(known);
    launch.environment.push_back(
        Cat(kTurnVariable, "=", absl::ToInt64Milliseconds(end - absl::Now())));
    ASSIGN_OR_RETURN(const MemoryFile log, MemoryFile::Create());
    launch.errors = log.fd();
    ASSIGN_OR_RETURN(const int exit_code, Supervise(launch, lane.target, counters, end));
    if (exit_code == 0) return absl::OkStatus();

    const std::string text = log.Contents();
    for (const fs::path& file : ListFolder(lane.folder.incoming())) {
      if (!file.filename().native().starts_with(worker)) continue;
      // libFuzzer tries the empty input first, so it would never get past this one.
      const bool at_start = fs::is_empty(file) && !Contains(text, kMismatchMark);
      RETURN_IF_ERROR(CheckSpace());
      RETURN_IF_ERROR(Record(lane, file, text));
      if (!at_start) return absl::OkStatus();
    }
    return CannotWork("it dies at start-up or without an input to blame, with exit code ",
                      exit_code, ": ", Printable(Tail(text, 3, 300)));
  }

  // Returns the exit code, which is 0 for a fuzzer that ran until `end`.
  absl::StatusOr<int> Supervise(const Launch& launch, const Target& target,
                                const fs::path& counters, absl::Time end) {
    RETURN_IF_ERROR(CheckSpace());
    // A package's own tests are executions too.
    const auto progress = [&] {
      const Counters now = ReadCounters(counters);
      return target.package ? now.comparisons : now.executions;
    };
    const uint64_t before = progress();
    ASSIGN_OR_RETURN(Process fuzzer, Process::Start(launch));
    // A hung input has to reach its own time-out, and a crash has to finish its report.
    const absl::Time last_chance =
        std::max(end, absl::Now()) + 2 * target.timeout + absl::Seconds(30);
    while (absl::Now() < last_chance) {
      if (const std::optional<int> exit_code = fuzzer.Wait(absl::Milliseconds(50)))
        return *exit_code;
      if (Interrupted()) return InterruptedError();
      RETURN_IF_ERROR(CheckSpace());
      // libFuzzer stops between two inputs on this signal, once it is far enough to handle it.
      if (absl::Now() >= end && progress() > before) fuzzer.Signal(SIGUSR1);
      // It has saved all that it found, and its sandboxes die with it.
      if (target.package && absl::Now() >= end + kPackageOverrun) return 0;
      ShowProgress();
    }
    return CannotWork("it does not stop when asked to");
  }

  absl::Status CheckSpace() const {
    std::error_code error;
    if (fs::space(folder_.path(), error).available >= kLeastFreeBytes) return absl::OkStatus();
    return CannotWork("the disk that holds ", Printable(folder_.path()),
                      " is full; free some space and run again to resume");
  }

  absl::Status Record(const Lane& lane, const fs::path& file, std::string_view log) {
    const std::lock_guard lock(record_mutex_);
    ASSIGN_OR_RETURN(const std::optional<FuzzFinding> fresh,
                     RecordIncoming(lane.target, lane.folder, file, log, work_));
    if (fresh) progress_.Note(Cat("new finding ", fresh->signature, ": ", fresh->summary));
    return absl::OkStatus();
  }

  void ShowProgress() {
    if (!progress_.Due()) return;
    std::vector<std::vector<std::string>> rows = {
        {"target", "executions", "comparisons", "corpus", "findings"}};
    for (const Lane& lane : lanes_) {
      const TargetResult now = lane.folder.Read().value_or(TargetResult());
      rows.push_back({lane.target.name, WithCommas(now.executions), WithCommas(now.comparisons),
                      WithCommas(now.corpus_files), Cat(now.findings.size())});
    }
    progress_.Show(Cat(Table(rows), TimeUntil(deadline_)));
  }

  const CampaignFolder& folder_;
  const CampaignOptions& options_;
  const fs::path& work_;
  absl::Time deadline_;
  absl::Duration turn_;
  std::deque<Lane> lanes_;
  std::atomic<uint64_t> turns_ = 0;
  std::mutex mutex_;
  std::mutex record_mutex_;
  Progress progress_{absl::Seconds(1)};
};

}  // namespace

absl::StatusOr<FuzzResult> RunCampaign(const CampaignFolder& folder,
                                       const std::vector<Target>& targets,
                                       const CampaignOptions& options) {
  ASSIGN_OR_RETURN(const Corpus corpus, LoadCorpus(options.corpus_folders));
  ASSIGN_OR_RETURN(const std::unique_ptr<TempFolder> work, TempFolder::Create());
  // Building a package's programs is not part of the time.
  for (const Target& target : targets) {
    if (target.package) RETURN_IF_ERROR(target.package->Seeds().status());
  }
  Campaign campaign(folder, options, work->path());
  for (const Target& target : targets) RETURN_IF_ERROR(campaign.Add(target, corpus));
  return campaign.Run();
}

}  // namespace crosscheck
