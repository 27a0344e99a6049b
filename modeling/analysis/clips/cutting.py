"""Writes clips, reels and playable copies as MP4 that a phone plays. Each appears whole or not at all."""

import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path

from modeling import wording
from modeling.analysis.clips import ffmpeg
from modeling.analysis.clips.clip import Clip
from modeling.analysis.clips.ffmpeg import Video
from modeling.errors import Cancelled, UserError
from modeling.files import file_stem, replacing
from modeling.progress import Progress, portion

REEL_WIDTH, REEL_HEIGHT = 1280, 720
# Saves a see-through PNG of that size to lay over a clip.
DrawCaption = Callable[[Clip, Path], object]

_PHONE_PICTURES = {"h264": ("yuv420p", "yuvj420p"), "hevc": ("yuv420p", "yuvj420p", "yuv420p10le")}
_H264 = ("-c:v", "libx264", "-preset", "veryfast", "-crf", "21", "-pix_fmt", "yuv420p")
_AAC = ("-c:a", "aac", "-ac", "2", "-ar", "48000")
_STREAMS = ("-map", "0:V:0", "-map", "0:a:0?")
# Without the camera's notes, which may say where a phone was.
_MP4 = ("-map_metadata", "-1", "-map_chapters", "-1", "-movflags", "+faststart", "-f", "mp4")
_DEINTERLACE = "bwdif=mode=send_frame:deint=interlaced"
_AT_ONCE = 4
# Seconds, for a video with no index: only some of its frames carry a time, so reading starts well before the keyframe.
_KEYFRAME_MARGIN, _RUN_UP = 0.1, 2
_SHORTEST = 0.5  # seconds
_SLACK = 0.5  # seconds by which FFmpeg's count of what it wrote may fall short, as it leaves out the last frames


def export_clips(clips: Sequence[Clip], folder: Path, progress: Progress) -> list[Path]:
    """A file for each, named by its number and caption."""
    sources = _sources(clips)
    digits = max(2, len(str(len(clips))))
    names = [f"{number:0{digits}} {_name(clip)}.mp4" for number, clip in enumerate(clips, 1)]
    targets = [folder / name for name in names]
    _spare_sources(sources, targets)
    with _scratch(folder) as scratch:
        _cut_all(clips, sources, [scratch / name for name in names], [], progress)
        for target in targets:
            (scratch / target.name).replace(target)
    return targets


def export_reel(clips: Sequence[Clip], path: Path, progress: Progress, draw_caption: DrawCaption | None) -> None:
    """With no captions, clips of one video are copied where that is possible, each from the keyframe before it."""
    sources = _sources(clips)
    _spare_sources(sources, [path])
    with replacing(path) as draft, _scratch(path.parent) as scratch:
        pieces = [scratch / f"{number}.mp4" for number in range(len(clips))]
        if draw_caption is None and len(set(sources)) == 1 and _can_copy(sources[0]):
            _cut_all(clips, sources, pieces, ["-avoid_negative_ts", "make_zero"], portion(progress, 0, 0.9))
            codecs = _copying(sources[0], sound="aac")
        else:
            rate = 60 if min(video.frame_rate for video in sources) > 45 else 30
            for number, (clip, video, piece) in enumerate(zip(clips, sources, pieces, strict=True)):
                step = portion(progress, 0.9 * number / len(clips), 0.9 * (number + 1) / len(clips))
                _encode_for_reel(clip, video, piece, rate, draw_caption, step, _working_on(number, clips))
            codecs = ["-c", "copy"]
        (listing := scratch / "pieces.txt").write_text("".join(f"file {piece.name}\n" for piece in pieces))
        joining = ["-f", "concat", *ffmpeg.reading(listing, "concat,mov"), *codecs, *_MP4, ffmpeg.local(draft)]
        ffmpeg.run(joining, lambda _: progress(0.95, "Joining the clips"))


def make_playable_copy(source: Path, path: Path, progress: Progress) -> None:
    """Its times are the source's. H.264 in another container is only repacked, which is quick and loses nothing."""
    video = ffmpeg.probe(source)
    _spare_sources([video], [path])
    repack = _can_copy(video) and video.codec == "h264" and video.container != "mov"
    # A keyframe each second makes seeking instant.
    codecs = _copying(video, video.sound) if repack else [*_encoding(), "-force_key_frames", "expr:gte(t,n_forced)"]
    with replacing(path) as draft:
        arguments = [*ffmpeg.reading(source), *_STREAMS, *codecs, *_MP4, ffmpeg.local(draft)]
        ffmpeg.run(arguments, lambda seconds: progress(min(seconds / max(video.seconds, 1), 1), path.name))


def _working_on(position: int, clips: Sequence[Clip]) -> str:
    return f"Exporting clip {position + 1} of {len(clips)}"


def _name(clip: Clip) -> str:
    caption = clip.caption
    parts = [caption.team, caption.player, caption.time.replace(":", ".").replace("′", " min"), caption.what]
    return file_stem(" ".join(filter(None, parts)))


def _sources(clips: Sequence[Clip]) -> list[Video]:
    paths = [clip.path for clip in clips if clip.path]
    assert len(paths) == len(clips)
    videos = {path: ffmpeg.probe(path) for path in set(paths)}
    return [videos[path] for path in paths]


def _spare_sources(sources: Sequence[Video], targets: Sequence[Path]) -> None:
    for target in filter(Path.exists, targets):
        if any(target.samefile(video.path) for video in set(sources)):
            raise UserError(f"{target.name} is the game’s own video, which is never changed. Choose another name.")


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """In the same folder, so that a finished file is only renamed."""
    try:
        with tempfile.TemporaryDirectory(prefix=".clips-", dir=folder) as name:
            yield Path(name)
    except OSError as error:
        raise UserError(f"Could not write in {folder}: {error.strerror or error}.") from error


def _can_copy(video: Video) -> bool:
    # AVI does not store the order in which to show frames.
    return video.pixels in _PHONE_PICTURES.get(video.codec, ()) and not video.interlaced and video.container != "avi"


def _copying(video: Video, sound: str) -> list[str]:
    picture = ["-c:v", "copy", "-tag:v", "hvc1"] if video.codec == "hevc" else ["-c:v", "copy"]  # the tag Apple needs
    return [*picture, *(["-c:a", "copy"] if sound == "aac" else _AAC)]


def _encoding() -> list[str]:
    even_square_pixels = "scale=trunc(iw*sar/2)*2:trunc(ih/2)*2,setsar=1"
    return ["-vf", f"{_DEINTERLACE},{even_square_pixels}", "-fps_mode", "vfr", *_H264, *_AAC]


def _input(video: Video, start: float) -> tuple[list[str], float, float]:
    """The arguments that read from the keyframe before `start`; when to copy from; and when FFmpeg's count starts."""
    if video.has_index:
        return [*ffmpeg.seeking(start), *ffmpeg.reading(video.path)], start, start
    keyframe = max(ffmpeg.keyframe_before(video, start) - _KEYFRAME_MARGIN, 0)
    return ffmpeg.reading_from(video, keyframe - _RUN_UP), keyframe, 0


def _cut_all(
    clips: Sequence[Clip], sources: Sequence[Video], paths: Sequence[Path], options: list[str], progress: Progress
) -> None:
    stopping = threading.Event()

    def check(_: float) -> None:
        if stopping.is_set():
            raise Cancelled

    # Copying waits on the disk, while one encoder already uses every core.
    pool = ThreadPoolExecutor(_AT_ONCE if all(map(_can_copy, sources)) else 1)
    try:
        cuts = [pool.submit(_cut, *each, options, check) for each in zip(clips, sources, paths, strict=True)]
        for number, cut in enumerate(cuts):
            while True:
                progress(number / len(cuts), _working_on(number, clips))
                if wait([cut], timeout=0.1).done:
                    break
            cut.result()
    finally:
        stopping.set()
        pool.shutdown(cancel_futures=True)


def _cut(clip: Clip, video: Video, path: Path, options: list[str], reached: Callable[[float], object]) -> None:
    source, keyframe, zero = _input(video, clip.start)
    start, codecs = (keyframe, _copying(video, video.sound)) if _can_copy(video) else (clip.start, _encoding())
    stretch = [*ffmpeg.seeking(start - zero), "-t", f"{max(clip.end, clip.start + _SHORTEST) - start:.3f}"]
    written = ffmpeg.run([*source, *stretch, *_STREAMS, *codecs, *options, *_MP4, ffmpeg.local(path)], reached)
    _check_moment(clip, video, start + written)


def _encode_for_reel(
    clip: Clip, video: Video, path: Path, rate: int, draw_caption: DrawCaption | None, progress: Progress, message: str
) -> None:
    """Every piece gets one size, rate and kind of sound, so that they can be joined."""
    _check_moment(clip, video, video.seconds)
    inputs, _, zero = _input(video, clip.start)
    shift = f"PTS-{clip.start - zero:.3f}/TB"
    length = max(min(clip.end, video.seconds) - clip.start, _SHORTEST)
    size = f"{REEL_WIDTH}:{REEL_HEIGHT}"
    picture = (
        f"[0:V:0]{_DEINTERLACE},setpts={shift},fps={rate}:start_time=0,scale=iw*sar:ih,"
        f"scale={size}:force_original_aspect_ratio=decrease:force_divisible_by=2,pad={size}:-1:-1,setsar=1"
    )
    if draw_caption:
        draw_caption(clip, overlay := path.with_suffix(".png"))
        inputs += ["-f", "png_pipe", *ffmpeg.reading(overlay, "png_pipe")]
        picture += "[film];[film][1:v]overlay"
    sound = f"[0:a:0]asetpts={shift},aresample=async=1:first_pts=0" if video.sound else "anullsrc"
    graph = ["-filter_complex", f"{picture}[picture];{sound}[sound]", "-map", "[picture]", "-map", "[sound]"]
    output = ["-t", f"{length:.3f}", *_H264, *_AAC, *_MP4, ffmpeg.local(path)]
    written = ffmpeg.run([*inputs, *graph, *output], lambda done: progress(min(done / max(length, 1), 1), message))
    _check_moment(clip, video, clip.start + written)


def _check_moment(clip: Clip, video: Video, reached: float) -> None:
    """A file that was cut short may still state its full length. That of one with no index is measured, and true."""
    assert clip.place is not None
    if not video.has_index:
        reached = video.seconds
    if reached <= clip.start or reached + _SLACK < clip.place.first:
        moment = wording.running_time(clip.place.first)
        raise UserError(f"{video.path.name} ends before {moment}, where “{clip.caption.headline}” should be.")
