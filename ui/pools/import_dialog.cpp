#include "poolscope/ui/pools/import_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "poolscope/exchange/guessed_load.h"
#include "poolscope/exchange/import.h"
#include "poolscope/exchange/presets.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/pools/pool_review.h"

namespace poolscope::ui {
namespace {

/// The box would take seconds to lay out more. A longer text is still read whole, until it is edited.
constexpr int mostShown = 200'000;

QPlainTextEdit* makeTextBox(const QString& text) {
    auto* box = new QPlainTextEdit(text.left(mostShown));
    box->setObjectName("pasted");
    box->setAccessibleName(Words::tr("Text to read a pool from"));
    box->setTabChangesFocus(true);
    box->setPlaceholderText(
        Words::tr("Paste a rejection message, Java source, Spring properties or YAML, or server.xml."));
    return box;
}

}  // namespace

ImportDialog::ImportDialog(Player& player, const std::optional<QString>& text, QWidget* parent)
    : QDialog(parent),
      m_player(player),
      m_chooser(makeComboBox(Words::tr("Pool"))),
      m_status(makeLabel({}, "", true)),
      m_warning(makeLabel({}, "error", true)),
      m_review(new PoolReview),
      m_keepLoad(new QCheckBox(Words::tr("Keep the present load, instead of a guessed one"))),
      m_play(makeButton("play_pool", Words::tr("Run this pool"), "primary", [this] { play(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text ? Words::tr("Bring your own pool") : Words::tr("Framework presets"));
    m_chooser->setObjectName("found_pools");
    m_status->setObjectName("import_status");
    m_warning->setObjectName("import_warning");
    m_keepLoad->setObjectName("keep_load");
    m_keepLoad->setChecked(hasTrace(player.scenario()));
    m_play->setShortcut(Qt::CTRL | Qt::Key_Return);

    auto* found = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_chooser, m_status, m_warning})
        found->addWidget(part);
    found->addWidget(makeScroller(m_review), 1);
    auto* panes = new QHBoxLayout;
    panes->setSpacing(16);
    panes->addLayout(found, 6);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_keepLoad, 1);
    buttons->addWidget(makeButton("cancel", Words::tr("Cancel"), "", [this] { reject(); }));
    buttons->addWidget(m_play);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 14);
    column->addLayout(panes, 1);
    column->addLayout(buttons);
    connect(m_chooser, &QComboBox::currentIndexChanged, this, &ImportDialog::choose);
    resize(QSize(text ? 980 : 560, 640).boundedTo(parent->size()));

    if (text) {
        QPlainTextEdit* box = makeTextBox(*text);
        panes->insertWidget(0, box, 5);
        box->setFocus();
        connect(box, &QPlainTextEdit::textChanged, this, [this, box] { read(box->toPlainText()); });
        read(*text);
        return;
    }
    exchange::FoundPools pools;
    for (const exchange::Preset& preset : exchange::presets()) {
        pools.push_back(preset.pool);
        m_surprises.push_back(preset.surprise);
    }
    offer(pools, {});
}

void ImportDialog::read(const QString& text) {
    try {
        offer(text.trimmed().isEmpty() ? exchange::FoundPools{} : exchange::findPools(text.toStdString()),
              {});
    } catch (const InputError& error) {
        offer({}, Words::tr("Nothing to run yet: %1.").arg(messageOf(error.phrase)));
    }
}

void ImportDialog::offer(exchange::FoundPools pools, const QString& otherwise) {
    m_pools = std::move(pools);
    const QSignalBlocker quiet(m_chooser);
    m_chooser->clear();
    for (const exchange::FoundPool& pool : m_pools) {
        const QString title = oneLine(pool.title(), 70);
        m_chooser->addItem(pool.line > 0 ? Words::tr("%1 (line %2)").arg(title, QString::number(pool.line))
                                         : title);
    }
    m_chooser->setVisible(!m_pools.empty());
    m_play->setEnabled(!m_pools.empty());
    choose(m_chooser->currentIndex());
    if (m_pools.empty()) m_status->setText(otherwise);
}

void ImportDialog::choose(int index) {
    const exchange::FoundPool pool = index >= 0 ? m_pools[index] : exchange::FoundPool{};
    QStringList warnings = messagesOf(pool.notes);
    if (pool.fault)
        warnings.prepend(Words::tr("As written, this pool cannot start: %1.").arg(messageOf(*pool.fault)));
    m_warning->setText(warnings.join('\n'));
    m_warning->setVisible(!warnings.isEmpty());
    const QString several = m_pools.size() > 1
                                ? Words::tr("The text has %1 pools: choose one above. ").arg(m_pools.size())
                                : QString();
    m_status->setText(m_surprises.empty() ? several + Words::tr("Correct whatever you know better.")
                                          : scenarioWords(m_surprises.at(index), 300));
    m_review->display(pool);
}

void ImportDialog::play() {
    Scenario scenario = exchange::withGuessedLoad(m_review->pool());
    scenario.description =
        Words::tr("Your pool under a guessed load. Set the arrivals and the work to yours, or load a trace.")
            .toStdString();
    if (!m_surprises.empty()) scenario.description = m_surprises.at(m_chooser->currentIndex());
    if (m_review->pool().shutDown)
        scenario.description = messageOf(m_review->pool().notes.front()).toStdString();
    if (m_keepLoad->isChecked()) {
        const std::string name = scenario.name;
        scenario = withPoolOf(m_player.basis(), scenario);
        scenario.name = name;
        scenario.description.clear();
    }
    m_player.open(std::move(scenario));
    emit m_player.edited();
    accept();
}

}  // namespace poolscope::ui
