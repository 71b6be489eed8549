#pragma once

#include "model/base/Job.h"
#include "model/playtest/Playtest.h"
#include "resolver/analysis/Simulation.h"

#include <QWidget>

namespace forms {

namespace Ui {
class ComparePage;
}

/// Fights versions of a battle on the same seeds, and shows what the difference does.
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    explicit ComparePage(QWidget* parent = nullptr);
    ~ComparePage() override;

    /// The version that the others are compared with.
    void setScenario(const model::Scenario& scenario);
    void run(const model::Playtest& playtest, model::Job& job);

private:
    struct Contender
    {
        QString name;
        model::Scenario scenario;
    };

    static QList<Contender> underEveryRuleSet(const model::Scenario& scenario,
                                              QStringList& refusals, const std::stop_token& stop);
    void showComparison(const QList<Contender>& contenders, const resolver::Comparison& comparison,
                        const QStringList& refusals);

    std::unique_ptr<Ui::ComparePage> m_ui;
};

} // namespace forms
