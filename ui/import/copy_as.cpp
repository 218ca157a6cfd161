#include "poolscope/ui/import/copy_as.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include "poolscope/codegen/export.h"

namespace poolscope::ui {

QMenu* makeCopyAsMenu(QWidget* parent, const std::function<Setup()>& pool,
                      const std::function<void()>& copied) {
    constexpr std::array titles{"Java", "Spring", "Tomcat", "C++"};
    auto* menu = new QMenu(parent);
    for (const codegen::Target target : valuesOf<codegen::Target>()) {
        menu->addAction(titles.at(static_cast<std::size_t>(target)), menu, [=] {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(codegen::exportPool(pool(), target)));
            copied();
        });
    }
    return menu;
}

}  // namespace poolscope::ui
