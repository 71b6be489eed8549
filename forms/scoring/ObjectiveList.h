#pragma once

#include "model/scoring/ScoreSheet.h"

#include <QTableWidget>

namespace forms {

/// A sheet's objectives, each with a box for who holds it. It hides itself if there are none.
class ObjectiveList : public QTableWidget
{
    Q_OBJECT

public:
    explicit ObjectiveList(QWidget* parent = nullptr);

    void showSheet(const model::ScoreSheet& sheet);

signals:
    void holderChosen(qsizetype objective, std::optional<resolver::Side> holder);

private:
    void addRow();
};

} // namespace forms
