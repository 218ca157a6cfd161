#include "poolscope/ui/export/html.h"

namespace poolscope::ui {

QString element(const QString& tag, const QString& markup) {
    return '<' + tag + '>' + markup + "</" + tag.section(' ', 0, 0) + ">\n";
}

QString textElement(const QString& tag, const QString& text) {
    return text.isEmpty() ? QString() : element(tag, text.toHtmlEscaped());
}

QString listOf(const QStringList& texts) {
    QString items;
    for (const QString& text : texts) items += textElement("li", text);
    return texts.isEmpty() ? QString() : element("ul", items);
}

QString htmlOf(const Table& table) {
    QString rows;
    for (const std::vector<Cell>& row : table) {
        QString cells;
        for (const Cell& cell : row)
            cells += element(&row == &table.front() ? "th" : "td",
                             cell.text.toHtmlEscaped() + ' ' + textElement("small", cell.aside));
        rows += element("tr", cells);
    }
    return element("table", rows);
}

QString sectionOf(const QString& heading, const QString& markup) {
    return element("section", textElement("h2", heading) + markup);
}

}  // namespace poolscope::ui
