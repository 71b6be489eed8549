#include "forms/battle/PlayerBox.h"

#include "forms/map/MapStyle.h"
#include "model/battles/Commanders.h"

#include <QLabel>
#include <QPainter>

using namespace resolver;

namespace forms {
namespace {

constexpr int person = -1;

} // namespace

PlayerBox::PlayerBox(QWidget* parent)
    : QComboBox(parent)
{
    addItem(tr("A person"), person);
    using enum CommanderKind;
    for (const CommanderKind kind : {Strong, Standard, Easy, Reckless, Random})
        addItem(tr("Computer: %1").arg(model::commanderName(kind)), static_cast<int>(kind));
    setCommander(CommanderKind::Standard);
}

void PlayerBox::offerComputerOnly()
{
    removeItem(findData(person));
}

std::optional<CommanderKind> PlayerBox::commander() const
{
    const int kind = currentData().toInt();
    return kind == person ? std::nullopt : std::optional(static_cast<CommanderKind>(kind));
}

void PlayerBox::setCommander(std::optional<CommanderKind> commander)
{
    setCurrentIndex(findData(commander ? static_cast<int>(*commander) : person));
}

void labelSide(QLabel* label, PlayerBox* box, const QString& side)
{
    constexpr int widestName = 170;
    label->setText(label->fontMetrics().elidedText(side, Qt::ElideRight, widestName));
    box->setAccessibleName(PlayerBox::tr("Who commands %1").arg(side));
}

QPixmap sideSwatch(Side side, const QWidget* on)
{
    const QSize size(22, 12);
    QPixmap swatch(size * on->devicePixelRatio());
    swatch.setDevicePixelRatio(on->devicePixelRatio());
    swatch.fill(sideColours(side).line);
    QPainter(&swatch).fillRect(QRect({0, 0}, size).adjusted(1, 1, -1, -1), sideColours(side).fill);
    return swatch;
}

} // namespace forms
