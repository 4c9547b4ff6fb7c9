#pragma once

#include <QCryptographicHash>
#include <QString>
#include <string_view>

namespace nimscope {

// The user's file that a document came from, as it was when this window last read or wrote it.
struct Origin {
    QString path;  // empty if the document was never saved
    QByteArray digest;
};

// The content tells whether a file has changed. Its time may stay the same when it does, and move when it does not.
[[nodiscard]] inline QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1);
}

}  // namespace nimscope
