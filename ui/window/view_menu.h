#pragma once

#include <QMenu>

#include "poolscope/ui/look/preferences.h"

namespace poolscope::ui {

/// The user's preferences, and the way into presentation mode.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    explicit ViewMenu(QWidget* parent);

signals:
    void preferencesChanged();
    void presentationAsked();

private:
    void addToggle(const QString& text, const Preference<bool>& preference);
    void addChoice(const QString& title, const Preference<QString>& preference,
                   const QList<std::pair<QString, QString>>& choices);
};

}  // namespace poolscope::ui
