import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import sheetgen
from sheetgen.api.previews import page_pngs


@pytest.fixture
def eager_switching():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def test_six_threads_print_what_one_does(overriding, eager_switching):
    # A folder of its own, so that the threads also race to make the design and its blanks.
    options = overriding({})

    def printed(number):
        party = sheetgen.roll("toy", 2, seed=number, choices={"player": "Zoë 🐈" if number % 8 == 0 else "Мурка"})
        layout = ["sheet", "card", "sheet"][number % 3]
        pdf = sheetgen.sheets(party, options, layout=layout, fillable=number % 3 == 2).pdf()
        return pdf, list(page_pngs(pdf, dpi=10))

    with ThreadPoolExecutor(6) as threads:
        together = list(threads.map(printed, range(24)))
    assert [number for number in range(24) if together[number] != printed(number)] == []


@pytest.mark.parametrize("engine", ["auto", "html"])
def test_progress_can_stop_the_work_and_holds_up_no_other_thread(a4, engine):
    party, told = sheetgen.roll("toy", 30, seed=1), []

    def progress(done, total):
        told.append((done, total))
        if done == 5:
            other = threading.Thread(target=sheetgen.sheets(party[0], a4, engine="html").pdf)
            other.start()
            other.join()
            raise InterruptedError

    with pytest.raises(InterruptedError):
        sheetgen.sheets(party, a4, engine=engine, progress=progress).pdf()
    assert told == [(done, 30) for done in range(6)]
