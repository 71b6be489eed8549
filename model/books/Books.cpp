#include "model/books/Books.h"

#include "model/basing/Survey.h"
#include "model/collection/Collection.h"
#include "model/collection/Guesses.h"
#include "model/rules/RuleSet.h"

#include <QRegularExpression>

namespace model {
namespace {

using Type = Field::Type;

// In a table the log is one cell: a line a play, its parts between bars, and any other bar doubled.
QString playLogFormula()
{
    return "coalesce((SELECT group_concat(line, char(10)) FROM (SELECT trim(printf('%s | %s | %s | "
           "%s', "
           "played_on, replace(game, '|', '||'), replace(opponent, '|', '||'), "
           "replace(result, '|', '||'))) AS line FROM plays WHERE book = books.id ORDER BY id)), "
           "'')";
}

void storePlayLog(Database& database, RowId book, const QString& log)
{
    static const QRegularExpression bar(R"((?<!\|)\|(?!\|))");
    database.run("DELETE FROM plays WHERE book = ?", {book});
    for (const QString& line : log.split(u'\n', Qt::SkipEmptyParts)) {
        QStringList parts = line.split(bar);
        for (QString& part : parts)
            part = part.trimmed().replace("||", "|");
        const QDate day = QDate::fromString(parts.first(), Qt::ISODate);
        if (!day.isValid() && !parts.first().isEmpty())
            parts.prepend({});
        database.run(
            "INSERT INTO plays (book, played_on, game, opponent, result) VALUES (?, ?, ?, ?, ?)",
            {book, day, parts.value(1), parts.value(2), parts.mid(3).join(" | ")});
    }
}

QString playCount()
{
    return "(coalesce(earlier_plays, 0) + (SELECT count(*) FROM plays WHERE book = books.id))";
}

QStringList ruleTitles(const Database& database)
{
    QStringList titles;
    for (Query row = database.select("SELECT title FROM books WHERE kind = 'rules'"); row.next();)
        titles.append(row.text(0));
    return titles;
}

QStringList conventionNames(const Database& database)
{
    QStringList names;
    for (const Convention& convention : readConventions(database))
        names.append(convention.name);
    return names;
}

} // namespace

const RecordKind& Books::kind()
{
    static const RecordKind books = describe();
    return books;
}

RecordKind Books::describe()
{
    return {
        "books",
        {{"title",
          tr("Title"),
          Type::Text,
          {"objectname", "name", "rules", "rule set", "rule book", "book", "game"}},
         {"author", tr("Author"), Type::Text, {"authors", "designer", "designers", "by", "writer"}},
         Collection::periodField(),
         {.column = "status",
          .heading = tr("Status"),
          .type = Type::Choice,
          .usualNames = {"owned", "own", "have"},
          .choices = {{"owned", tr("Owned"), {"yes", "own", "have"}},
                      {"wanted", tr("Wanted"), {"want", "wish", "wishlist", "ordered"}},
                      {"not-owned", tr("Not owned"), {"no", "sold", "gone", "borrowed"}}},
          .standard = QString("owned")},
         {.column = "plays", .heading = tr("Plays"), .type = Type::Whole, .formula = playCount()},
         {.column = "rating",
          .heading = tr("Rating"),
          .type = Type::Decimal,
          .usualNames = {"my rating", "score", "stars"},
          .most = 10},
         {"unplayed_because",
          tr("Unplayed because"),
          Type::Text,
          {"why unplayed", "why not played", "reason"}},
         {"publisher",
          tr("Publisher"),
          Type::Text,
          {"publishers", "version_publishers", "company"}},
         {"edition", tr("Edition"), Type::Text, {"version", "version_nickname"}},
         {.column = "year",
          .heading = tr("Year published"),
          .type = Type::Whole,
          .usualNames = {"published"},
          .least = 1,
          .most = 9999},
         Collection::scaleField(),
         {.column = "basing",
          .heading = tr("Basing"),
          .usualNames = {"bases", "base sizes"},
          .suggestions = conventionNames},
         {"acquired", tr("How acquired"), Type::Text, {"source", "acquired from", "bought from"}},
         {.column = "price",
          .heading = tr("Price"),
          .type = Type::Money,
          .usualNames = {"price paid", "paid", "cost"},
          .most = 1e9},
         {"tags", tr("Tags"), Type::Text, {"tag", "keywords", "labels", "category"}},
         {"earlier_plays",
          tr("Unlogged plays"),
          Type::Whole,
          {"plays", "numplays", "times played", "games played", "played"}},
         {.column = "kind",
          .heading = tr("Kind"),
          .type = Type::Choice,
          .usualNames = {"itemtype"},
          .choices = {{"rules", tr("Rules"), {"standalone", "rulebook"}},
                      {"supplement", tr("Supplement"), {"expansion", "armylists", "scenarios"}},
                      {"errata", tr("Errata"), {"faq"}}},
          .standard = QString("rules")},
         {.column = "belongs_to",
          .heading = tr("Belongs to"),
          .usualNames = {"supplement to", "base game"},
          .suggestions = ruleTitles},
         {.column = "rule_set",
          .heading = tr("Fought in Muster as"),
          .type = Type::Choice,
          .choices = ruleSetChoices()},
         {"link", tr("PDF or link"), Type::File, {"pdf", "url", "file", "website"}},
         {"geek_id", tr("BoardGameGeek entry"), Type::Text, {"collid"}},
         {.column = "play_log",
          .heading = tr("Play log"),
          .type = Type::Notes,
          .formula = playLogFormula(),
          .store = storePlayLog},
         {"notes",
          tr("Notes"),
          Type::Notes,
          {"note", "remarks", "comment", "comments", "opinion"}}},
        playCount(),
        "plays"};
}

QList<Choice> Books::ruleSetChoices()
{
    QList<Choice> choices;
    for (const auto& rules : ruleSets())
        choices.append({rules->id(), rules->title()});
    return choices;
}

QList<View> Books::views()
{
    return {View::where(tr("Everything"), {}),
            View::where(tr("Owned"), "status = 'owned'"),
            View::where(tr("Wanted"), "status = 'wanted'"),
            View::where(tr("Never played"),
                        "status = 'owned' AND kind = 'rules' AND " + playCount() + " = 0"),
            {tr("Playable with my figures"),
             [](const Database& database) { return Filter::ofIds(playable(database)); }},
            View::where(tr("Fought in Muster"), "rule_set <> ''"),
            View::where(tr("Supplements and errata"), "kind <> 'rules'")};
}

const RecordKind& Books::playKind()
{
    static const RecordKind plays{"plays",
                                  {{"played_on", tr("Date"), Type::Date},
                                   {"game", tr("Game")},
                                   {"opponent", tr("Opponent")},
                                   {"result", tr("Result")}}};
    return plays;
}

Filter Books::playsOf(RowId book)
{
    return {"book = ?", {book}};
}

RowId Books::logPlay(Database& database, RowId book, QDate day)
{
    return database.insert("INSERT INTO plays (book, played_on) VALUES (?, ?)", {book, day});
}

Filter Books::supplementsOf(RowId book)
{
    return {"belongs_to = (SELECT title FROM books WHERE id = ?)", {book}};
}

RowId Books::addSupplement(Database& database, RowId book)
{
    return database.insert(
        "INSERT INTO books (title, kind, belongs_to, period, publisher) "
        "SELECT ?, 'supplement', title, period, publisher FROM books WHERE id = ?",
        {tr("New supplement"), book});
}

QList<RowId> Books::playable(const Database& database)
{
    std::vector<Batch> batches = readBatches(database);
    QHash<QString, bool> painted;
    std::erase_if(batches, [&](const Batch& batch) {
        if (!painted.contains(batch.stage))
            painted.insert(batch.stage, isPainted(batch.stage));
        return !painted.value(batch.stage);
    });
    std::map<QString, std::vector<Batch>> byPeriod;
    for (const Batch& batch : pooled(batches))
        byPeriod[periodKey(batch.period)].push_back(batch);

    const QList<Convention> conventions = readConventions(database);
    const auto canPlay = [&](const QString& period, const QString& scale, const QString& basing) {
        const Convention* named = findConvention(conventions, basing);
        const std::optional<Scale> asked = named ? std::nullopt : scaleOf(scale);
        // An army is of one period and one scale. Rules with no period are judged by their basing.
        std::map<std::pair<QString, std::optional<Scale>>, qint64> units;
        for (const auto& [key, figures] : byPeriod) {
            if (period.isEmpty() ? !named : key != periodKey(period))
                continue;
            for (const Survey::Row& row : survey(figures, named ? *named : anyBasing()).rows) {
                if (row.fit.isReady() && (!asked || asked == scaleOf(row.batch.scale)))
                    units[{key, scaleOf(row.batch.scale)}] += row.fit.units;
            }
        }
        return std::ranges::any_of(units,
                                   [](const auto& army) { return army.second >= unitsForAGame; });
    };

    QList<RowId> ids;
    QHash<QStringList, bool> answers;
    Query book = database.select(
        "SELECT id, period, scale, basing FROM books WHERE status = 'owned' AND kind = 'rules'");
    while (book.next()) {
        const QStringList needs{book.text(1), book.text(2), book.text(3)};
        if (!answers.contains(needs))
            answers.insert(needs, canPlay(needs[0], needs[1], needs[2]));
        if (answers.value(needs))
            ids.append(book.integer(0));
    }
    return ids;
}

} // namespace model
