#include "model/rules/Figures.h"

#include "model/base/Lengths.h"
#include "model/base/NamedNumber.h"
#include "model/base/Numbers.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"

#include <QVariant>

#include <stdexcept>

namespace model {
namespace {

QStringList markKeys()
{
    return {"source", "reported", "reconstructed", "house"};
}

Mark readMark(const Toml& mark)
{
    return static_cast<Mark>(mark.oneOf(markKeys()));
}

bool isMarkedFigure(const Toml& entry)
{
    return entry.isTable() && entry.find("value");
}

template <typename Check>
auto checked(const Figure& figure, const Check& check)
{
    try {
        return check({figure.key, std::get<double>(figure.value), figure.place});
    } catch (const InputError& error) {
        throw FigureError(error);
    }
}

} // namespace

QString markKey(Mark mark)
{
    return markKeys().at(static_cast<qsizetype>(mark));
}

QString markName(Mark mark)
{
    const QStringList names{Figures::tr("source"), Figures::tr("reported"),
                            Figures::tr("reconstructed"), Figures::tr("house rule")};
    return names.at(static_cast<qsizetype>(mark));
}

QString markMeaning(Mark mark)
{
    const QStringList meanings{Figures::tr("Stated in our source for these rules."),
                               Figures::tr("From players' accounts of the rules."),
                               Figures::tr("Muster's own guess, where the source is silent."),
                               Figures::tr("Changed by you or by the scenario.")};
    return meanings.at(static_cast<qsizetype>(mark));
}

QString Figure::valueText() const
{
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? Figures::tr("yes") : Figures::tr("no");
    // No rules can play with a length off the table, but a refusal may have to show one.
    const double number = std::get<double>(value);
    const bool fits = std::abs(number) <= resolver::longestTable.inInches();
    return inInches && fits ? lengthText(resolver::inches(number), 2) : numberText(number);
}

void Figures::add(const Toml& ruleFile)
{
    for (const Toml& section : ruleFile.members()) {
        if (section.key() == "labels") {
            for (const Toml& label : section.members())
                m_labels.insert(label.key(), m_labels.value(label.key(), label.text()));
        } else if (section.isTable()) {
            read(section, section.key());
        }
    }
    if (const Toml* lengths = ruleFile.find("in-inches")) {
        for (const Toml& word : lengths->items()) {
            for (Figure& figure : m_figures)
                figure.inInches |= figure.key.endsWith(u'.' + word.text());
        }
    }
}

void Figures::read(const Toml& table, const QString& prefix)
{
    for (const Toml& entry : table.members()) {
        const QString key = prefix + u'.' + entry.key();
        if (entry.key() == "class" && entry.isText()) {
            m_classes.insert(prefix,
                             static_cast<resolver::TroopClass>(entry.oneOf(troopClassKeys())));
        } else if (isMarkedFigure(entry)) {
            Figure figure{key, false, readMark(entry["mark"]), entry.place()};
            if (const Toml& value = entry["value"]; value.isFlag())
                figure.value = value.flag();
            else
                figure.value = value.number();
            m_positions.insert(key, m_figures.size());
            m_figures.append(figure);
        } else {
            read(entry, key);
        }
    }
}

void Figures::set(const Figure& figure)
{
    Figure& kept = m_figures[m_positions.value(at(figure.key).key)];
    kept = {figure.key, figure.value, figure.mark, figure.place, kept.inInches};
}

void Figures::applyHouseRules(const Toml& table)
{
    change(table, {});
}

void Figures::change(const Toml& table, const QString& prefix)
{
    const QStringList known = keysUnder(prefix);
    for (const Toml& entry : table.members()) {
        const QString key = prefix.isEmpty() ? entry.key() : prefix + u'.' + entry.key();
        if (entry.isText() && (key == "rules" || key == "title"))
            continue;
        if (!m_positions.contains(key)) {
            if (!known.contains(entry.key()))
                entry.fail(tr("these rules have no figure %1. %2")
                               .arg(quoted(key), suggestion(entry.key(), known)));
            change(entry, key);
            continue;
        }

        Figure& figure = m_figures[m_positions.value(key)];
        const bool marked = isMarkedFigure(entry);
        if (marked)
            entry.allowOnly({"value", "mark"});
        const Toml& value = marked ? entry["value"] : entry;
        if (std::holds_alternative<bool>(figure.value))
            figure.value = value.flag();
        else
            figure.value = value.number();
        figure.mark = marked && entry.find("mark") ? readMark(entry["mark"]) : Mark::House;
        figure.place = entry.place();
    }
}

QString Figures::toToml(const Figures& others) const
{
    QString text;
    for (const Figure& figure : m_figures) {
        if (others.m_positions.contains(figure.key) && others.at(figure.key).isSameAs(figure))
            continue;
        const QVariant value = std::visit([](auto held) { return QVariant(held); }, figure.value);
        text += QString("%1 = { value = %2, mark = \"%3\" }\n")
                    .arg(figure.key, value.toString(), markKey(figure.mark));
    }
    return text;
}

QStringList Figures::keysUnder(const QString& parent) const
{
    const QString prefix = parent.isEmpty() ? parent : parent + u'.';
    QStringList keys;
    for (const Figure& figure : m_figures) {
        if (figure.key.startsWith(prefix))
            keys.append(figure.key.mid(prefix.size()).section(u'.', 0, 0));
    }
    keys.removeDuplicates();
    return keys;
}

QString Figures::label(const QString& word) const
{
    return translatedData(m_labels.value(word, word));
}

QStringList Figures::labels(const QString& key) const
{
    QStringList words = key.split(u'.');
    for (QString& word : words)
        word = label(word);
    return words;
}

const Figure& Figures::at(const QString& key) const
{
    if (!m_positions.contains(key))
        throw std::logic_error("no figure " + key.toStdString());
    return m_figures[m_positions.value(key)];
}

double Figures::number(const QString& key, double least, double most) const
{
    return checked(at(key), [=](const NamedNumber& number) { return number.within(least, most); });
}

int Figures::integer(const QString& key, int least, int most) const
{
    return checked(at(key),
                   [=](const NamedNumber& number) { return number.wholeWithin(least, most); });
}

bool Figures::flag(const QString& key) const
{
    return std::get<bool>(at(key).value);
}

resolver::TroopClass Figures::troopClass(const QString& key) const
{
    return m_classes.value(key);
}

} // namespace model
