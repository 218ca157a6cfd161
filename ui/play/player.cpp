#include "poolscope/ui/play/player.h"

#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

void Player::frame(Span elapsed) {
    if (feed() == nullptr) return;
    Session::frame(elapsed);
    emit advanced(elapsed);
}

void Player::tell(News news) {
    switch (news) {
        case News::Leaving: emit leaving(); break;
        case News::Opened: emit opened(); break;
        case News::Edited: emit edited(); break;
        case News::Started: emit started(); break;
        case News::Setup: emit setupChanged(); break;
        case News::Transport: emit transportChanged(); break;
        case News::Findings: emit findingsChanged(); break;
        case News::Pins: emit pinsChanged(); break;
        case News::Inspection: emit inspectionChanged(); break;
        case News::Focus: emit focusChanged(); break;
        case News::Distorted: emit becameDistorted(); break;
        case News::Cue: emit cueReached(); break;
        case News::RecordingWanted: emit recordingWanted(); break;
        case News::Limit:
            emit stoppedAtLimit(messageOf(limitReached()) + ' ' +
                                Words::tr("Restart to change the settings."));
            break;
    }
}

}  // namespace poolscope::ui
