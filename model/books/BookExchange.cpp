#include "model/basing/Convention.h"
#include "model/books/Books.h"
#include "model/collection/Guesses.h"
#include "model/rules/RuleSet.h"

#include <QRegularExpression>

namespace model {
namespace {

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

const QRegularExpression& remarksDash()
{
    static const QRegularExpression dash = caseless(R"(\s(?:--?|–)(?:\s|$)|\s?—\s?)");
    return dash;
}

bool isShelfList(const QStringList& lines, const Place& place)
{
    static const QRegularExpression separator("[,;|\t]");
    const QStringList titleNames = Books::kind().fields[0].usualNames + QStringList{"title"};
    qsizetype filled = 0;
    qsizetype dashed = 0;
    qsizetype tabbed = 0;
    for (const QString& line : lines) {
        const bool hasDash = line.contains(remarksDash());
        if (!hasDash && filled < 30) {
            const QStringList cells = line.split(separator);
            for (const QString& name : titleNames) {
                const auto isName = [&](const QString& cell) {
                    return squeezed(cell) == squeezed(name);
                };
                if ((cells.size() > 1 || name == "title") && std::ranges::any_of(cells, isName))
                    return false;
            }
        }
        filled += line.trimmed().isEmpty() ? 0 : 1;
        dashed += hasDash ? 1 : 0;
        tabbed += !hasDash && line.trimmed().contains(u'\t') ? 1 : 0;
    }
    return 2 * dashed > filled
           || (tabbed == 0 && !place.name().endsWith(u".csv", Qt::CaseInsensitive));
}

/// Lines of "Title - remarks" as a sheet of two columns. Anything else is read as CSV.
Sheet parseShelf(const QString& text, const Place& place)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression bullet(R"(^\s*[-*•]\s+)");
    QStringList lines = text.split(lineEnd);
    lines.replaceInStrings(bullet, {});
    if (text.trimmed().isEmpty() || !isShelfList(lines, place))
        return parseCsv(text, place);

    // Where blank lines part the books, a line that follows at once carries on the remarks.
    const auto isBlank = [](const QString& line) { return line.trimmed().isEmpty(); };
    const qsizetype blanks = std::ranges::count_if(lines, isBlank);
    const qsizetype books = lines.filter(remarksDash()).size();
    const bool inParagraphs = blanks * 2 >= books;
    // One line without remarks, standing above many that all have them, is the list's own title.
    const qsizetype top = std::ranges::find_if_not(lines, isBlank) - lines.begin();
    const bool isTitled =
        books > 3 && !lines[top].contains(remarksDash()) && blanks + books + 1 == lines.size();

    Sheet sheet(place, Sheet::Source::Text);
    sheet.addRow(0, {Books::kind()["title"].heading, Books::kind()["notes"].heading});
    if (isTitled)
        sheet.addRow(top + 1, {{}, lines[top]});
    for (qsizetype i = isTitled ? top + 1 : top; i < lines.size(); ++i) {
        const qsizetype first = i;
        const QRegularExpressionMatch dash = remarksDash().match(lines[i]);
        QString remarks = dash.hasMatch() ? lines[i].mid(dash.capturedEnd()) : QString();
        while (inParagraphs && remarks.size() > 40 && !isBlank(lines.value(i + 1))
               && !lines[i + 1].contains(remarksDash()))
            remarks += u' ' + lines[++i].trimmed();
        sheet.addRow(first + 1, {lines[first].left(dash.capturedStart()), remarks});
    }
    return sheet;
}

/// The value of the first pattern that the text holds.
template <typename Value>
QVariant firstSaid(const QString& text, const QList<std::pair<QRegularExpression, Value>>& sayings)
{
    for (const auto& [pattern, value] : sayings) {
        if (text.contains(pattern))
            return value;
    }
    return {};
}

QVariant ruleSetOfBook(const QString& title)
{
    for (const auto& rules : ruleSets()) {
        if (rules->isInBook(title))
            return rules->id();
    }
    return {};
}

/// Fills blanks from what the title and the owner's remarks plainly say.
void readRemarks(Draft& book)
{
    static const QList<std::pair<QRegularExpression, QString>> sources{
        {caseless(R"(\ba (gift|present)\b)"), Books::tr("Gift")},
        {caseless(R"(\b(ebay|auction) (buy|purchase|win)|bought (on ebay|at auction))"),
         Books::tr("Auction")},
        {caseless(R"(\b(bought|purchased?)\b)"), Books::tr("Bought")}};
    static const QList<std::pair<QRegularExpression, qint64>> plays{
        {caseless(R"(\b(not|never|n't) (yet )?(been )?played\b(?! again))"), 0},
        {caseless(R"(played (it |them |these )?twice|(played|had) two games)"), 2},
        {caseless(R"(played (it |them |these )?once|(played|had) one game)"), 1}};

    const QString title = book["title"].toString();
    const QString remarks = book["notes"].toString();
    const auto fill = [&](const QString& column, const QVariant& guess) {
        if (book[column].toString().isEmpty() && !guess.isNull())
            book[column] = guess;
    };
    fill("rule_set", ruleSetOfBook(title));
    fill("basing", conventionFor(title));
    fill("period", guessPeriod(title + u' ' + remarks));
    fill("acquired", firstSaid(remarks, sources));
    fill("earlier_plays", firstSaid(remarks, plays));
}

/// BoardGameGeek writes 0 for "no" and for "not given", and has several ways to want a game.
void readGeekColumns(Draft& book)
{
    book.leftovers.removeIf([](const auto& leftover) { return leftover.second == u"0"; });
    for (const auto& [heading, cell] : std::as_const(book.leftovers)) {
        if (book["status"] != "owned"
            && QStringList{"want", "wanttobuy", "wishlist", "preordered"}.contains(
                squeezed(heading)))
            book["status"] = "wanted";
    }
    if (const std::optional<double> entry = readNumber(book["geek_id"].toString()).first)
        book["geek_id"] = QString::number(*entry, 'f', 0);
    if (book["rating"].toDouble() == 0)
        book["rating"] = QVariant();
}

bool refineBook(const SheetTable& table, const SheetTable::Row& row, Draft& book)
{
    if (book["title"].toString().isEmpty() && table.headings().size() == 2
        && !book["notes"].toString().isEmpty())
        return false;

    // Where owned books are ticked, a blank is a book that is not.
    const int status = book.kind->indexOf("status");
    if (row.text(status).isEmpty()
        && book.kind->fields[status].usualNames.contains(
            squeezed(table.headings().value(table.columnOf(status)))))
        book["status"] = "not-owned";
    if (!book["geek_id"].toString().isEmpty())
        readGeekColumns(book);

    const int plays = book.kind->indexOf("earlier_plays");
    if (const std::optional<bool> played = readFlag(row.text(plays));
        played && book.values[plays].isNull())
        book.values[plays] = qint64{*played};
    readRemarks(book);
    return true;
}

} // namespace

const Exchange& Books::exchange()
{
    static const Exchange books{.key = "books",
                                .kind = kind(),
                                .describe = describe,
                                .identity = {"title", "edition"},
                                .serial = "geek_id",
                                .refine = refineBook,
                                .parseText = parseShelf};
    return books;
}

} // namespace model
