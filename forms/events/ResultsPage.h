#pragma once

#include "model/events/Show.h"

#include <QWidget>

namespace forms {

namespace Ui {
class ResultsPage;
}

/// The players' ranking, the matches, and each result beside its forecast.
class ResultsPage : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsPage(QWidget* parent = nullptr);
    ~ResultsPage() override;

    void showResults(const model::events::Show& show);

private:
    std::unique_ptr<Ui::ResultsPage> m_ui;
};

} // namespace forms
