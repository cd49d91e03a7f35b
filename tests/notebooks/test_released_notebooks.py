"""A student's copy of an earlier lesson runs against today's package."""

from pathlib import Path

import pytest

_COMMENT, *IMPORTS = Path(__file__).with_name("released_imports.txt").read_text().splitlines()


@pytest.mark.parametrize("line", IMPORTS, ids=lambda line: line.split()[1])
def test_every_name_that_a_released_notebook_uses_is_still_there(line):
    found = {}
    exec(line, found)
    assert set(line.partition(" import ")[2].split(", ")) <= found.keys()
