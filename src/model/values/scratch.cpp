#include "model/values/scratch.h"

#include <unordered_map>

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
    thread_local std::unique_ptr<Shared> shared;
    if (!shared || (shared->users == 0 && shared->table.bytes() > JobScope::current().budget().bytes() / 4)) {
        shared = nullptr;
        shared = std::make_unique<Shared>();
    }
    shared_ = shared.get();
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
