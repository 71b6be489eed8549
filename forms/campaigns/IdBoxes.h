#pragma once

#include <QComboBox>

// Combo boxes whose items stand for ids, or for the values of an enumeration.
namespace forms {

template <typename Id>
Id idIn(const QComboBox* box)
{
    return static_cast<Id>(box->currentIndex() < 0 ? -1 : box->currentData().toInt());
}

template <typename Id>
void chooseId(QComboBox* box, Id id)
{
    box->setCurrentIndex(box->findData(static_cast<int>(id)));
}

/// Lists things by name, in order, after an item for none of them if that has a name.
template <typename List>
void listNames(QComboBox* box, const List& things, const QString& none = {})
{
    QList<std::pair<QString, int>> items;
    for (const auto& thing : things)
        items.append({thing.name, static_cast<int>(items.size())});
    std::ranges::sort(items, [](const auto& one, const auto& other) {
        return one.first.compare(other.first, Qt::CaseInsensitive) < 0;
    });
    box->clear();
    if (!none.isEmpty())
        box->addItem(none, -1);
    for (const auto& [name, id] : std::as_const(items))
        box->addItem(name, id);
}

} // namespace forms
