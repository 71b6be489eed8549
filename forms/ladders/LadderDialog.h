#pragma once

#include "model/ladders/Ladder.h"

#include <QDialog>

namespace model {
class Archive;
}

namespace forms {

namespace Ui {
class LadderDialog;
}

/// Links scenarios into a new ladder.
class LadderDialog : public QDialog
{
    Q_OBJECT

public:
    explicit LadderDialog(const model::Archive& archive, QWidget* parent = nullptr);
    ~LadderDialog() override;

    model::Ladder ladder() const;

private:
    void addRung();
    void removeRung();
    void showRungs();
    void checkComplete();

    std::unique_ptr<Ui::LadderDialog> m_ui;
    QList<model::Ladder::Rung> m_rungs;
};

} // namespace forms
