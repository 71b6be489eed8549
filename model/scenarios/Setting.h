#pragma once

#include "model/base/TomlValue.h"

#include <QCoreApplication>

namespace model {

/// A key of a scenario that the designer offers. Unless it is required, it may be left out.
struct Setting
{
    Q_DECLARE_TR_FUNCTIONS(Setting)

public:
    enum class Kind { Flag, Number, Text, Prose, Choice, Side };
    struct Choice
    {
        TomlValue value;
        QString name;

        bool operator==(const Choice&) const = default;
    };

    static Setting flag(const QString& key, const QString& label)
    {
        return {Kind::Flag, key, label};
    }
    static Setting text(const QString& key, const QString& label)
    {
        return {Kind::Text, key, label};
    }
    static Setting prose(const QString& key, const QString& label)
    {
        return {Kind::Prose, key, label};
    }
    /// Its value is the name of a side.
    static Setting side(const QString& key, const QString& label)
    {
        return {Kind::Side, key, label};
    }
    static Setting number(const QString& key, const QString& label, int least, int most)
    {
        return {Kind::Number, key, label, least, most};
    }
    static Setting choice(const QString& key, const QString& label, const QList<Choice>& choices)
    {
        return {Kind::Choice, key, label, 0, 0, choices};
    }
    /// For a flag that need not be off when it is left out.
    static Setting yesOrNo(const QString& key, const QString& label)
    {
        return choice(key, label, {{true, tr("Yes")}, {false, tr("No")}});
    }

    /// The same, with other words for leaving it out.
    Setting orElse(const QString& words) const
    {
        return {kind, key, label, least, most, choices, words};
    }
    Setting required() const { return orElse({}); }

    Kind kind{};
    QString key;
    QString label;
    int least = 0;
    int most = 0;
    QList<Choice> choices = {};
    /// What leaving it out is called; empty if it may not be.
    QString unset = tr("Usual");

    bool operator==(const Setting&) const = default;
};

} // namespace model
