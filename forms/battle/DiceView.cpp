#include "forms/battle/DiceView.h"

#include "forms/battle/PlayerBox.h"
#include "model/rules/RuleSet.h"

#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>

using namespace resolver;

namespace forms {
namespace {

constexpr std::size_t throwsShown = 2;
constexpr int diePitch = 27;

} // namespace

QIcon faceIcon(const QString& key)
{
    QSvgRenderer picture(":/icons/faces/" + key + ".svg");
    QPixmap pixmap(96, 96);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    picture.render(&painter);
    painter.end();
    return pixmap;
}

void DiceView::showThrows(const std::vector<Event>& events, const model::RuleSet* rules)
{
    m_faceKeys = rules ? rules->faceKeys() : QStringList();
    const QStringList names = rules ? rules->faceNames() : QStringList();
    m_throws.clear();
    QStringList spoken;
    for (auto event = events.rbegin(); event != events.rend() && m_throws.size() < throwsShown;
         ++event) {
        if (event->roll.empty())
            continue;
        m_throws.insert(m_throws.begin(), *event);
        QStringList faces;
        for (const int face : event->roll)
            faces.append(names.value(face - 1));
        spoken.prepend(faces.join(u' '));
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setVisible(!m_faceKeys.isEmpty() && !m_throws.empty());
    updateGeometry();
    update();
}

QSize DiceView::sizeHint() const
{
    return {diePitch * 8, diePitch * static_cast<int>(m_throws.size())};
}

void DiceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect row(0, 0, diePitch - 3, diePitch - 3);
    for (const Event& thrown : m_throws) {
        style()->drawItemPixmap(&painter, row, Qt::AlignCenter, sideSwatch(thrown.side, this));
        QRect place = row;
        for (const int face : thrown.roll) {
            place.translate(diePitch, 0);
            faceIcon(m_faceKeys.value(face - 1)).paint(&painter, place);
        }
        row.translate(0, diePitch);
    }
}

} // namespace forms
