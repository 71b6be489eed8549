#include "forms/shell/ManualWindow.h"

#include "forms/shell/Icons.h"
#include "model/base/Files.h"
#include "ui_ManualWindow.h"

#include <QRegularExpression>

namespace forms {
namespace {

QUrl manualUrl(const QString& path)
{
    return {"qrc:/manual/" + path};
}

QString manualText(const QUrl& url)
{
    return QString::fromUtf8(model::readFile(u':' + url.path()));
}

QUrl urlOf(const QListWidgetItem* item)
{
    return item->data(Qt::UserRole).toUrl();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ManualWindow>())
{
    m_ui->setupUi(this);
    m_ui->back->setIcon(icon("back"));
    m_ui->back->setShortcut(QKeySequence::Back);
    listPages();

    connect(m_ui->back, &QToolButton::clicked, m_ui->page, &ManualPage::backward);
    connect(m_ui->page, &ManualPage::backwardAvailable, m_ui->back, &QWidget::setEnabled);
    connect(m_ui->page, &ManualPage::sourceChanged, this, &ManualWindow::markPage);
    connect(m_ui->search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_ui->search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_ui->contents, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* item) {
        if (!item)
            return;
        m_ui->page->setSource(urlOf(item));
        m_ui->page->find(m_ui->search->text());
    });
}

ManualWindow::~ManualWindow() = default;

void ManualWindow::showPage(const QString& page)
{
    // Pictures are fitted as they load, so the window must have its size first.
    show();
    m_ui->page->setSource(manualUrl(page.isEmpty() ? "README.md" : "docs/" + page));
    m_ui->page->setFocus();
    raise();
    activateWindow();
}

void ManualWindow::listPages()
{
    const auto add = [this](const QString& title, const QString& path) {
        (new QListWidgetItem(title, m_ui->contents))->setData(Qt::UserRole, manualUrl(path));
    };
    add("Muster", "README.md");
    const QRegularExpression row(R"(^\| \[(.+?)\]\((docs/.+?\.md)\))",
                                 QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& link : row.globalMatch(manualText(manualUrl("README.md"))))
        add(link.captured(1), link.captured(2));
}

void ManualWindow::markPage(const QUrl& url)
{
    const QSignalBlocker quiet(m_ui->contents);
    for (int row = 0; row < m_ui->contents->count(); ++row) {
        if (urlOf(m_ui->contents->item(row)).path() == url.path())
            m_ui->contents->setCurrentRow(row);
    }
}

void ManualWindow::search(const QString& words)
{
    for (int row = 0; row < m_ui->contents->count(); ++row) {
        QListWidgetItem* item = m_ui->contents->item(row);
        item->setHidden(!manualText(urlOf(item)).simplified().contains(words, Qt::CaseInsensitive));
    }
    m_ui->page->moveCursor(QTextCursor::Start);
    m_ui->page->find(words);
}

void ManualWindow::findNext()
{
    if (m_ui->page->find(m_ui->search->text()))
        return;
    const int count = m_ui->contents->count();
    for (int ahead = 1; ahead < count; ++ahead) {
        const int row = (m_ui->contents->currentRow() + ahead) % count;
        if (!m_ui->contents->isRowHidden(row)) {
            m_ui->contents->setCurrentRow(row);
            return;
        }
    }
    search(m_ui->search->text());
}

} // namespace forms
