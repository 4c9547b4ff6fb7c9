#include "model/values/scratch.h"

#include <pthread.h>

#include <unordered_map>
#include <utility>

#include "model/support/job.h"

namespace nimscope {

struct Scratch::Shared {
    FormTable table;
    std::unordered_map<SharedForm, FormId> ids;
    std::unordered_map<FormId, SharedForm> forms;
    std::size_t formBytes = 0;
    int users = 0;
};

Scratch::Scratch() {
    // MinGW destroys a thread_local object only after it has freed its memory (GCC bug 80816).
    static const pthread_key_t ofThread = [] {
        pthread_key_t key{};
        if (pthread_key_create(&key, [](void* shared) { delete static_cast<Shared*>(shared); }) != 0) {
            throw std::bad_alloc();
        }
        return key;
    }();
    shared_ = static_cast<Shared*>(pthread_getspecific(ofThread));
    if (shared_ != nullptr && shared_->users == 0 &&
        shared_->table.bytes() > JobScope::current().budget().bytes() / 4) {
        pthread_setspecific(ofThread, nullptr);
        delete std::exchange(shared_, nullptr);
    }
    if (shared_ == nullptr) {
        auto made = std::make_unique<Shared>();
        if (pthread_setspecific(ofThread, made.get()) != 0) {
            throw std::bad_alloc();
        }
        shared_ = made.release();
    }
    ++shared_->users;
}

Scratch::~Scratch() { --shared_->users; }

FormTable* Scratch::operator->() const { return &shared_->table; }

void Scratch::remember(FormId g, const SharedForm& form) {
    shared_->ids.emplace(form, g);
    shared_->forms.emplace(g, form);
    shared_->formBytes += form->nodes.size() * 2 * sizeof(Form::Node);
    shared_->table.charge(shared_->formBytes);
}

FormId Scratch::idOf(const Value::Term& term) {
    if (!shared_->ids.contains(term.form)) {
        remember(shared_->table.idOf(*term.form), term.form);
    }
    const FormId id = shared_->ids.at(term.form);
    return term.negated ? shared_->table.negate(id) : id;
}

Value Scratch::valueOf(FormId g) {
    if (const auto known = shared_->forms.find(g); known != shared_->forms.end()) {
        return {{}, {}, 0, {{known->second, false}}};
    }
    Value value = shared_->table.valueOf(g);
    if (!value.forms.empty()) {
        remember(g, value.forms.front().form);
    }
    return value;
}

}  // namespace nimscope
