#include "forms/home/HomeWorkspace.h"

#include "forms/shell/Icons.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace forms {

HomeWorkspace::HomeWorkspace(QWidget* parent)
    : Workspace(parent)
{
    setWindowTitle(tr("Home"));
    setWindowIcon(icon("home"));

    auto* column = new QWidget;
    m_sections = new QVBoxLayout(column);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(windowTitle());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(column);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
}

void HomeWorkspace::addSection(QWidget* section)
{
    m_sections->addWidget(section);
}

} // namespace forms
