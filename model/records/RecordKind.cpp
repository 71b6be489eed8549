#include "model/records/RecordKind.h"

#include "model/base/Numbers.h"
#include "model/base/Spelling.h"
#include "model/exchange/Typed.h"

#include <QLocale>

#include <cmath>

namespace model {

QVariant Field::blank() const
{
    if (standard.isValid() || isNumber() || type == Type::Date)
        return standard;
    return QString();
}

QString Field::shown(const QVariant& value) const
{
    if (value.isNull())
        return {};
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    if (type == Type::Money && value.toDouble() == std::round(value.toDouble() * 100) / 100)
        return locale.toString(value.toDouble(), 'f', 2);
    if (isNumber())
        return numberText(value.toDouble());
    const auto choice = std::ranges::find(choices, value.toString(), &Choice::key);
    return choice == choices.end() ? value.toString() : choice->name;
}

QString Field::editable(const QVariant& value) const
{
    return type == Type::Choice ? value.toString() : shown(value);
}

QVariant Field::parsed(const QString& typed) const
{
    const QString text = typed.trimmed();
    if (text.isEmpty())
        return blank();
    // Where the text could mean two things, the user's locale decides.
    const auto either = [](const auto& readings, bool preferFirst) {
        return readings.first && (preferFirst || !readings.second) ? readings.first
                                                                   : readings.second;
    };
    const auto refusal = [&](const QString& message) {
        return InputError(Place(heading), message.arg(quoted(text)));
    };

    if (type == Type::Date) {
        const bool monthFirst = QLocale().dateFormat(QLocale::ShortFormat).startsWith(u'M');
        if (const std::optional<QDate> date = either(readDate(text), !monthFirst))
            return date->toString(Qt::ISODate);
        throw refusal(
            QCoreApplication::translate("Field", "%1 is not a date. Write it as 2024-12-31."));
    }
    if (!isNumber())
        return text;

    const std::optional<double> number = either(readNumber(text), QLocale().decimalPoint() == u".");
    if (!number || (type == Type::Whole && *number != std::floor(*number))) {
        throw refusal(type == Type::Whole
                          ? QCoreApplication::translate("Field", "%1 is not a whole number.")
                          : QCoreApplication::translate("Field", "%1 is not a number."));
    }
    if (*number < least || *number > most) {
        throw refusal(QCoreApplication::translate("Field", "%3 is not from %1 to %2.")
                          .arg(shown(least), shown(most)));
    }
    return type == Type::Whole ? QVariant(qRound64(*number)) : QVariant(*number);
}

int RecordKind::indexOf(const QString& column) const
{
    const auto found = std::ranges::find(fields, column, &Field::column);
    return found == fields.end() ? -1 : static_cast<int>(found - fields.begin());
}

Filter Filter::ofIds(const QList<RowId>& ids)
{
    return {"id IN (SELECT value FROM json_each(?))", {idList(ids)}};
}

Filter Filter::operator&&(const Filter& other) const
{
    if (condition.isEmpty() || other.condition.isEmpty())
        return condition.isEmpty() ? other : *this;
    return {u'(' + condition + ") AND (" + other.condition + u')', values + other.values};
}

View View::where(const QString& name, const QString& condition)
{
    return {name, [condition](const Database&) { return Filter{condition}; }};
}

} // namespace model
