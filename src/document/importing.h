#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "model/core/position.h"

namespace nimscope {

// One way to understand imported text.
struct Reading {
    QString format;  // its name for people
    std::vector<Position> positions;
    std::optional<Error> error;  // if there are no positions
    // Judges ignore line breaks, so a damaged table can pass for their input.
    bool needsConfirming = false;
    std::optional<Message> remark = std::nullopt;
};

// Every way that is offered: tables of counts, then the judges' formats, then the notation.
[[nodiscard]] std::vector<Reading> readEveryWay(const std::string& bytes, const Job& job = {},
                                                const std::string& encoding = {});

}  // namespace nimscope
