#pragma once

#include "resolver/core/Event.h"

#include <QWidget>

namespace model {
class RuleSet;
}

namespace forms {

/// The picture of a die's face, by one of RuleSet::faceKeys.
QIcon faceIcon(const QString& key);

/// The latest throws as dice with their symbols, a row for each, behind its side's colour.
class DiceView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// It hides itself for dice that show plain numbers, which the log tells well enough.
    void showThrows(const std::vector<resolver::Event>& events, const model::RuleSet* rules);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<resolver::Event> m_throws;
    QStringList m_faceKeys;
};

} // namespace forms
