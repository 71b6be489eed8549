#pragma once

#include "model/scoring/KeptSheets.h"

#include <QWidget>

#include <memory>

namespace forms {

namespace Ui {
class SheetPage;
}

/// Shows one score sheet, and asks for changes to it. It keeps nothing itself.
class SheetPage : public QWidget
{
    Q_OBJECT

public:
    explicit SheetPage(QWidget* parent = nullptr);
    ~SheetPage() override;

    void addButtons(const QList<QAction*>& actions);
    /// For a sheet that is not among those kept, and whose terms are settled.
    void hideTopRow();
    void showKept(const QList<model::kept_sheets::Entry>& kept, model::RowId current);
    void showSheet(const model::ScoreSheet& sheet);
    const model::ScoreSheet& sheet() const { return m_sheet; }
    /// For a dialog that is being cancelled. It asks, if the user has marked the sheet.
    bool mayThrowAway();

signals:
    /// The name is for the Undo menu.
    void edited(const QString& name, const model::ScoreSheet& sheet);
    void picked(model::RowId id);

private:
    void addBrushes();
    void setState(resolver::PieceId piece, resolver::PieceState state);
    void setField(int index);
    void setHolder(qsizetype objective, std::optional<resolver::Side> holder);
    void askValue(resolver::PieceId piece);
    void askTerms();

    std::unique_ptr<Ui::SheetPage> m_ui;
    model::ScoreSheet m_sheet;
    bool m_isMarked = false;
};

} // namespace forms
