// Nearly every change of a random byte is caught by the library that reads TOML, JSON or XML, and
// never reaches Muster's code. So most changes here keep the syntax and alter the meaning.

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <utility>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

struct Mutation
{
    /// What may be replaced. Any other match in the same input may take its place.
    QRegularExpression part;
    /// Or one of these, in which %1 is the part itself.
    QStringList replacements;
};

const QList<Mutation>& mutations()
{
    static const Mutation number{
        QRegularExpression(R"(-?\b\d+(\.\d+)?)"),
        QString("0 0 1 -1 2 3 9 24 100 255 256 360 1000 2000 65536 1000000 2147483647 -2147483648 "
                "9223372036854775807 0.5 0.0001 1e300 -%1 %1.5 1%1")
            .split(u' ')};
    static const QList<Mutation> all{
        number,
        number,
        {QRegularExpression(R"re((?<==|= |:)"[^"\n]*")re"),
         {R"("")", R"(" ")", R"("nan")", "0", "[]"}},
        {QRegularExpression(R"(\[[^\[\]]*\])"), {"[]", "[%1]", "[0, 0]", "[%1, %1]"}},
        {QRegularExpression(R"(\{[^{}]*\},|<[^<>]*/>)"), {"", "%1%1", "%1%1%1%1%1%1%1%1"}},
        {QRegularExpression(R"(, [\w-]+ = [\w".-]+)"), {""}},
        {QRegularExpression(R"(\n.+)"), {"", "%1%1"}}};
    return all;
}

template <typename List>
auto anyOf(const List& list, QRandomGenerator& random)
{
    return list[random.bounded(list.size())];
}

bool mutate(QString& text, QRandomGenerator& random)
{
    const Mutation mutation = anyOf(mutations(), random);
    QList<QRegularExpressionMatch> parts;
    for (const QRegularExpressionMatch& part : mutation.part.globalMatch(text))
        parts.append(part);
    if (parts.isEmpty())
        return false;
    const QRegularExpressionMatch part = anyOf(parts, random);
    const QString replacement =
        random.bounded(3) == 0
            ? anyOf(parts, random).captured()
            : anyOf(mutation.replacements, random).replace("%1", part.captured());
    text.replace(part.capturedStart(), part.capturedLength(), replacement);
    return true;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned int seed)
{
    QRandomGenerator random(seed);
    QString text = QString::fromLatin1(QByteArrayView(data, static_cast<qsizetype>(size)));
    if (random.bounded(8) == 0 || !mutate(text, random) || std::cmp_greater(text.size(), most))
        return LLVMFuzzerMutate(data, size, most);
    return static_cast<std::size_t>(std::ranges::copy(text.toLatin1(), data).out - data);
}
