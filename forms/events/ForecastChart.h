#pragma once

#include "forms/plots/Plot.h"
#include "model/events/Run.h"

namespace forms {

/// Each game's real margin, as a dot on a box plot of its playtest's.
class ForecastChart : public Plot
{
    Q_OBJECT

public:
    explicit ForecastChart(QWidget* parent = nullptr);

    /// Those that have been played, numbered from 1.
    void showRuns(const QList<model::events::Run>& runs);

protected:
    void restyle() override;

private:
    QCPStatisticalBox* m_forecasts;
    QCPGraph* m_results;
};

} // namespace forms
