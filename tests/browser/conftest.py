import pytest

from tests.browser.running_lab import find_chromium, open_page, start_lab


@pytest.fixture(scope="module")
def page():
    if not (chromium := find_chromium()):
        pytest.skip("no Chromium on PATH; install it, or set CHROMIUM to a Chrome executable")
    with open_page(chromium) as page:
        yield page


@pytest.fixture(scope="module")
def lab_arguments():
    return []


@pytest.fixture(scope="module")
def lab(page, lab_arguments, tmp_path_factory):
    with start_lab(page, tmp_path_factory.mktemp("lab"), lab_arguments) as lab:
        yield lab
