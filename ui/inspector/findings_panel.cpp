#include "poolscope/ui/inspector/findings_panel.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

class FindingsPanel::Card : public QFrame {
public:
    explicit Card(Player& player)
        : m_title(makeLabel({}, "strong", true)),
          m_text(makeLabel({}, "muted", true)),
          m_apply(makeButton("remedy", {})) {
        setProperty("role", "well");
        m_apply->setProperty("role", "link");
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(10, 9, 8, 7);
        column->setSpacing(3);
        column->addWidget(m_title);
        column->addWidget(m_text);
        column->addWidget(m_apply);
        connect(m_apply, &QPushButton::clicked, this, [this, &player] { player.post(m_change); });
    }

    void display(const Warning& warning) {
        // A changing number must not make the cards below jump about.
        const QString code = QString::fromStdString(std::string(warning.code));
        const bool same = objectName() == code;
        m_text->setMinimumHeight(same && isVisible() ? m_text->heightForWidth(m_text->width()) : 0);
        setObjectName(code);
        m_title->setText(titleOf(warning));
        m_text->setText(messageOf(warning));
        m_apply->setVisible(warning.remedy.has_value());
        if (!warning.remedy) return;
        m_apply->setText(messageOf(warning.remedy->label));
        m_change = warning.remedy->change;
    }

    void offerChange(bool possible) { m_apply->setEnabled(possible); }

private:
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_apply;
    Change m_change;
};

FindingsPanel::FindingsPanel(Player& player)
    : m_player(player),
      m_column(new QVBoxLayout(this)),
      m_none(makeLabel(Words::tr("None at present."), "muted", true)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(8);
    m_column->addWidget(makeLabel(Words::tr("FINDINGS"), "heading"));
    m_column->addWidget(m_none);
    connect(&player, &Player::findingsChanged, this, &FindingsPanel::refresh);
}

void FindingsPanel::refresh() {
    const std::vector<Warning> findings = m_player.chronicle().findings();
    while (m_cards.size() < findings.size()) m_column->addWidget(m_cards.emplace_back(new Card(m_player)));
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        if (index < findings.size()) m_cards[index]->display(findings[index]);
        m_cards[index]->offerChange(m_player.canSteer());
        m_cards[index]->setVisible(index < findings.size());
    }
    m_none->setVisible(findings.empty());
}

}  // namespace poolscope::ui
