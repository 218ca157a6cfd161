#pragma once

#include <memory>
#include <string>

class QApplication;

namespace poolscope::ui {

/// Qt's application object, with the fonts that a download carries beside the program.
class Application {
public:
    explicit Application(std::string programName);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

private:
    // Qt keeps references to these.
    std::string m_name;
    char* m_argument = m_name.data();
    int m_argumentCount = 1;

    std::unique_ptr<QApplication> m_qt;
};

}  // namespace poolscope::ui
