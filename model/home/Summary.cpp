#include "model/home/Summary.h"

#include "model/books/Books.h"
#include "model/collection/Collection.h"
#include "model/collection/Stage.h"
#include "model/records/Records.h"

namespace model {
namespace {

constexpr qsizetype sharesShown = 6;

QList<Summary::Share> largestShares(const QList<records::Group>& groups)
{
    QList<Summary::Share> shares;
    for (const records::Group& group : groups) {
        if (group.amount > 0)
            shares.append(
                {group.label.isEmpty() ? Collection::tr("Not given") : group.label, group.amount});
    }
    std::ranges::stable_sort(shares, std::greater(), &Summary::Share::amount);
    while (shares.size() > sharesShown) {
        const double last = shares.takeLast().amount;
        shares.last() = {Collection::tr("Others"), shares.last().amount + last};
    }
    return shares;
}

} // namespace

Summary Summary::of(const Database& database)
{
    const RecordKind& batches = Collection::kind();
    const auto figuresBy = [&](const QString& column) {
        return records::groups(database, batches, batches[column]);
    };

    Summary summary;
    for (const QString& name : stageNames() + QStringList{Collection::tr("Others")})
        summary.figuresByStage.append({name});
    for (const records::Group& group : figuresBy("stage")) {
        const std::optional<Stage> stage = stageOf(group.label);
        (stage ? summary.figuresByStage[static_cast<int>(*stage)] : summary.figuresByStage.last())
            .amount += group.amount;
        summary.figures += qRound64(group.amount);
        summary.painted += isPainted(group.label) ? qRound64(group.amount) : 0;
    }
    summary.figuresByStage.removeIf([](const Share& share) { return share.amount == 0; });
    summary.figuresByPeriod = largestShares(figuresBy("period"));
    summary.figuresByScale = largestShares(figuresBy("scale"));

    qint64 soFar = 0;
    for (const records::Group& day : figuresBy("painted_on")) {
        if (const QDate date = QDate::fromString(day.label, Qt::ISODate); date.isValid())
            summary.paintedBy.append({date, soFar += qRound64(day.amount)});
    }

    RecordKind priced = batches;
    priced.amount = "price";
    QList<records::Group> values = records::groups(database, priced, priced["period"]);
    Query books =
        database.select("SELECT count(*), total(price) FROM books WHERE status = 'owned'");
    books.next();
    summary.booksOwned = books.integer(0);
    values.append({Books::tr("Books"), books.integer(0), books.number(1)});
    for (const records::Group& group : std::as_const(values))
        summary.value += group.amount;
    summary.valueByPeriod = largestShares(values);
    summary.playsByRules =
        largestShares(records::groups(database, Books::kind(), Books::kind()["title"]));
    return summary;
}

} // namespace model
