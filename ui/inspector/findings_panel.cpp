#include "poolscope/ui/inspector/findings_panel.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/study/remedy_check.h"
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

    void display(const Warning& warning, const std::optional<Remedy>& remedy) {
        // A changing number must not make the cards below jump about.
        const QString code = QString::fromStdString(std::string(warning.code));
        const bool same = objectName() == code;
        m_text->setMinimumHeight(same && isVisible() ? m_text->heightForWidth(m_text->width()) : 0);
        setObjectName(code);
        m_title->setText(titleOf(warning));
        m_text->setText(messageOf(warning));
        m_apply->setVisible(remedy.has_value());
        if (!remedy) return;
        m_apply->setText(messageOf(remedy->label));
        m_change = remedy->change;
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
    connect(&player, &Player::started, this, &FindingsPanel::forget);
    connect(&player, &Player::edited, this, &FindingsPanel::forget);
}

void FindingsPanel::forget() {
    m_job.cancel();
    m_verdicts.clear();
    refresh();
}

void FindingsPanel::simulate(const Warning& warning) {
    m_job.start([this, warning, basis = m_player.basis(),
                 isLive = m_player.isLive()](const BackgroundJob::Link& link) {
        // The recording of a JVM that is being watched has grown since its scenario was made.
        const Scenario scenario = isLive ? scenarioOf(*openRecording(recordingIn(basis)->path,
                                                                     Extent::AllSoFar, link.progressOrStop()))
                                         : basis;
        link.onWindowThread([this, verdict = Verdict{warning, remedyHelps(scenario, warning, link.stop)}] {
            m_verdicts.push_back(verdict);
            m_job.cancel();
            refresh();
        });
    });
}

void FindingsPanel::refresh() {
    const std::vector<Warning> findings = m_player.chronicle().findings();
    while (m_cards.size() < findings.size()) m_column->addWidget(m_cards.emplace_back(new Card(m_player)));
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        if (index < findings.size()) {
            const Warning& finding = findings[index];
            const auto known = std::ranges::find_if(
                m_verdicts, [&](const Verdict& each) { return each.warning.isLike(finding); });
            if (known == m_verdicts.end() && finding.remedy && !m_job.running() && m_player.canSteer())
                simulate(finding);
            m_cards[index]->display(
                finding, known != m_verdicts.end() && known->helps ? known->warning.remedy : std::nullopt);
        }
        m_cards[index]->offerChange(m_player.canSteer());
        m_cards[index]->setVisible(index < findings.size());
    }
    m_none->setVisible(findings.empty());
}

}  // namespace poolscope::ui
