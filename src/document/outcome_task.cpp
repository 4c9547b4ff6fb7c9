#include "document/outcome_task.h"

#include "model/solve/proofs.h"

namespace nimscope {

using namespace std::chrono_literals;
using Stage = std::shared_ptr<const Analysis>;

OutcomeTask::OutcomeTask(const Budget& budget) : task_(budget) {
    pause_.setSingleShot(true);
    pause_.setInterval(250ms);
    connect(&pause_, &QTimer::timeout, this, &OutcomeTask::release);
}

void OutcomeTask::start(const Position& position) {
    pause_.start();
    if (findings_) {
        search();
        return;
    }
    constexpr std::size_t quickWeight = 10'000;
    task_.run(
        position.weight() <= quickWeight, tr("Finding who wins"),
        [position](const Job& job) { return std::make_shared<const Analysis>(unproved(position, job)); },
        [this](Stage legal) {
            findings_ = std::move(legal);
            search();
            emit advanced();
        },
        [this](const Error& error) { fail(error); });
}

void OutcomeTask::search() {
    task_.startReporting<Stage>(
        tr("Finding who wins, and how"),
        [known = findings_, mover = mover_](const Job& job, const std::function<void(Stage)>& report) {
            prove(
                *known, [&] { return mover->load(); },
                [&](Analysis more) { report(std::make_shared<const Analysis>(std::move(more))); }, job);
        },
        [this](Stage stage) { receive(std::move(stage)); },
        [this] {
            if (!held_) {
                emit advanced();
            }
        },
        [this](const Error& error) { fail(error); });
}

void OutcomeTask::receive(Stage stage) {
    held_ = std::move(stage);
    if (!pause_.isActive()) {
        release();
    }
}

void OutcomeTask::release() {
    if (held_) {
        findings_ = std::exchange(held_, nullptr);
        pause_.start();
        emit advanced();
    }
}

void OutcomeTask::fail(const Error& error) {
    stop();
    failure_ = error;
    emit advanced();
}

void OutcomeTask::stop() {
    task_.abandon();
    pause_.stop();
    failure_.reset();
    if (held_) {
        findings_ = std::exchange(held_, nullptr);
    }
}

void OutcomeTask::clear() {
    stop();
    findings_.reset();
}

}  // namespace nimscope
