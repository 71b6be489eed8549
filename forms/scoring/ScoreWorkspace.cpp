#include "forms/scoring/ScoreWorkspace.h"
#include "ui_ScoreWorkspace.h"

#include "forms/print/HtmlPages.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/base/Files.h"
#include "model/scoring/ScoreReport.h"

#include <QClipboard>

namespace kept = model::kept_sheets;

namespace forms {

ScoreWorkspace::ScoreWorkspace(model::Archive& archive, QWidget* parent)
    : ArchiveWorkspace(archive, parent)
    , m_ui(std::make_unique<Ui::ScoreWorkspace>())
{
    m_ui->setupUi(this);
    setWindowIcon(icon("score"));
    makeActions();

    connect(m_ui->newPage, &NewSheetPage::started, this, &ScoreWorkspace::start);
    connect(m_ui->calculatorPage, &CalculatorPage::started, this, &ScoreWorkspace::start);
    connect(m_ui->sheetPage, &SheetPage::picked, this, &ScoreWorkspace::showSheet);
    connect(m_ui->sheetPage, &SheetPage::edited, this,
            [this](const QString& name, const model::ScoreSheet& sheet) {
                edit(name,
                     [&](model::Database& database) { kept::update(database, m_current, sheet); });
            });
    connect(&archive, &model::Archive::changed, this, &ScoreWorkspace::follow);
}

ScoreWorkspace::~ScoreWorkspace() = default;

void ScoreWorkspace::makeActions()
{
    const auto make = [this](const char* name, const QString& text, const QIcon& picture,
                             const QKeySequence& shortcut, const auto& slot) {
        QAction* action = makeAction(text, picture, shortcut);
        action->setObjectName(QLatin1String(name));
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_new = make("newSheet", tr("&New Score Sheet"), icon("new"), QKeySequence::New,
                 [this] { m_ui->tabs->setCurrentWidget(m_ui->newPage); });
    m_copy = make("copySheet", tr("&Copy as Text"), icon("copy"), QKeySequence(tr("Ctrl+Shift+C")),
                  &ScoreWorkspace::copyText);
    m_print = make("printSheet", tr("&Print…"), icon("print"), QKeySequence::Print,
                   &ScoreWorkspace::print);
    m_pdf = make("savePdf", tr("&Save as PDF…"), icon("save"), {}, &ScoreWorkspace::savePdf);
    m_delete = make("deleteSheet", tr("&Delete Sheet"), icon("delete"), {}, [this] {
        edit(tr("Delete Score Sheet"),
             [this](model::Database& database) { kept::remove(database, m_current); });
    });
    m_ui->sheetPage->addButtons({m_copy, m_print, m_pdf, m_delete});
}

QList<QAction*> ScoreWorkspace::menuActions(Menu menu) const
{
    if (menu == Menu::File)
        return {m_new, m_pdf, m_print};
    if (menu == Menu::Edit)
        return ArchiveWorkspace::menuActions(menu) + QList{m_copy, m_delete};
    return {};
}

void ScoreWorkspace::start(const model::ScoreSheet& sheet)
{
    model::RowId id = 0;
    if (!edit(tr("New Score Sheet"),
              [&](model::Database& database) { id = kept::add(database, sheet); }))
        return;
    showSheet(id);
    m_ui->tabs->setCurrentWidget(m_ui->sheetPage);
}

void ScoreWorkspace::showEvent(QShowEvent* event)
{
    showSheet(m_current);
    ArchiveWorkspace::showEvent(event);
}

/// An undo may be of another sheet, which then comes to the front.
void ScoreWorkspace::follow(const model::Changes& changes)
{
    const QList<model::RowId> touched = changes.rows.value("score_sheets")
                                        + changes.rows.value("score_pieces")
                                        + changes.rows.value("score_objectives");
    if (isVisible() && (changes.everything || !touched.isEmpty()))
        showSheet(touched.value(0, m_current));
}

void ScoreWorkspace::showSheet(model::RowId id)
{
    QList<kept::Entry> entries;
    std::optional<model::ScoreSheet> sheet;
    attempt(this, [&] {
        const model::Database database = archive().database();
        entries = kept::list(database);
        const bool known = std::ranges::count(entries, id, &kept::Entry::id) > 0;
        m_current = known ? id : entries.value(0).id;
        sheet = kept::load(database, m_current);
    });

    const int tab = m_ui->tabs->indexOf(m_ui->sheetPage);
    const bool wasEmpty = !m_ui->tabs->isTabEnabled(tab);
    if (!sheet && m_ui->tabs->currentIndex() == tab)
        m_ui->tabs->setCurrentWidget(m_ui->newPage);
    m_ui->tabs->setTabEnabled(tab, sheet.has_value());
    for (QAction* action : {m_copy, m_print, m_pdf, m_delete})
        action->setEnabled(sheet.has_value());
    if (!sheet)
        return;
    m_ui->sheetPage->showKept(entries, m_current);
    m_ui->sheetPage->showSheet(*sheet);
    if (wasEmpty)
        m_ui->tabs->setCurrentIndex(tab);
}

void ScoreWorkspace::copyText()
{
    QGuiApplication::clipboard()->setText(model::ScoreReport(m_ui->sheetPage->sheet()).toText());
    emit reported(tr("The score has been copied as text."));
}

void ScoreWorkspace::print()
{
    printHtml(this, model::ScoreReport(m_ui->sheetPage->sheet()).toHtml());
}

void ScoreWorkspace::savePdf()
{
    const model::ScoreSheet sheet = m_ui->sheetPage->sheet();
    const QString path =
        askSavePath(this, tr("Save as PDF"), sheet.title, {{tr("PDF document"), "pdf"}});
    if (path.isEmpty())
        return;
    const QByteArray pdf = htmlAsPdf(sheet.title, model::ScoreReport(sheet).toHtml());
    if (attempt(this, [&] { model::writeFile(path, pdf); }))
        emit reported(tr("Saved %1").arg(path));
}

} // namespace forms
