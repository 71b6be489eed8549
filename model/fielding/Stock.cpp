#include "model/fielding/Stock.h"

#include "model/base/Translations.h"
#include "model/basing/Survey.h"
#include "model/collection/Guesses.h"
#include "model/fielding/Match.h"
#include "model/rules/RuleSet.h"

namespace model {
namespace {

Work workFor(const Batch& batch, const Fit& fit)
{
    Work work;
    work.paint = !isPainted(batch.stage);
    const bool isLoose = !batch.base && stageOf(batch.stage) != Stage::Based;
    // Figures that are based, on a size that the user has not recorded, get the benefit of the
    // doubt.
    if (isLoose)
        work.basing = Work::Basing::Base;
    else if (fit.verdict == Fit::Verdict::NeedRebasing)
        work.basing = Work::Basing::Rebase;
    return work;
}

/// Hands out a pool's batches to the needs that the match has given it.
class Dealer
{
public:
    Dealer(const Match::Pool& pool, Fielding& fielding)
        : m_fielding(fielding)
        , m_spare(pool.figures)
    {
        for (const Stock::Lot* lot : pool.lots) {
            for (const Batch* batch : lot->batches)
                m_left.push_back({batch, lot->work, batch->figures});
        }
        std::vector<Match::Share> shares = pool.shares;
        for (const Match::Share& share : shares)
            m_spare -= share.figures;
        // Hastati go to the hastati, and Caesar's legions to Caesar, before the rest are shared
        // out.
        for (const bool byName : {true, false}) {
            for (Match::Share& share : shares)
                deal(share, byName);
        }
    }

private:
    struct Left
    {
        const Batch* batch = nullptr;
        Work work;
        qint64 figures = 0;
        /// Of those, the ones that are off their base, since it had to be shared.
        qint64 loose = 0;
    };

    void deal(Match::Share& share, bool byName)
    {
        const Need& need = m_fielding.needs.needs.at(share.need);
        const QString& side = m_fielding.needs.sides.at(need.side);
        for (auto left = m_left.begin(); left != m_left.end() && share.figures > 0; ++left) {
            const QString& name = left->batch->name;
            if (left->figures > 0
                && (!byName || name.contains(need.name, Qt::CaseInsensitive)
                    || name.contains(side, Qt::CaseInsensitive)))
                takeFrom(*left, share);
        }
    }

    void takeFrom(Left& left, Match::Share& share)
    {
        const qint64 wanted = std::min(left.figures, share.figures);
        const qint64 perBase =
            left.work.basing == Work::Basing::None ? left.batch->figuresPerBase : 0;
        const qint64 onBases = left.figures - left.loose;
        qint64 based = std::min(wanted, onBases);
        const qint64 odd = perBase > 0 ? based % perBase : 0;
        // The last base goes whole if nobody else wants the rest of it. If not, it is broken up.
        const qint64 surplus = odd > 0 ? std::min(perBase - odd, onBases - based) : 0;
        if (surplus <= m_spare) {
            m_spare -= surplus;
            left.figures -= surplus;
        } else {
            based -= odd;
            left.loose += odd + surplus;
        }
        left.loose -= wanted - based;
        left.figures -= wanted;
        share.figures -= wanted;

        const qint64 bases = perBase > 0 ? (based + perBase - 1) / perBase : 0;
        if (based > 0)
            m_fielding.takes.append(
                {share.need, *left.batch, based, bases, left.work, share.isStandIn});
        if (wanted > based) {
            m_fielding.takes.append({share.need,
                                     *left.batch,
                                     wanted - based,
                                     0,
                                     {left.work.paint, Work::Basing::Rebase},
                                     share.isStandIn});
        }
    }

    Fielding& m_fielding;
    qint64 m_spare;
    std::vector<Left> m_left;
};

} // namespace

Stock::Stock(std::vector<Batch> batches, const Convention& convention)
    : m_batches(std::move(batches))
{
    // Batches that are described alike are judged once.
    using Likeness = std::pair<QStringList, std::pair<int, std::pair<int, int>>>;
    QHash<Likeness, std::size_t> lotIndices;
    std::vector<Batch> samples;
    for (const Batch& batch : m_batches) {
        if (!batch.troopClass) {
            ++m_unclassedBatches;
            continue;
        }
        const BaseSize base = batch.base.value_or(BaseSize());
        const Likeness likeness{{batch.nation, batch.period, batch.scale, batch.stage},
                                {static_cast<int>(*batch.troopClass), {base.frontage, base.depth}}};
        auto index = lotIndices.constFind(likeness);
        if (index == lotIndices.cend()) {
            index = lotIndices.insert(likeness, m_lots.size());
            m_lots.emplace_back();
            samples.emplace_back(batch).figures = 0;
            samples.back().id = static_cast<RowId>(*index);
        }
        m_lots[*index].figures += batch.figures;
        m_lots[*index].batches.push_back(&batch);
        samples[*index].figures =
            static_cast<int>(std::min<qint64>(m_lots[*index].figures, INT_MAX));
    }

    QHash<QString, QStringList> nations;
    QHash<QString, QString> periods;
    for (const auto& [sample, fit] : survey(samples, convention).rows) {
        if (!nations.contains(sample.nation))
            nations.insert(sample.nation, nameStems(sample.nation));
        if (!periods.contains(sample.period))
            periods.insert(sample.period, guessPeriod(sample.period));
        Lot& lot = m_lots[static_cast<std::size_t>(sample.id)];
        lot.troopClass = *sample.troopClass;
        lot.nation = nations[sample.nation];
        lot.period = periods[sample.period];
        lot.scale = scaleOf(sample.scale);
        lot.work = workFor(sample, fit);
    }
}

Stock::Stock(const Database& database, const QString& rulesTitle)
    : Stock(readBatches(database), basingOf(database, rulesTitle))
{
}

Fielding Stock::field(const Needs& needs, const FieldingChoices& choices) const
{
    const Match match = bestMatch(m_lots, needs, choices);
    Fielding fielding{needs, match.scale, {}, {}, m_unclassedBatches};
    for (const Match::Pool& pool : match.pools) {
        if (!pool.shares.empty())
            Dealer{pool, fielding};
    }
    std::ranges::stable_sort(fielding.takes, {}, &Take::need);
    for (const Need& need : needs.needs)
        fielding.shortfalls.append(need.figures);
    for (const Take& take : std::as_const(fielding.takes))
        fielding.shortfalls[take.need] -= take.figures;
    return fielding;
}

qint64 Stock::figuresShort(const Needs& needs, const FieldingChoices& choices) const
{
    return bestMatch(m_lots, needs, choices).figuresShort;
}

QStringList scalesOwned(const Database& database)
{
    QMap<Scale, QString> scales;
    for (Query row = database.select("SELECT DISTINCT scale FROM batches"); row.next();) {
        if (const auto scale = scaleOf(row.text(0)))
            scales.insert(*scale, scale->text());
    }
    return scales.values();
}

Convention basingOf(const Database& database, const QString& rulesTitle)
{
    const QList<Convention> conventions = readConventions(database);
    QStringList titles{rulesTitle};
    for (const auto& rules : ruleSets()) {
        if (rules->title() == rulesTitle)
            titles += inEveryLanguage([&] { return rules->title(); });
    }
    titles.removeDuplicates();
    QStringList ofBooks;
    for (const QString& title : std::as_const(titles)) {
        ofBooks.append(
            database
                .value("SELECT basing FROM books WHERE title = ? COLLATE NOCASE AND basing <> ''",
                       {title})
                .toString());
    }
    for (const QString& name : ofBooks + titles) {
        if (const Convention* found = findConvention(conventions, name))
            return *found;
    }
    return anyBasing();
}

} // namespace model
