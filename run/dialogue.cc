#include "run/dialogue.h"

#include <sys/socket.h>

#include <span>

#include "base/interrupt.h"
#include "run/one_way_pipe.h"

namespace crosscheck {
namespace {

constexpr int kPatienceMs = 100;
// Time is counted in the supervisors' looks, which a busy machine makes fewer but never wrong.
constexpr int64_t kMsBetweenLooks = 10;
constexpr int64_t kLooksOfReading = 25;
constexpr int64_t kLooksAfterAFailure = 4;

// One program of the two.
struct Side {
  absl::Status Begin(const OneWayPipe& input) {
    std::array<int, 2> ends = {};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      return CannotWork("socketpair: ", ErrnoText());
    control = Fd(ends[0]);
    const Fd far_end(ends[1]);
    return party.runner.Begin(party.invocation,
                              Streams{input.reading_end(), output.writing_end(), far_end.get()});
  }

  std::vector<pollfd> Events() const {
    const auto [from_writer, to_reader] = output.Events();
    return {{run ? -1 : party.runner.end_signal(), POLLIN, 0},
            {run ? -1 : control.get(), POLLIN, 0},
            from_writer,
            to_reader};
  }

  // Returns whether it was seen to do anything but wait.
  bool TakeLooks() {
    std::array<Activity, 256> looks = {};
    const ssize_t count = recv(control.get(), looks.data(), looks.size(), MSG_DONTWAIT);
    bool is_active = false;
    for (const Activity look : std::span(looks).first(std::max<ssize_t>(0, count))) {
      is_active |= look != Activity::kWaiting && look != Activity::kReading;
      ++looks_waiting;
      looks_since_work = look == Activity::kWorking ? 0 : looks_since_work + 1;
      looks_reading = look == Activity::kReading ? looks_reading + 1 : 0;
    }
    return is_active;
  }

  int64_t most_idle_looks() const { return party.runner.limits().idle_ms() / kMsBetweenLooks; }
  bool HasWaitedFor(int64_t looks) const { return run || looks_waiting >= looks; }

  absl::Status Stop(Ending ending) {
    control.Close();
    if (!run) {
      ASSIGN_OR_RETURN(run, party.runner.Finish(party.invocation));
    }
    run->ending = ending;
    return absl::OkStatus();
  }

  Party party;
  DialogueLog::Speaker speaker;
  OneWayPipe output;
  Fd control;
  std::optional<Execution> run;  // Once it has ended.
  int64_t looks_since_work = 0;
  // Since either side last did anything.
  int64_t looks_waiting = 0;
  int64_t looks_reading = 0;
};

class Dialogue {
 public:
  Dialogue(Side submission, Side interactor, const std::function<bool(const Execution&)>& accepts,
           DialogueLog* log)
      : submission_(std::move(submission)),
        interactor_(std::move(interactor)),
        accepts_(accepts),
        log_(log) {}

  absl::StatusOr<DialogueRuns> Run() {
    RETURN_IF_ERROR(interactor_.output.StartWith(submission_.party.invocation.input.text));
    RETURN_IF_ERROR(interactor_.Begin(submission_.output));
    interactor_.output.LetWriterClose();
    RETURN_IF_ERROR(submission_.Begin(interactor_.output));
    while (!submission_.run || !interactor_.run) {
      if (Interrupted()) return InterruptedError();
      RETURN_IF_ERROR(Step(kPatienceMs));
      RETURN_IF_ERROR(Decide());
    }
    // Their last words.
    if (log_ != nullptr) RETURN_IF_ERROR(Step(0));
    return DialogueRuns{*std::move(submission_.run), *std::move(interactor_.run)};
  }

 private:
  absl::Status Step(int patience_ms) {
    std::vector<pollfd> events = submission_.Events();
    Extend(events, interactor_.Events());
    poll(events.data(), events.size(), patience_ms);
    ASSIGN_OR_RETURN(const bool first_acts, Serve(submission_, interactor_, &events[0]));
    ASSIGN_OR_RETURN(const bool second_acts, Serve(interactor_, submission_, &events[4]));
    for (Side* side : {&submission_, &interactor_}) {
      if (first_acts || second_acts) side->looks_waiting = side->looks_reading = 0;
    }
    return absl::OkStatus();
  }

  // Returns whether the side has done anything.
  absl::StatusOr<bool> Serve(Side& side, Side& other, const pollfd* events) {
    const std::string said = side.output.Pump(events[2]);
    if (log_ != nullptr) log_->Add(side.speaker, said);
    if (events[0].revents == 0)
      return (events[1].revents != 0 && side.TakeLooks()) || !said.empty() ||
             events[3].revents != 0;
    ASSIGN_OR_RETURN(side.run, side.party.runner.Finish(side.party.invocation));
    other.output.NoteReaderIsGone();
    return true;
  }

  absl::Status Decide() {
    const std::optional<Execution>& submitted = submission_.run;
    const std::optional<Execution>& judged = interactor_.run;
    if (judged && !submitted &&
        (judged->ending == Ending::kOutOfTime || judged->ending == Ending::kIdle) &&
        submission_.looks_since_work <
            interactor_.party.runner.limits().cpu_ms / kMsBetweenLooks / 2)
      return submission_.Stop(Ending::kEndlessDialogue);
    if (judged && !accepts_(*judged)) return submission_.Stop(Ending::kStopped);
    if (submitted && submitted->Succeeded()) {
      submission_.output.LetWriterClose();
      return !judged && interactor_.HasWaitedFor(interactor_.most_idle_looks())
                 ? interactor_.Stop(Ending::kIdle)
                 : absl::OkStatus();
    }
    if (submitted)
      return !judged && interactor_.HasWaitedFor(kLooksAfterAFailure)
                 ? interactor_.Stop(Ending::kStopped)
                 : absl::OkStatus();
    // The submission may have closed its output, and wait for what the interactor then says.
    if (submission_.HasWaitedFor(kLooksOfReading / 2) &&
        interactor_.HasWaitedFor(kLooksOfReading / 2))
      submission_.output.LetWriterClose();
    // Other waits than a read may end by themselves, so they get as long as sleep does.
    const int64_t looks = submission_.most_idle_looks();
    if (std::min(submission_.looks_reading, interactor_.looks_reading) < kLooksOfReading &&
        !(submission_.HasWaitedFor(looks) && interactor_.HasWaitedFor(looks)))
      return absl::OkStatus();
    RETURN_IF_ERROR(submission_.Stop(judged ? Ending::kIdle : Ending::kDeadlock));
    return interactor_.Stop(Ending::kStopped);
  }

  Side submission_;
  Side interactor_;
  const std::function<bool(const Execution&)>& accepts_;
  DialogueLog* log_;
};

}  // namespace

absl::StatusOr<DialogueRuns> RunDialogue(Party submission, Party interactor,
                                         const std::function<bool(const Execution&)>& accepts,
                                         DialogueLog* log) {
  ASSIGN_OR_RETURN(OneWayPipe questions, OneWayPipe::Open(log != nullptr));
  ASSIGN_OR_RETURN(OneWayPipe replies, OneWayPipe::Open(log != nullptr));
  return Dialogue({submission, DialogueLog::kSubmission, std::move(questions)},
                  {interactor, DialogueLog::kJury, std::move(replies)}, accepts, log)
      .Run();
}

}  // namespace crosscheck
