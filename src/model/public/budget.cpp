#include "model/public/nimscope/budget.h"

#include <fmt/format.h>

#include "model/public/access.h"

namespace nimscope::cgt {
namespace {

// The ranges are those of --seconds, --megabytes and --threads.
std::int64_t checked(std::int64_t amount, std::int64_t most, std::string_view unit) {
    if (amount < 1 || amount > most) {
        throw std::invalid_argument(fmt::format("a budget has from 1 to {} {}, not {}", most, unit, amount));
    }
    return amount;
}

template <typename Data>
std::shared_ptr<const Data> changed(const std::shared_ptr<const Data>& data, const auto& change) {
    Data copy = data ? *data : Data();
    change(copy);
    return std::make_shared<const Data>(std::move(copy));
}

}  // namespace

struct Canceller::Data {
    std::stop_source source;
};

struct Budget::Data {
    nimscope::Budget budget;
    std::stop_token stop;
};

const char* Cancelled::what() const noexcept { return "cancelled"; }

Canceller::Canceller() : data_(std::make_shared<Data>()) {}

void Canceller::cancel() const noexcept { data_->source.request_stop(); }

Budget Budget::withTime(std::chrono::seconds time) const {
    checked(time.count(), 100'000'000, "seconds");
    Budget result;
    result.data_ = changed(data_, [&](Data& data) { data.budget.time = time; });
    return result;
}

Budget Budget::withMegabytes(std::int64_t megabytes) const {
    Budget result;
    result.data_ =
        changed(data_, [&](Data& data) { data.budget.megabytes = checked(megabytes, 200'000, "megabytes"); });
    return result;
}

Budget Budget::withThreads(std::int64_t threads) const {
    Budget result;
    result.data_ = changed(
        data_, [&](Data& data) { data.budget.threads = static_cast<unsigned>(checked(threads, 256, "threads")); });
    return result;
}

Budget Budget::withCanceller(const Canceller& canceller) const {
    Budget result;
    result.data_ = changed(data_, [&](Data& data) { data.stop = Access::stopOf(canceller); });
    return result;
}

std::stop_token Access::stopOf(const Canceller& canceller) { return canceller.data_->source.get_token(); }

Job Access::jobOf(const Budget& budget) {
    const Budget::Data data = budget.data_ ? *budget.data_ : Budget::Data();
    // Each table has a deadline of its own, but the time is for the whole call.
    return {data.stop, [](std::size_t /*done*/, std::size_t /*total*/) { JobScope::checkTime(); }, data.budget};
}

}  // namespace nimscope::cgt
