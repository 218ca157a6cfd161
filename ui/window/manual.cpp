#include "poolscope/ui/window/manual.h"

#include <QDesktopServices>
#include <QDialog>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "poolscope/ui/look/preferences.h"
#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

namespace {

class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() {
        setObjectName("manual");
        setOpenLinks(false);
        document()->setDocumentMargin(20);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualBrowser::follow);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widest = 780;
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        QImage picture(":/docs/" + name.fileName());
        picture.setDevicePixelRatio(std::max(1.0, 1.0 * picture.width() / widest));
        return picture;
    }

private:
    void follow(const QUrl& link) {
        if (link.scheme() == "https") QDesktopServices::openUrl(link);
        const QString page = link.path().isEmpty() ? source().fileName() : link.fileName();
        if (link.scheme() == "https" || !page.endsWith(".md") || !QFileInfo::exists(":/docs/" + page)) return;
        setSource(QUrl("qrc:/docs/" + page));
        // Qt gives a Markdown heading no anchor.
        static const QRegularExpression punctuation(R"([^\w -])",
                                                    QRegularExpression::UseUnicodePropertiesOption);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0 ||
                block.text().toLower().remove(punctuation).replace(' ', '-') != link.fragment())
                continue;
            moveCursor(QTextCursor::End);
            setTextCursor(QTextCursor(block));
        }
    }
};

}  // namespace

void showManual(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Words::tr("The guide"));
    auto* browser = new ManualBrowser;
    QPushButton* back =
        makeButton("manual_back", Words::tr("‹ Back"), "small", [browser] { browser->backward(); });
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(back, 0, Qt::AlignLeft);
    column->addWidget(browser);
    browser->setSource(QUrl(Look::inUse().chinese ? "qrc:/docs/guide.zh_CN.md" : "qrc:/docs/guide.md"));
    dialog->resize(QSize(880, 760).boundedTo(parent->window()->size()));
    dialog->show();
}

}  // namespace poolscope::ui
