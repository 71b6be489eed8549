#pragma once

#include "model/archive/Archive.h"
#include "model/home/Summary.h"

#include <QFutureWatcher>
#include <QWidget>

namespace forms {

namespace Ui {
class ArchivePlots;
}

/// The home page's account of the archive. It is worked out in the background, when it is in view.
class ArchivePlots : public QWidget
{
    Q_OBJECT

public:
    explicit ArchivePlots(model::Archive& archive, QWidget* parent = nullptr);
    ~ArchivePlots() override;

signals:
    void booksWanted();
    void figuresWanted();
    void exampleWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showSummary(const model::Summary& summary);

    std::unique_ptr<Ui::ArchivePlots> m_ui;
    model::Archive& m_archive;
    QFutureWatcher<model::Summary> m_summing;
    bool m_isStale = false;
};

} // namespace forms
