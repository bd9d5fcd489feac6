"""The loudspeaker and the microphone, as this system has them. Neither ever waits for a sound."""

import sys

if sys.platform == "win32":
    from view.audio.windows import Microphone, Playback
else:
    from view.audio.programs import Microphone, Playback

__all__ = ["Microphone", "Playback"]
