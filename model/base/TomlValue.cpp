#include "model/base/TomlValue.h"

#include "model/base/Toml.h"

#include <QLocale>
#include <QRegularExpression>

namespace model {
namespace {

constexpr qsizetype lineLength = 96;

QString escaped(const QString& text, bool keepLines)
{
    QString written;
    for (const QChar letter : text) {
        if (letter == u'"' || letter == u'\\')
            written += u'\\' + QString(letter);
        else if (letter.category() != QChar::Other_Control || (keepLines && letter == u'\n'))
            written += letter;
        else
            written += QString("\\u%1").arg(static_cast<int>(letter.unicode()), 4, 16, QChar(u'0'));
    }
    return written;
}

/// Long text, folded after spaces with TOML's backslash, which swallows the line's end.
QString paragraphs(const QString& text)
{
    static const QRegularExpression fold(QString(R"((?=.{%1})(.{1,%1} )(?=\S))").arg(lineLength));
    return "\"\"\"\n" + escaped(text, true).replace(fold, "\\1\\\n") + "\"\"\"";
}

QString writtenKey(const QString& key)
{
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]+\z)");
    return bare.match(key).hasMatch() ? key : TomlValue(key).toInline();
}

bool isListOfTables(const TomlValue& value)
{
    return !value.items().isEmpty() && std::ranges::all_of(value.items(), &TomlValue::isTable);
}

bool isListOfSections(const TomlValue& value)
{
    return isListOfTables(value) && std::ranges::any_of(value.items(), [](const TomlValue& item) {
               return std::ranges::any_of(item.keys(), [&](const QString& key) {
                   return isListOfTables(item[key]) || item[key] == TomlValue::list();
               });
           });
}

bool isSection(const TomlValue& value)
{
    return value.isTable() && std::ranges::any_of(value.keys(), [&](const QString& key) {
               return value[key].isTable() || value[key].isList();
           });
}

QString line(const QString& key, const TomlValue& value)
{
    QString written;
    if (isSection(value) || (value.isTable() && key.contains(u'.') && !value.has("value"))) {
        for (const QString& member : value.keys())
            written += line(key + u'.' + writtenKey(member), value[member]);
        return written;
    }
    if (isListOfTables(value)) {
        for (const TomlValue& item : value.items())
            written += "  " + item.toInline() + ",\n";
        return key + " = [\n" + written + "]\n";
    }
    const bool isLong = value.text().size() > lineLength || value.text().contains(u'\n');
    return key + " = " + (isLong ? paragraphs(value.text()) : value.toInline()) + u'\n';
}

QString section(const QString& heading, const TomlValue& table)
{
    QString written = u'\n' + heading + u'\n';
    QString lists;
    for (const QString& key : table.keys()) {
        const TomlValue& value = table[key];
        if (value.isTable() && !value.keys().isEmpty() && !value.has("value")) {
            for (const QString& member : value.keys())
                written += line(writtenKey(key) + u'.' + writtenKey(member), value[member]);
        } else {
            (isListOfTables(value) ? lists : written) += line(writtenKey(key), value);
        }
    }
    return written + lists;
}

} // namespace

TomlValue::TomlValue(bool flag)
    : m_value(flag)
{
}

TomlValue::TomlValue(int number)
    : m_value(static_cast<double>(number))
{
}

TomlValue::TomlValue(double number)
    : m_value(number)
{
}

TomlValue::TomlValue(QString text)
    : m_value(std::move(text))
{
}

TomlValue::TomlValue(const char* text)
    : m_value(QString::fromUtf8(text))
{
}

TomlValue::TomlValue(const Toml& read)
{
    if (read.isTable()) {
        m_value = Shape::Table;
        for (const Toml& member : read.members()) {
            m_keys.append(member.key());
            m_children.emplace_back(member);
        }
    } else if (read.isList()) {
        m_value = Shape::List;
        for (const Toml& item : read.items())
            m_children.emplace_back(item);
    } else if (read.isText()) {
        m_value = read.text();
    } else if (read.isFlag()) {
        m_value = read.flag();
    } else {
        m_value = read.number();
    }
}

TomlValue TomlValue::unlessEmpty(const QString& text)
{
    return text.isEmpty() ? TomlValue() : TomlValue(text);
}

TomlValue TomlValue::list(QList<TomlValue> items)
{
    TomlValue list;
    list.editItems() = std::move(items);
    return list;
}

TomlValue TomlValue::table(const QList<std::pair<QString, TomlValue>>& members)
{
    TomlValue table;
    table.become(Shape::Table);
    for (const auto& [key, value] : members)
        table.set(key, value);
    return table;
}

double TomlValue::number(double otherwise) const
{
    const double* number = std::get_if<double>(&m_value);
    return number ? *number : otherwise;
}

int TomlValue::integer(int otherwise) const
{
    constexpr double most = 1e9;
    return static_cast<int>(std::clamp(number(otherwise), -most, most));
}

QString TomlValue::text() const
{
    return isText() ? std::get<QString>(m_value) : QString();
}

const TomlValue& TomlValue::operator[](const QString& key) const
{
    static const TomlValue none;
    const qsizetype index = m_keys.indexOf(key);
    return index < 0 ? none : m_children[index];
}

const TomlValue& TomlValue::at(qsizetype index) const
{
    static const TomlValue none;
    return index >= 0 && index < items().size() ? m_children[index] : none;
}

const QList<TomlValue>& TomlValue::items() const
{
    static const QList<TomlValue> none;
    return isList() ? m_children : none;
}

void TomlValue::become(Shape shape)
{
    if (m_value != Value(shape)) {
        *this = {};
        m_value = shape;
    }
}

void TomlValue::set(const QString& key, TomlValue value)
{
    become(Shape::Table);
    if (!value.isNull()) {
        edit(key) = std::move(value);
    } else if (const qsizetype index = m_keys.indexOf(key); index >= 0) {
        m_keys.remove(index);
        m_children.remove(index);
    }
}

TomlValue& TomlValue::edit(const QString& key)
{
    become(Shape::Table);
    if (!has(key)) {
        m_keys.append(key);
        m_children.append(table());
    }
    return m_children[m_keys.indexOf(key)];
}

QList<TomlValue>& TomlValue::editItems()
{
    become(Shape::List);
    return m_children;
}

QString TomlValue::toFile() const
{
    QString head;
    QString lists;
    QString sections;
    QString lastSections;
    for (const QString& key : m_keys) {
        const TomlValue& value = (*this)[key];
        if (isListOfSections(value)) {
            for (const TomlValue& item : value.items())
                lastSections += section("[[" + writtenKey(key) + "]]", item);
        } else if (isSection(value)) {
            sections += section(u'[' + writtenKey(key) + u']', value);
        } else {
            (isListOfTables(value) ? lists : head) += line(writtenKey(key), value);
        }
    }
    return head + lists + sections + lastSections;
}

QString TomlValue::toInline() const
{
    if (const bool* flag = std::get_if<bool>(&m_value))
        return *flag ? QString("true") : QString("false");
    if (const double* number = std::get_if<double>(&m_value)) {
        // Adding zero turns -0 into 0.
        return QString::number(*number + 0.0, std::abs(*number) < 1e15 ? 'f' : 'e',
                               QLocale::FloatingPointShortest);
    }
    if (!isList() && !isTable())
        return u'"' + escaped(text(), false) + u'"';

    QStringList parts;
    for (qsizetype index = 0; index < m_children.size(); ++index) {
        parts.append((isTable() ? writtenKey(m_keys[index]) + " = " : QString())
                     + m_children[index].toInline());
    }
    return isTable() ? "{ " + parts.join(", ") + " }" : u'[' + parts.join(", ") + u']';
}

bool TomlValue::operator==(const TomlValue& other) const
{
    if (m_value != other.m_value || m_children.size() != other.m_children.size())
        return false;
    if (m_keys == other.m_keys)
        return std::ranges::equal(m_children, other.m_children);
    return std::ranges::all_of(m_keys,
                               [&](const QString& key) { return (*this)[key] == other[key]; });
}

} // namespace model
