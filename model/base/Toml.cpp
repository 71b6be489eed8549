#include "model/base/Toml.h"

#include "model/base/Limits.h"
#include "model/base/NamedNumber.h"
#include "model/base/Spelling.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <cmath>

namespace model {

/// Copies toml++'s tree, so that its heavy header stays in this file.
class TomlBuilder
{
public:
    explicit TomlBuilder(Place file)
        : m_file(std::move(file))
    {
    }

    Toml build(const toml::node& node, const QString& key, int depth) const
    {
        Toml built;
        built.m_file = m_file;
        built.m_key = key;
        built.m_line = depth > 0 ? node.source().begin.line : 0;
        if (depth > limits::nesting)
            built.fail(tooDeep());

        if (const auto* table = node.as_table()) {
            built.m_shape = Toml::Shape::Table;
            for (const auto& [name, member] : *table) {
                const QString memberKey = asKey(QString::fromStdString(std::string(name.str())));
                built.m_children.push_back(build(member, memberKey, depth + 1));
            }
            refuseTwins(built.m_children);
            std::ranges::stable_sort(built.m_children, {}, &Toml::m_line);
        } else if (const auto* array = node.as_array()) {
            built.m_shape = Toml::Shape::Array;
            for (const toml::node& item : *array)
                built.m_children.push_back(build(item, key, depth + 1));
        } else if (const auto* text = node.as_string()) {
            built.m_value = QString::fromStdString(text->get());
        } else if (const auto* flag = node.as_boolean()) {
            built.m_value = flag->get();
        } else if (const auto number = node.value<double>(); number && std::isfinite(*number)) {
            built.m_value = *number;
        }
        return built;
    }

    /// toml++ bounds the nesting of brackets, but recurses without limit on dotted keys.
    void refuseEndlessKeys(const QString& text) const
    {
        static const QRegularExpression endless(
            QString(R"((?<![\w\\-])(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')\h*+\.\h*+){%1})")
                .arg(limits::nesting));
        if (const auto match = endless.match(text); match.hasMatch()) {
            const qsizetype line = QStringView(text).first(match.capturedStart()).count(u'\n') + 1;
            throw InputError(m_file.atLine(line), tooDeep());
        }
    }

private:
    static QString tooDeep()
    {
        return Toml::tr("the nesting is over the limit of %1 levels.").arg(limits::nesting);
    }

    static void refuseTwins(std::vector<Toml>& members)
    {
        std::ranges::stable_sort(members, {}, &Toml::m_key);
        const auto twin = std::ranges::adjacent_find(members, {}, &Toml::m_key);
        if (twin != members.end())
            twin->fail(Toml::tr("%1 is given twice.").arg(quoted(twin->m_key)));
    }

    Place m_file;
};

Toml Toml::parse(const QString& text, const Place& file)
{
    const TomlBuilder builder(file);
    builder.refuseEndlessKeys(text);
    try {
        return builder.build(toml::parse(text.toStdString()), {}, 0);
    } catch (const toml::parse_error& error) {
        throw InputError(file.atLine(error.source().begin.line),
                         tr("this is not valid TOML (%1).").arg(QString::fromUtf8(error.what())));
    }
}

void Toml::fail(const QString& cause) const
{
    throw InputError(place(), cause);
}

const Toml& Toml::operator[](const QString& key) const
{
    const Toml* member = find(key);
    if (!member)
        fail(tr("%1 is missing.").arg(quoted(key)));
    return *member;
}

const Toml* Toml::find(const QString& key) const
{
    const auto found = std::ranges::find(members(), key, &Toml::m_key);
    return found == m_children.end() ? nullptr : &*found;
}

void Toml::allowOnly(const QStringList& keys) const
{
    for (const Toml& member : members()) {
        if (!keys.contains(member.m_key)) {
            member.fail(
                tr("unknown key %1. %2").arg(quoted(member.m_key), suggestion(member.m_key, keys)));
        }
    }
}

const std::vector<Toml>& Toml::members() const
{
    if (!isTable())
        fail(tr("%1 must hold keys and values, as in { key = value }.").arg(quoted(m_key)));
    return m_children;
}

Toml Toml::without(const QStringList& path) const
{
    Toml copy = *this;
    copy.erase(path);
    return copy;
}

void Toml::erase(const QStringList& path)
{
    if (isTable() && path.size() == 1) {
        std::erase_if(m_children, [&](const Toml& member) { return member.m_key == path[0]; });
        return;
    }
    for (Toml& child : m_children) {
        if (isList())
            child.erase(path);
        else if (path[0] == u"*" || path[0] == child.m_key)
            child.erase(path.mid(1));
    }
}

const std::vector<Toml>& Toml::items() const
{
    if (m_shape != Shape::Array)
        fail(tr("%1 must be a list in square brackets.").arg(quoted(m_key)));
    return m_children;
}

const std::vector<Toml>& Toml::items(std::size_t count) const
{
    if (items().size() != count) {
        fail(tr("%1 must have %2 entries, not %3.")
                 .arg(quoted(m_key), QString::number(count), QString::number(m_children.size())));
    }
    return m_children;
}

QString Toml::text() const
{
    if (!isText())
        fail(tr("%1 must be text in quotation marks.").arg(quoted(m_key)));
    return std::get<QString>(m_value).trimmed();
}

bool Toml::flag() const
{
    if (!isFlag())
        fail(tr("%1 must be true or false.").arg(quoted(m_key)));
    return std::get<bool>(m_value);
}

double Toml::number() const
{
    if (!std::holds_alternative<double>(m_value))
        fail(tr("%1 must be a number.").arg(quoted(m_key)));
    return std::get<double>(m_value);
}

double Toml::number(double least, double most) const
{
    return NamedNumber{m_key, number(), place()}.within(least, most);
}

int Toml::integer(int least, int most) const
{
    return NamedNumber{m_key, number(), place()}.wholeWithin(least, most);
}

qsizetype Toml::oneOf(const QStringList& words) const
{
    const auto found = findWord(text(), words);
    if (!found)
        fail(tr("unknown %1 %2. %3").arg(m_key, quoted(text()), suggestion(text(), words)));
    return *found;
}

const std::vector<Toml>& Toml::itemsAt(const QString& key) const
{
    static const std::vector<Toml> none;
    const Toml* value = find(key);
    return value ? value->items() : none;
}

QString Toml::textAt(const QString& key) const
{
    const Toml* value = find(key);
    return value ? value->text() : QString();
}

bool Toml::flagAt(const QString& key, bool otherwise) const
{
    const Toml* value = find(key);
    return value ? value->flag() : otherwise;
}

int Toml::integerAt(const QString& key, int least, int most, int otherwise) const
{
    const Toml* value = find(key);
    return value ? value->integer(least, most) : otherwise;
}

} // namespace model
