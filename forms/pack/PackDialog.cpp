#include "forms/pack/PackDialog.h"
#include "ui_PackDialog.h"

#include "forms/pack/Typesetter.h"
#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/archive/Archive.h"
#include "model/base/Files.h"
#include "model/base/Numbers.h"

#include <QFileInfo>

using namespace model;
using namespace std::chrono_literals;

namespace forms {

PackDialog::PackDialog(const Archive& archive, Scenario scenario, PackOptions options,
                       QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PackDialog>())
    , m_archive(archive)
    , m_scenario(std::move(scenario))
    , m_given(std::move(options))
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Convention Pack: %1").arg(m_scenario.title));
    showOptions();
    m_ui->preview->setPages({}, tr("Playtesting the battle and laying out the pages…"));

    // A pause lets a word be typed before the pages are laid out again.
    m_pause.setSingleShot(true);
    m_pause.setInterval(200ms);
    connect(&m_pause, &QTimer::timeout, this, &PackDialog::layOut);
    connect(&m_job, &Job::failed, this,
            [this](const QString& message) { m_ui->preview->setPages({}, message); });

    connect(m_ui->parts, &QListWidget::itemChanged, this, &PackDialog::invalidate);
    connect(m_ui->paper, &QComboBox::currentIndexChanged, this, &PackDialog::invalidate);
    connect(m_ui->hours, &QDoubleSpinBox::valueChanged, this, &PackDialog::invalidate);
    connect(m_ui->hasStart, &QCheckBox::toggled, this, &PackDialog::invalidate);
    connect(m_ui->hasStart, &QCheckBox::toggled, m_ui->start, &QWidget::setEnabled);
    connect(m_ui->start, &QTimeEdit::timeChanged, this, &PackDialog::invalidate);
    for (QSpinBox* box : {m_ui->labelWidth, m_ui->turnLength})
        connect(box, &QSpinBox::valueChanged, this, &PackDialog::invalidate);
    for (QLineEdit* field : {m_ui->convention, m_ui->table, m_ui->gameMaster})
        connect(field, &QLineEdit::textChanged, this, &PackDialog::invalidate);

    connect(m_ui->page, &QComboBox::activated, m_ui->preview, &PagePreview::showPage);
    connect(m_ui->preview, &PagePreview::pageShown, this,
            [this](qsizetype page) { m_ui->page->setCurrentIndex(static_cast<int>(page)); });
    connect(m_ui->save, &QPushButton::clicked, this, &PackDialog::save);
    connect(m_ui->print, &QPushButton::clicked, this, [this] { Pages(m_pages).print(this); });
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    layOut();
}

PackDialog::~PackDialog() = default;

void PackDialog::showOptions()
{
    for (const PackPart part : allPackParts()) {
        auto* item = new QListWidgetItem(packPartName(part), m_ui->parts);
        item->setCheckState(m_given.parts.contains(part) ? Qt::Checked : Qt::Unchecked);
    }
    m_ui->paper->setCurrentIndex(static_cast<int>(m_given.paper));
    // The value below the range stands for "as the bases".
    m_ui->labelWidth->setRange(PackOptions::narrowestLabel - 1, PackOptions::widestLabel);
    m_ui->labelWidth->setValue(m_given.labelWidth.value_or(0));

    const Occasion& occasion = m_given.occasion;
    m_ui->convention->setText(occasion.convention);
    m_ui->table->setText(occasion.table);
    m_ui->gameMaster->setText(occasion.gameMaster);
    m_ui->hasStart->setChecked(occasion.start.isValid());
    m_ui->start->setDisplayFormat(model::clockFormat());
    m_ui->start->setEnabled(occasion.start.isValid());
    m_ui->start->setTime(occasion.start.isValid() ? occasion.start : QTime(10, 0));
    m_ui->hours->setValue(static_cast<double>(occasion.length.count()) / 60);
    m_ui->turnLength->setValue(static_cast<int>(occasion.turnLength.value_or(0min).count()));
}

PackOptions PackDialog::options() const
{
    PackOptions chosen = m_given;
    chosen.parts = allPackParts();
    chosen.parts.removeIf([this](PackPart part) {
        return m_ui->parts->item(static_cast<int>(part))->checkState() != Qt::Checked;
    });
    chosen.paper = static_cast<Paper>(m_ui->paper->currentIndex());
    const int width = m_ui->labelWidth->value();
    chosen.labelWidth = width < PackOptions::narrowestLabel ? std::nullopt : std::optional(width);

    Occasion& occasion = chosen.occasion;
    occasion.convention = m_ui->convention->text().trimmed();
    occasion.table = m_ui->table->text().trimmed();
    occasion.gameMaster = m_ui->gameMaster->text().trimmed();
    occasion.start = m_ui->hasStart->isChecked() ? m_ui->start->time() : QTime();
    occasion.length = std::chrono::round<std::chrono::minutes>(m_ui->hours->value() * 1h);
    const std::chrono::minutes turn(m_ui->turnLength->value());
    occasion.turnLength = turn > 0min ? std::optional(turn) : std::nullopt;
    return chosen;
}

void PackDialog::invalidate()
{
    m_ui->save->setEnabled(false);
    m_ui->print->setEnabled(false);
    m_pause.start();
}

void PackDialog::layOut()
{
    if (m_job.isRunning())
        return m_pause.start();
    m_job.start([this, wanted = options(), pack = m_pack](const std::stop_token& stop) mutable {
        if (!pack)
            pack = std::make_shared<Pack>(m_scenario, m_archive.database(), wanted.playtest, stop);
        if (stop.stop_requested())
            return;
        m_job.post([this, pack, pages = typeset(*pack, wanted, stop)] {
            m_pack = pack;
            showPages(pages);
        });
    });
}

void PackDialog::showPages(const Pages& pages)
{
    m_pages = pages;
    m_ui->page->clear();
    for (const PrintedPage& page : pages.pages)
        m_ui->page->addItem(
            tr("%1. %2").arg(QString::number(m_ui->page->count() + 1), page.caption));
    m_ui->preview->setPages(pages.pages, tr("Tick the parts that you want to print."));
    m_ui->status->setText(tr("%n page(s)", nullptr, static_cast<int>(pages.pages.size())));

    const bool isCurrent = !m_pause.isActive() && !pages.pages.isEmpty();
    m_ui->save->setEnabled(isCurrent);
    m_ui->print->setEnabled(isCurrent);
}

void PackDialog::save()
{
    const QString path =
        askSavePath(this, tr("Save the Pack"), m_scenario.title, {{tr("PDF documents"), "pdf"}});
    const auto write = [path, pages = m_pages](const std::stop_token& stop) {
        const QByteArray pdf = pages.toPdf();
        if (!stop.stop_requested())
            writeFile(path, pdf);
    };
    if (!path.isEmpty() && runInBackground(this, tr("Saving the pack…"), write))
        m_ui->status->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
}

} // namespace forms
