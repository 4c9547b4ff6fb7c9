#include "common/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>
#include <mutex>

namespace nimscope {
namespace {

const QString prefix = QStringLiteral("nimscope_");

std::mutex languageMutex;
QString chosenLanguage;

// An installed file comes before the built-in one, so a translator can try theirs without a build.
QStringList folders() {
    return QCoreApplication::instance() != nullptr
               ? QStringList{QCoreApplication::applicationDirPath() + "/../share/nimscope/translations", ":/i18n"}
               : QStringList{":/i18n"};
}

void install(const QString& name, const QStringList& searched) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (std::ranges::any_of(searched, [&](const QString& folder) { return translator->load(name, folder); })) {
        QCoreApplication::installTranslator(translator.release());
    }
}

}  // namespace

QStringList availableLanguages() {
    QStringList languages;
    for (const QString& folder : folders()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({prefix + "*.qm"})) {
            languages << file.baseName().mid(prefix.size());
        }
    }
    languages.sort();
    languages.removeDuplicates();
    return languages;
}

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const QString& available : availableLanguages()) {
            if (QLocale(available).language() == QLocale(wanted).language()) {
                return available;
            }
        }
    }
    return "en";
}

QString preferredLanguage() {
    const QString saved = QSettings().value("language").toString();
    return availableLanguages().contains(saved) ? saved : systemLanguage();
}

QString nativeNameOf(const QString& language) {
    return language == "en" ? "English" : QLocale(language).nativeLanguageName();
}

QString currentLanguage() {
    const std::scoped_lock lock(languageMutex);
    return chosenLanguage;
}

void setLanguage(const QString& language) {
    {
        const std::scoped_lock lock(languageMutex);
        chosenLanguage = language;
    }
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install("qtbase_" + language, {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
    install(prefix + language, folders());
}

QString cjkFontFamily() {
#ifdef _WIN32
    return currentLanguage() == "ja" ? "Yu Gothic" : "Microsoft YaHei";
#else
    return currentLanguage() == "ja" ? "Noto Sans CJK JP" : "Noto Sans CJK SC";
#endif
}

}  // namespace nimscope
