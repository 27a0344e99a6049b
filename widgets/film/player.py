"""Plays a video. Import it only when one is opened: Qt's media libraries are large, and may be missing."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtMultimedia import QAudioOutput, QMediaFormat, QMediaMetaData, QMediaPlayer, QVideoFrame
from PySide6.QtMultimediaWidgets import QVideoWidget
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from modeling.wording import running_time
from widgets.basics import column, label, panel, row
from widgets.film.transport import VIDEO_KEYS, key_button

SPEEDS = (0.25, 0.5, 1.0, 1.5, 2.0, 4.0)
_HANDLE = 14  # pixels, as in the style sheet
_SKIP = 5  # seconds
_USUAL_FRAME_RATE = 30
_PAST_THE_EDGE = 1  # millisecond added to each seek, as one to the very start of a frame shows the frame before
_LONGEST_GAP = 1  # seconds between two frames
_PATIENCE = 1500  # milliseconds to wait for the first picture


class _Timeline(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Goes straight to the place clicked, where a plain slider would take a step towards it."""
        along = round(event.position().x() - _HANDLE / 2)
        self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), along, self.width() - _HANDLE))
        super().mousePressEvent(event)


def _audio_output(parent: QWidget) -> QAudioOutput:
    """One that Qt's sound thread can let go of without waiting for Python.

    At an object's first disconnection, PySide takes the interpreter to look for a `disconnectNotify` of ours. The
    sound thread would do so holding a lock of Qt's, and the window, wanting that lock, would hang for good.
    """
    output = QAudioOutput(parent)
    output.mutedChanged.connect(parent.update)
    output.mutedChanged.disconnect(parent.update)
    return output


class Player(QWidget):
    loaded = Signal()
    failed = Signal(str)
    flaw_found = Signal(str)  # why the open file does not play or seek properly, after its name; "" if it does
    finished = Signal()  # the stretch given to `play_between` has ended

    def __init__(self) -> None:
        super().__init__()
        self.ready = False
        self._start = 0.0
        self._end: float | None = None  # of the stretch being played
        self._meant_to_play = False
        self._has_shown_picture = False
        self._awaits_frame = False  # the last seek has not been drawn yet
        self._heard_of = -1  # the start of the last frame that `_note_frame` was given
        self._held_steps: list[int] = []  # asked for while the frame on screen was not yet heard of
        self._stepped_back_from: int | None = None  # the start of that frame, in microseconds
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE)
        self.picture = QVideoWidget()
        self.picture.setMinimumSize(240, 135)
        self.media = QMediaPlayer(self)
        self.media.setAudioOutput(_audio_output(self))
        self.media.setVideoOutput(self.picture)
        self.slider = _Timeline(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Place in the video")
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.place = label()
        self.place.setProperty("role", "small")
        self.actions_by_name: dict[str, Callable[[], None]] = {
            "play": self._toggle,
            "back": lambda: self.seek(self.seconds() - _SKIP),
            "forward": lambda: self.seek(self.seconds() + _SKIP),
            "last_frame": lambda: self._step(-1),
            "next_frame": lambda: self._step(1),
            "slower": lambda: self._change_speed(-1),
            "faster": lambda: self._change_speed(1),
        }
        self.buttons = {name: key_button(VIDEO_KEYS[name], action) for name, action in self.actions_by_name.items()}
        self.transport = panel(row(*((each, 1) for each in self.buttons.values()), gap=4))
        self.setLayout(column((self.picture, 1), row((self.slider, 1), self.place), self.transport, gap=4))
        self.slider.actionTriggered.connect(self._follow_slider)
        self.media.mediaStatusChanged.connect(self._follow_status)
        self.media.errorOccurred.connect(self._follow_error)
        self.picture.videoSink().videoFrameChanged.connect(self._note_frame)
        self._waiting.timeout.connect(self._report_no_picture)
        for signal in (self.media.positionChanged, self.media.playbackStateChanged, self.media.playbackRateChanged):
            signal.connect(self._show_place)

    @property
    def playing(self) -> bool:
        return self.media.isPlaying()

    @property
    def length(self) -> float:
        """In seconds, or 0 where the file does not say."""
        return max(self.media.duration(), 0) / 1000

    def seconds(self) -> float:
        return max(self.media.position() - _PAST_THE_EDGE, 0) / 1000 if self.ready else self._start

    def open(self, path: Path, seconds: float) -> None:
        """Shows that moment, paused."""
        self.close_file()
        self._start = seconds
        self.media.setSource(QUrl.fromLocalFile(path.absolute()))

    def close_file(self) -> None:
        self._start = self.seconds()
        self._end = None
        self._held_steps = []
        self.ready = self._has_shown_picture = self._meant_to_play = False
        self._waiting.stop()
        self.media.setSource(QUrl())

    def pause(self) -> None:
        self._meant_to_play = False
        if self.ready:
            self.media.pause()

    def seek(self, seconds: float) -> None:
        self._end = None
        self._held_steps = []
        self._move_to(seconds)

    def play_between(self, start: float, end: float, paused: bool = False) -> None:
        """Plays that stretch and pauses. In a file that is still opening, it starts once that is open."""
        if paused:
            self.pause()
        self.seek(start)
        self._end = end
        self._meant_to_play = not paused
        if self.ready and not paused:
            self.media.play()

    def _move_to(self, seconds: float) -> None:
        self._start = seconds
        self._stepped_back_from = None
        if self.ready:
            self._awaits_frame = True
            if not self.playing:
                self.media.pause()  # a player that has stopped at the end shows no picture
            self.media.setPosition(max(0, min(round(1000 * seconds) + _PAST_THE_EDGE, self.media.duration() - 1)))

    def _toggle(self) -> None:
        self._held_steps = []
        self._meant_to_play = not self.playing
        (self.media.play if self._meant_to_play else self.media.pause)()

    def _step(self, frames: int) -> None:
        """Goes by the edges of the frame on screen, as a phone's frames differ in length."""
        self.pause()
        shown = self.picture.videoSink().videoFrame()
        if self.ready and shown.isValid() and shown.startTime() != self._heard_of:
            # Another thread changes the picture, and its news is on the way. It would be taken for this step's.
            self._held_steps.append(frames)
            return
        if self._awaits_frame or not self._is_current(shown):
            self._move_to(self.seconds() + frames * self._usual_frame())
            return
        start, end = shown.startTime() / 1e6, shown.endTime() / 1e6
        inside = min(self._usual_frame(), end - start) / 4
        self._move_to(end + inside if frames > 0 else start - inside)
        self._stepped_back_from = shown.startTime() if frames < 0 else None

    def _is_current(self, frame: QVideoFrame) -> bool:
        """Or else it has come late, from an earlier seek."""
        return frame.startTime() / 1e6 - _LONGEST_GAP <= self.seconds() < frame.endTime() / 1e6

    def _usual_frame(self) -> float:
        """Its length in seconds."""
        return 1 / float(self.media.metaData().value(QMediaMetaData.Key.VideoFrameRate) or _USUAL_FRAME_RATE)

    def _change_speed(self, steps: int) -> None:
        position = SPEEDS.index(self.media.playbackRate()) + steps
        self.media.setPlaybackRate(SPEEDS[min(max(position, 0), len(SPEEDS) - 1)])

    def _follow_slider(self) -> None:
        self.seek(self.slider.sliderPosition() / 1000)

    def _follow_status(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.EndOfMedia and self._meant_to_play and self._end is not None:
            self._finish()
        if status != QMediaPlayer.MediaStatus.LoadedMedia or self.ready or self.media.source().isEmpty():
            return
        if not self.media.hasVideo():
            self._fail("It has no picture")
            return
        self.ready = True
        self.slider.setMaximum(self.media.duration())
        self._move_to(self._start)
        if self._meant_to_play:
            self.media.play()
        self._show_place()
        self._waiting.start()
        self.loaded.emit()
        self.flaw_found.emit(self._seeking_flaw())

    def _seeking_flaw(self) -> str:
        if not self.length or not self.media.isSeekable():
            return "does not say how long it is, so it can only be played from the start"
        # Qt names every format that has an index of its frames, and leaves out camcorders' streams, which have none.
        if self.media.metaData().value(QMediaMetaData.Key.FileFormat) == QMediaFormat.FileFormat.UnspecifiedFormat:
            return "has no index of its frames, so clips start late and frame steps do not work"
        return ""

    def _note_frame(self, frame: QVideoFrame) -> None:
        self._heard_of = frame.startTime()
        if not (self.ready and frame.isValid()):
            return
        if self._is_current(frame):
            self._awaits_frame = False
        left = self._stepped_back_from
        if left == frame.startTime() and self.seconds() > 0 and not self.playing:
            # A seek into a gap between two frames shows the later one, so go further back.
            self._move_to(self.seconds() - self._usual_frame() / 4)
            self._stepped_back_from = left
        if not self._has_shown_picture:
            self._has_shown_picture = True
            self._waiting.stop()
            self.flaw_found.emit(self._seeking_flaw())
        held, self._held_steps = self._held_steps, []
        for frames in held:
            self._step(frames)

    def _report_no_picture(self) -> None:
        """Qt opens a file whose codec it cannot decode, and reports no error."""
        codec = self.media.metaData().stringValue(QMediaMetaData.Key.VideoCodec)
        self.flaw_found.emit(f"shows no picture, as this computer does not decode its kind of video ({codec})")

    def _follow_error(self, error: QMediaPlayer.Error, reason: str) -> None:
        self._fail(reason)

    def _fail(self, reason: str) -> None:
        self.ready = False
        self.failed.emit(reason)

    def _finish(self) -> None:
        self._end = None
        self._meant_to_play = False
        if self.playing:
            self.media.pause()
        self.finished.emit()

    def _show_place(self) -> None:
        if not self.slider.isSliderDown():
            self.slider.setValue(self.media.position())
        length, speed = running_time(self.length), self.media.playbackRate()
        self.place.setText(f"{running_time(self.seconds())} of {length} · {speed:g}×")
        self.buttons["play"].setText("Pause" if self.playing else "Play")
        if self.ready and self.playing and self._end is not None and self.seconds() >= self._end:
            self._finish()
