#include "forms/collection/CollectionWorkspace.h"

#include "forms/archive/RecordForm.h"
#include "forms/archive/RecordTable.h"
#include "forms/shell/Icons.h"
#include "model/collection/Collection.h"

#include <QAction>
#include <QImageReader>
#include <QInputDialog>
#include <QLabel>
#include <QtConcurrentRun>

using model::Collection;

namespace forms {

RecordsWorkspace::Setup CollectionWorkspace::setup()
{
    return {.exchange = Collection::exchange(),
            .views = Collection::views(),
            .groupings = {"period", "nation", "troop_class", "scale", "stage", "box", "base",
                          "maker", "kind"},
            .addText = tr("&Add Batch"),
            .newName = tr("New batch"),
            .emptyHeading = tr("Muster your figures"),
            .emptyAdvice =
                tr("Import the spreadsheet that you keep already (CSV, xlsx or ods), or copy "
                   "its rows and paste them here. Your own headings and words will do."),
            .totals =
                [](int batches, qint64 figures) {
                    return tr("%Ln batch(es). Figures: %1", nullptr, batches)
                        .arg(QLocale().toString(figures));
                },
            .groupsShowAmount = true};
}

CollectionWorkspace::CollectionWorkspace(model::Archive& archive, QWidget* parent)
    : RecordsWorkspace(archive, setup(), parent)
    , m_photo(new QLabel(this))
{
    setWindowTitle(tr("Collection"));
    setWindowIcon(icon("collection"));
    table().showColumns({{"name", 22},
                         {"quantity", 9},
                         {"nation", 11},
                         {"troop_class", 15},
                         {"scale", 7},
                         {"stage", 11},
                         {"box", 10},
                         {"base", 9}});
    m_photo->setAlignment(Qt::AlignCenter);
    m_photo->hide();
    addToPanel(m_photo);
    addToPanel(form(), 1);

    QAction* splitAction = addTool(tr("&Split…"), icon("split"), [this] { split(); });
    QAction* mergeAction = addTool(tr("&Merge"), icon("merge"), [this] { merge(); });
    const auto follow = [=, this] {
        splitAction->setEnabled(chosenText("quantity").toInt() > 1);
        mergeAction->setEnabled(table().chosen().size() > 1);
        showPhoto();
    };
    connect(&table(), &RecordTable::chosenChanged, this, follow, Qt::QueuedConnection);
    connect(&table().records(), &model::RecordModel::updated, this, follow);
    follow();
}

/// Empty unless just one batch is chosen.
QString CollectionWorkspace::chosenText(const QString& column) const
{
    const QList<model::RowId> ids = table().chosen();
    return ids.size() == 1 ? table().records().valueOf(ids.first(), column).toString() : QString();
}

void CollectionWorkspace::split()
{
    const model::RowId id = table().chosen().value(0);
    const int quantity = chosenText("quantity").toInt();
    bool agreed = false;
    const int figures = QInputDialog::getInt(
        this, tr("Split"), tr("How many of the %1 go into a new batch?").arg(quantity),
        quantity / 2, 1, quantity - 1, 1, &agreed);
    if (agreed)
        addRecord(tr("Split"), [&](model::Database& database) {
            return Collection::split(database, id, figures);
        });
}

void CollectionWorkspace::merge()
{
    const QList<model::RowId> ids = table().chosen();
    if (table().editArchive(tr("Merge"), ids.size(),
                            [&](model::Database& database) { Collection::merge(database, ids); }))
        table().choose(ids.mid(0, 1));
}

void CollectionWorkspace::showPhoto()
{
    const QString path = chosenText("photo");
    if (std::exchange(m_photoPath, path) == path)
        return;
    m_photo->hide();
    if (path.isEmpty())
        return;

    const qreal ratio = devicePixelRatioF();
    QtConcurrent::run([path, room = QSize(300, 160) * ratio] {
        QImageReader reader(path);
        reader.setAutoTransform(true);
        const QImage image = reader.read();
        return image.isNull() ? image
                              : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }).then(this, [this, path, ratio](QImage image) {
        if (path != m_photoPath)
            return;
        image.setDevicePixelRatio(ratio);
        if (image.isNull())
            m_photo->setText(tr("The photo is missing, or is not a picture."));
        else
            m_photo->setPixmap(QPixmap::fromImage(image));
        m_photo->show();
    });
}

} // namespace forms
