#include "model/rules/FiguresModel.h"

#include "model/base/Lengths.h"
#include "model/base/Spelling.h"

namespace model {

void FiguresModel::setFigures(const Figures& published, const Figures& inForce)
{
    if (&published != m_published) {
        beginResetModel();
        m_published = &published;
        m_inForce = inForce;
        buildTree();
        endResetModel();
        return;
    }
    const Figures before = std::exchange(m_inForce, inForce);
    for (qsizetype i = 0; i < m_nodes.size(); ++i) {
        const Node& node = m_nodes[i];
        if (node.figure >= 0 && !before.all()[node.figure].isSameAs(inForce.all()[node.figure]))
            emit dataChanged(createIndex(node.row, Name, i), createIndex(node.row, Key, i));
    }
}

void FiguresModel::buildTree()
{
    m_nodes = {Node()};
    for (qsizetype figure = 0; figure < m_inForce.all().size(); ++figure) {
        int at = 0;
        for (const QString& word : m_inForce.all()[figure].key.split(u'.')) {
            const QList<int> siblings = m_nodes[at].children;
            const auto found =
                std::ranges::find(siblings, word, [this](int node) { return m_nodes[node].word; });
            if (found != siblings.end()) {
                at = *found;
                continue;
            }
            m_nodes.append({word, at, static_cast<int>(siblings.size())});
            m_nodes[at].children.append(static_cast<int>(m_nodes.size()) - 1);
            at = m_nodes[at].children.last();
        }
        m_nodes[at].figure = figure;
    }
}

const FiguresModel::Node& FiguresModel::nodeAt(const QModelIndex& index) const
{
    return m_nodes[index.isValid() ? static_cast<qsizetype>(index.internalId()) : 0];
}

const Figure* FiguresModel::publishedAt(const QModelIndex& index) const
{
    const qsizetype figure = nodeAt(index).figure;
    return figure < 0 ? nullptr : &m_published->all()[figure];
}

QModelIndex FiguresModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row])
                                         : QModelIndex();
}

QModelIndex FiguresModel::parent(const QModelIndex& child) const
{
    const int above = nodeAt(child).parent;
    return above == 0 ? QModelIndex() : createIndex(m_nodes[above].row, 0, above);
}

int FiguresModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int FiguresModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QString FiguresModel::textOf(const Node& node, int column) const
{
    if (column == Name)
        return m_inForce.label(node.word);
    if (node.figure < 0)
        return {};
    const Figure& figure = m_inForce.all()[node.figure];
    const Figure& published = m_published->all()[node.figure];
    switch (column) {
    case Value:
        return figure.valueText();
    case Origin:
        return markName(figure.mark);
    case Published:
        return figure.isSameAs(published)
                   ? QString()
                   : tr("%1 (%2)").arg(published.valueText(), markName(published.mark));
    default:
        return figure.key;
    }
}

QVariant FiguresModel::data(const QModelIndex& index, int role) const
{
    const Node& node = nodeAt(index);
    if (index.isValid() && role == Qt::DisplayRole)
        return textOf(node, index.column());
    if (node.figure < 0)
        return {};

    const Figure& figure = m_inForce.all()[node.figure];
    if (role == SearchRole)
        return m_inForce.labels(figure.key).join(u' ') + u' ' + markName(figure.mark);
    if (index.column() == Origin && role == Qt::ToolTipRole)
        return markMeaning(figure.mark);
    if (index.column() == Origin && role == Qt::EditRole)
        return static_cast<int>(figure.mark);
    if (const bool* flag = std::get_if<bool>(&figure.value); flag && index.column() == Value)
        return role == Qt::CheckStateRole ? QVariant(*flag ? Qt::Checked : Qt::Unchecked)
                                          : QVariant();
    return role == Qt::EditRole ? textOf(node, index.column()) : QVariant();
}

bool FiguresModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!(flags(index)
          & (role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable)))
        return false;
    const Figure& present = m_inForce.all()[nodeAt(index).figure];
    Figure figure = present;
    if (index.column() == Origin) {
        figure.mark = static_cast<Mark>(value.toInt());
    } else if (role == Qt::CheckStateRole) {
        figure.value = value.toInt() == Qt::Checked;
    } else if (present.inInches) {
        const std::optional<resolver::Length> length = typedLength(value.toString());
        if (!length) {
            emit refused(tr("%1 is not a length.").arg(quoted(value.toString())));
            return false;
        }
        // What is shown is rounded, and must not creep in as a change.
        if (value.toString() != present.valueText())
            figure.value = std::round(length->inInches() * 1000) / 1000;
    } else {
        // A comma is a decimal comma: no figure runs to thousands that anyone would separate.
        bool isNumber = false;
        figure.value = value.toString().replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
        if (!isNumber) {
            emit refused(tr("%1 is not a number.").arg(quoted(value.toString())));
            return false;
        }
    }

    // A new value is the user's own until he says where it comes from.
    if (figure.value != present.value)
        figure.mark =
            figure.value == publishedAt(index)->value ? publishedAt(index)->mark : Mark::House;
    if (!figure.isSameAs(present))
        emit changeWanted(figure);
    return true;
}

Qt::ItemFlags FiguresModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractItemModel::flags(index);
    const Figure* figure = publishedAt(index);
    if (!figure || (index.column() != Value && index.column() != Origin))
        return usual;
    const bool isFlag = index.column() == Value && std::holds_alternative<bool>(figure->value);
    return usual | (isFlag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QVariant FiguresModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Figure"), tr("Value"), tr("Comes from"), tr("Was"), tr("Key in files")}
        .value(section);
}

} // namespace model
