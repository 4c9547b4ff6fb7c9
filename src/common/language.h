#pragma once

#include <QString>
#include <QStringList>

// The language of all that people read. Files and the command line's output never depend on it.
namespace nimscope {

// Codes such as "en" and "zh_CN": one for each file in translations/.
[[nodiscard]] QStringList availableLanguages();
// The user's saved choice, or else the system's language, or else English.
[[nodiscard]] QString preferredLanguage();
[[nodiscard]] QString systemLanguage();
// "English", "日本語".
[[nodiscard]] QString nativeNameOf(const QString& language);

// Empty until one is set. Any thread may ask.
[[nodiscard]] QString currentLanguage();
// Installs our translations and Qt's own. The application must exist.
void setLanguage(const QString& language);

// Chinese and Japanese draw many of the same characters differently, and Qt's fallback would pick one for both.
[[nodiscard]] QString cjkFontFamily();

}  // namespace nimscope
