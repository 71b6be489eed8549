#include "model/rules/Roster.h"

#include <QTextBoundaryFinder>

using namespace resolver;

namespace model {

Roster::Roster(PerSide<QString> sideNames)
    : m_sideNames(std::move(sideNames))
{
}

PieceId Roster::add(Entry entry)
{
    m_entries.append(std::move(entry));
    return pieceAt(m_entries.size() - 1);
}

PieceId Roster::addUnit(Side side, TroopClass troopClass, const QString& troopName,
                        const QString& ownName, int figures)
{
    const QString number = QString::number(++m_numbers[side][troopName]);
    return add({side, troopClass, ownName.isEmpty() ? tr("%1 %2").arg(troopName, number) : ownName,
                number, figures});
}

PieceId Roster::addStands(Side side, TroopClass troopClass, const QString& troopName,
                          const QString& ownName, int figures, int stands)
{
    const PieceId first = addUnit(side, troopClass, troopName, ownName, figures);
    Entry entry = m_entries.takeLast();
    entry.unitName = entry.name;
    for (entry.stand = 1; entry.stand <= stands; ++entry.stand) {
        entry.name = tr("%1 (stand %2)").arg(entry.unitName, QString::number(entry.stand));
        add(entry);
    }
    return first;
}

PieceId Roster::addGeneral(Side side, const QString& name)
{
    const QString lastName = name.section(u' ', -1);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, lastName);
    return add({side, TroopClass::General, name, lastName.left(letters.toNextBoundary()), 1});
}

QString Roster::fullName(PieceId id) const
{
    return withSide(id, false);
}

QString Roster::fullUnitName(PieceId id) const
{
    return withSide(id, true);
}

QString Roster::withSide(PieceId id, bool wholeUnit) const
{
    if (indexOf(id) >= static_cast<std::size_t>(m_entries.size()))
        return {};
    const Entry& entry = (*this)[id];
    if (entry.isGeneral())
        return entry.name;
    const QString& owner = m_sideNames[entry.side];
    //: %1 is a side and %2 its unit. The first form is for a side whose name ends in s.
    return (owner.endsWith(u's') ? tr("%1' %2") : tr("%1's %2"))
        .arg(owner, wholeUnit && entry.stand > 0 ? entry.unitName : entry.name);
}

int Roster::unitCount(Side side) const
{
    return static_cast<int>(std::ranges::count_if(m_entries, [&](const Entry& entry) {
        return entry.side == side && !entry.isGeneral() && entry.stand <= 1;
    }));
}

} // namespace model
