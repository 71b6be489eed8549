#include "model/base/BuiltInNames.h"

#include "model/base/Files.h"
#include "model/base/Spelling.h"
#include "model/base/Toml.h"
#include "model/base/Translations.h"

#include <QDirIterator>
#include <QHash>

namespace model {
namespace {

void gatherNames(const Toml& value, QStringList& names)
{
    if (value.isText() && (value.key() == u"name" || value.key() == u"leader")) {
        names.append(value.text());
    } else if (value.isTable() || value.isList()) {
        for (const Toml& inner : value.isTable() ? value.members() : value.items())
            gatherNames(inner, names);
    }
}

QStringList builtInNames()
{
    QStringList names;
    for (const QString& folder : QStringList{":/scenarios", ":/campaigns", ":/lists"}) {
        for (QDirIterator files(folder, {"*.toml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            gatherNames(Toml::parse(QString::fromUtf8(readFile(path)), Place(path)), names);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QStringList translationsOfName(const QString& typed)
{
    static const auto byKey = [] {
        QHash<QString, QStringList> all;
        for (const QString& name : builtInNames()) {
            const QStringList forms = inEveryLanguage([&] { return translatedData(name); });
            for (const QString& form : forms)
                all[asKey(form)] += forms;
        }
        return all;
    }();
    return byKey.value(asKey(typed));
}

std::optional<qsizetype> findShownName(const QString& typed, const QStringList& shown)
{
    if (const auto found = findWord(typed, shown))
        return found;
    for (const QString& form : translationsOfName(typed)) {
        if (const auto found = findWord(form, shown))
            return found;
    }
    return std::nullopt;
}

} // namespace model
