import json
from pathlib import Path
from unittest.mock import Mock

import pytest

from textfs.cli import main
from textfs.course import lab
from textfs.paths import NOTEBOOKS

LESSON = "03_chi_square.ipynb"


@pytest.fixture
def launch(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(lab.LabApp, "launch_instance", launched := Mock())
    return launched


@pytest.mark.parametrize(
    ("arguments", "folder", "flags"),
    [
        ("", None, ""),
        ("mine --port 9999", "mine", "--port 9999"),
        ("--port 9999 mine", "mine", "--port 9999"),
        ("--no-browser mine --ip=::1", "mine", "--no-browser --ip=::1"),
        ("--port 9999", None, "--port 9999"),
    ],
)
def test_flags_go_on_to_jupyterlab(launch, arguments, folder, flags):
    main(["lab", *arguments.split()])
    root, start, _upload_limit, *passed = launch.call_args.args[0]
    assert Path(root) == (Path(folder).resolve() if folder else NOTEBOOKS)
    assert start.endswith("00_start.ipynb")
    assert passed == flags.split()


def test_an_installed_copy_hands_out_every_notebook(launch, monkeypatch):
    monkeypatch.setattr(lab, "IN_CHECKOUT", False)
    main(["lab"])
    for name in (LESSON, f"solutions/{LESSON}"):
        assert (lab.DEFAULT_FOLDER / name).read_bytes() == (NOTEBOOKS / name).read_bytes()


@pytest.mark.parametrize("edition", ["same", "older", "unreadable"])
def test_a_students_notebook_is_kept_and_a_different_one_is_announced(launch, capsys, edition):
    notebook = json.loads((NOTEBOOKS / LESSON).read_bytes())
    notebook["cells"][0]["source"] = "my notes"
    if edition == "older":
        notebook["metadata"]["textfs"]["edition"] = "0"
    work = "{" if edition == "unreadable" else json.dumps(notebook)
    mine = Path("我的 课程", LESSON)
    mine.parent.mkdir()
    mine.write_bytes(work.encode())
    main(["lab", str(mine.parent)])
    assert mine.read_bytes() == work.encode()
    assert (f"a different {LESSON}" in capsys.readouterr().out) == (edition != "same")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["lab", "file"], "Cannot copy"),
        (["lab", "my", "course"], "one folder"),
        (["fetch", "news"], "'headlines'"),
    ],
)
def test_errors_are_one_message(launch, arguments, cause):
    Path("file").touch()
    with pytest.raises(SystemExit, match=cause):
        main(arguments)
    launch.assert_not_called()


def test_chinese_menus_leave_the_users_own_settings_alone(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "config"))
    main(["lab", "--lang", "zh", "mine"])
    assert "--LabApp.default_url=/lab/tree/zh/00_start.ipynb" in launch.call_args.args[0]
    assert [path.name for path in (tmp_path / "config").iterdir()] == ["textfs-zh"]


def test_a_handout_without_solutions(launch):
    main(["copy", "class", "--no-solutions"])
    assert Path("class", "zh", LESSON).exists()
    assert not list(Path("class").rglob("solutions"))
