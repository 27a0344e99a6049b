import threading
import time

from tests import gui


def endless(progress):
    while True:
        progress(0.5, "Working")
        time.sleep(0.001)


def test_only_the_latest_request_lands(window):
    started, release, landed = threading.Event(), threading.Event(), []
    window.session.jobs.start("fit", lambda _: (started.set(), release.wait(), "old"), landed.append)
    started.wait()
    window.session.jobs.start("fit", lambda _: "new", landed.append)
    release.set()
    gui.settle(window)
    assert landed == ["new"]


def test_a_long_job_shows_progress_and_cancels(window, qtbot):
    bar, events = window.sidebar.job_bar, []
    window.session.jobs.start("fit", endless, events.append, "Fitting", stopped=lambda: events.append("stopped"))
    qtbot.waitUntil(lambda: bar.isVisible() and bar.bar.value() == 50)
    gui.click(bar.cancel)
    gui.settle(window)
    assert events == ["stopped"]
    assert not bar.isVisible()


def test_a_fault_in_a_job_is_a_notice(window):
    window.session.jobs.start("fit", lambda _: 1 / 0, print)
    gui.settle(window)
    assert window.notice.text.text().startswith("Something went wrong")


def test_closing_the_window_stops_its_jobs(window):
    window.session.jobs.start("fit", endless, print)
    window.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("job")]
