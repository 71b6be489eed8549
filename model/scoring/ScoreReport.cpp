#include "model/scoring/ScoreReport.h"

#include "model/base/Html.h"
#include "model/rules/ScoreWords.h"

#include <QLocale>

using namespace resolver;

namespace model {

ScoreReport::ScoreReport(ScoreSheet sheet)
    : m_sheet(std::move(sheet))
    , m_score(m_sheet.score())
{
}

QString ScoreReport::game() const
{
    return ScoreWords::game(m_score, m_sheet.sides);
}

QString ScoreReport::field() const
{
    return m_sheet.field || m_sheet.drawn ? ScoreWords::field(m_sheet.field, m_sheet.sides)
                                          : tr("Neither side is recorded as holding the field.");
}

QString ScoreReport::basis() const
{
    const PerSide<int> values = m_sheet.scoring.fightingValues();
    const Handicap handicap = m_sheet.scoring.handicap();
    const QString given = handicap.points == 0 ? tr("no handicap")
                                               : tr("handicap %1 to %2")
                                                     .arg(QString::number(handicap.points),
                                                          m_sheet.sides[handicap.side]);
    return tr("Margin %1; fighting values %2 and %3; %4.")
        .arg(QString::number(m_score.margin()), QString::number(values.first),
             QString::number(values.second), given);
}

QList<ScoreReport::Line> ScoreReport::items() const
{
    const PerSide<Account> accounts = m_sheet.accounts();
    const auto pointsFor = [&](PieceState state) {
        return PerSide<int>{accounts.first.forEnemy[state], accounts.second.forEnemy[state]};
    };
    QList<Line> lines{
        {tr("Enemy shattered"), tr("Shattered"), pointsFor(PieceState::Shattered)},
        {tr("Enemy routed"), tr("Routed"), pointsFor(PieceState::Routed)},
        {tr("Enemy withdrawn"), tr("Withdrawn"), pointsFor(PieceState::Withdrawn)},
        {tr("Enemy spent"), tr("Spent"), pointsFor(PieceState::Spent)},
        {tr("Enemy generals killed"), tr("Killed"), pointsFor(PieceState::Killed)},
        {tr("Handicap"), tr("Handicap"), {accounts.first.handicap, accounts.second.handicap}}};
    if (m_sheet.scoring.forVictory)
        lines.insert(lines.size() - 1, {tr("Holding the field"),
                                        tr("Field"),
                                        {accounts.first.forEnding, accounts.second.forEnding}});
    if (!m_sheet.objectives.isEmpty())
        lines.insert(lines.size() - 1,
                     {tr("Objectives held"), tr("Objectives"), m_sheet.forObjectives()});
    return lines;
}

ScoreReport::Line ScoreReport::totals() const
{
    return {tr("Total"), tr("Total"), m_score.totals};
}

QList<ScoreReport::Swing> ScoreReport::swingsFor(Side side) const
{
    const Scoring& scoring = m_sheet.scoring;
    QList<Swing> swings;
    for (std::size_t i = 0; i < m_sheet.pieces.size(); ++i) {
        const PieceId piece = pieceAt(i);
        const PieceState now = m_sheet.states[i];
        const bool general = m_sheet.pieces[i].isGeneral;
        const bool own = scoring.stakes[i].side == side;
        PieceState to = now;
        if (general)
            to = own ? PieceState::Fresh : PieceState::Killed;
        else if (own)
            to = now >= PieceState::Routed ? PieceState::Spent : PieceState::Fresh;
        else if (now <= PieceState::Spent)
            to = now == PieceState::Fresh ? PieceState::Spent : PieceState::Shattered;
        const int change = scoring.pointsFor(piece, to) - scoring.pointsFor(piece, now);
        if (const int points = own ? -change : change; points > 0)
            swings.append({piece, to, points});
    }
    std::ranges::stable_sort(swings, std::greater(), &Swing::points);
    return swings;
}

QString ScoreReport::describe(const Swing& swing) const
{
    const std::size_t i = indexOf(swing.piece);
    const ScoreSheet::Piece& piece = m_sheet.pieces[i];
    const QString& side = m_sheet.sides[m_sheet.scoring.stakes[i].side];
    const bool namesHisSide = piece.isGeneral && piece.label.contains(side);
    return tr("%1 %2 and not %3, %n point(s)", nullptr, swing.points)
        .arg(namesHisSide ? piece.label : tr("%1 (%2)").arg(piece.label, side),
             ScoreWords::name(swing.to, piece.isGeneral),
             ScoreWords::name(m_sheet.states[i], piece.isGeneral));
}

QString ScoreReport::fewestSwings(Side loser, int needed) const
{
    constexpr int mostListed = 3;
    QStringList listed;
    int count = 0;
    ScoreSheet changed = m_sheet;
    for (const Swing& swing : swingsFor(loser)) {
        if (++count <= mostListed)
            listed.append(describe(swing));
        needed -= swing.points;
        changed.states[indexOf(swing.piece)] = swing.to;
        // The points for holding the field may grow to make up for the swings.
        if (needed > 0 || changed.score().winner() != loser)
            continue;
        if (count <= mostListed)
            return tr("This would have done it: %1.").arg(listed.join(tr("; ")));
        return tr("That would have taken at least %n turn(s) of fortune. The greatest: %1.",
                  nullptr, count)
            .arg(listed.first());
    }
    return tr("One turn of fortune for every piece would not have been enough.");
}

QStringList ScoreReport::whatIfs() const
{
    const auto& margins = m_sheet.scoring.leastMargins;
    const Side leader = m_score.leader();
    const Side loser = opponent(leader);
    const int margin = m_score.margin();
    const int toWin = margin + margins.front();
    QStringList lines{
        tr("%1 needed %n more point(s) to win.", nullptr, toWin).arg(m_sheet.sides[loser]) + u' '
        + fewestSwings(loser, toWin)};

    ScoreSheet fieldHeld = m_sheet;
    fieldHeld.field = loser;
    if (fieldHeld.score().winner() == loser)
        lines.append(tr("Holding the field would have won it for %1.").arg(m_sheet.sides[loser]));
    for (const ScoreSheet::Objective& objective : m_sheet.objectives) {
        const int swing = objective.points * (objective.holder ? 2 : 1);
        if (objective.holder != loser && swing >= toWin)
            lines.append(tr("Holding %1 would have won it for %2.")
                             .arg(objective.name, m_sheet.sides[loser]));
    }

    const auto wouldBe = [&](int points, Side side, int newMargin) {
        const Grade then = m_sheet.scoring.gradeOf(newMargin);
        const QString sentence =
            then == Grade::Draw
                ? tr("With %n more point(s) for %1 it would be a draw.", nullptr, points)
                      .arg(m_sheet.sides[side])
                : tr("With %n more point(s) for %1 it would be %2 for %3.", nullptr, points)
                      .arg(m_sheet.sides[side], ScoreWords::outcome(then), m_sheet.sides[leader]);
        lines.append(sentence);
    };
    const auto grade = static_cast<std::size_t>(m_score.grade);
    if (grade > 0)
        wouldBe(margin - margins[grade - 1] + 1, loser, margins[grade - 1] - 1);
    if (grade < margins.size())
        wouldBe(margins[grade] - margin, leader, margins[grade]);

    if (m_sheet.scoring.handicap().points > 0) {
        ScoreSheet level = m_sheet;
        level.scoring.fixedHandicap = Handicap();
        const Score score = level.score();
        lines.append((score.winner()
                          ? tr("Without the handicap it would be %1 for %2, by %3.")
                                .arg(ScoreWords::outcome(score.grade),
                                     m_sheet.sides[score.leader()], QString::number(score.margin()))
                          : tr("Without the handicap it would be a draw.")));
    }
    return lines;
}

QStringList ScoreReport::fates(Side side) const
{
    QStringList lines;
    for (const PieceState state : pieceStates) {
        QStringList labels;
        QHash<QString, int> counts;
        for (std::size_t i = 0; i < m_sheet.pieces.size(); ++i) {
            const QString& label = m_sheet.pieces[i].label;
            if (m_sheet.states[i] == state && m_sheet.scoring.stakes[i].side == side
                && ++counts[label] == 1)
                labels.append(label);
        }
        for (QString& label : labels) {
            if (const int count = counts[label]; count > 1)
                label = tr("%1 x %2").arg(QString::number(count), label);
        }
        if (!labels.isEmpty())
            lines.append(tr("%1: %2").arg(ScoreWords::name(state), labels.join(tr(", "))));
    }
    return lines;
}

QStringList ScoreReport::holdings() const
{
    QStringList lines;
    for (const ScoreSheet::Objective& objective : m_sheet.objectives) {
        lines.append(
            objective.holder
                ? tr("%1, %n point(s), is held by %2.", nullptr, objective.points)
                      .arg(objective.name, m_sheet.sides[*objective.holder])
                : tr("%1, %n point(s), is held by neither side.", nullptr, objective.points)
                      .arg(objective.name));
    }
    return lines;
}

QString ScoreReport::toText() const
{
    QStringList lines{m_sheet.title, {}, game(), field(), basis()};
    lines << holdings();
    for (const Side side : bothSides) {
        lines << QString()
              << tr("%1: %n point(s)", nullptr, m_score.totals[side]).arg(m_sheet.sides[side]);
        for (const Line& item : items()) {
            if (item.points[side] != 0)
                lines << "  " + tr("%1: %2").arg(item.label, QString::number(item.points[side]));
        }
        lines << "  " + tr("Own army: %1.").arg(fates(side).join(tr("; ")));
    }
    lines << QString() << whatIfs();
    return lines.join(u'\n') + u'\n';
}

QString ScoreReport::toHtml() const
{
    const auto row = [](const QString& tag, const QString& label, const PerSide<QString>& cells) {
        return "<tr>" + tagged(tag + " align=left", label)
               + tagged(tag + " align=right", cells.first)
               + tagged(tag + " align=right", cells.second) + "</tr>";
    };
    const auto numbers = [](const Line& line) {
        return PerSide<QString>{QString::number(line.points.first),
                                QString::number(line.points.second)};
    };

    QString html = tagged("h1", m_sheet.title) + tagged("p", QLocale().toString(m_sheet.scoredOn))
                   + tagged("h2", game()) + tagged("p", field() + u' ' + basis())
                   + "<table border=1 cellpadding=5 width=100% style='border-collapse: collapse'>"
                   + row("th", tr("Points for"), m_sheet.sides);
    for (const Line& item : items())
        html += row("td", item.label, numbers(item));
    html += row("th", totals().label, numbers(totals())) + "</table>";

    const auto section = [&](const QString& heading, const QStringList& entries) {
        html += tagged("h3", heading) + "<ul>";
        for (const QString& entry : entries)
            html += tagged("li", entry);
        html += "</ul>";
    };
    for (const Side side : bothSides)
        section(m_sheet.sides[side], fates(side));
    if (!m_sheet.objectives.isEmpty())
        section(tr("Objectives"), holdings());
    section(tr("What would have changed the verdict"), whatIfs());
    return html;
}

} // namespace model
