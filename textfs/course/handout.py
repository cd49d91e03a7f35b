"""Copying the lessons into a student's own folder."""

from pathlib import Path

from textfs.course.edition import edition_of
from textfs.errors import InputError
from textfs.paths import NOTEBOOKS


def hand_out(folder: Path, solutions: bool = True) -> None:
    """Copy the notebooks that `folder` lacks. A file that is already there is never touched."""
    names = [path.relative_to(NOTEBOOKS) for path in sorted(NOTEBOOKS.rglob("*.ipynb"))]
    names = [name for name in names if not any(part.startswith(".") for part in name.parts)]
    names = [name for name in names if solutions or "solutions" not in name.parts]
    try:
        copied = [name for name in names if _create(folder / name, (NOTEBOOKS / name).read_bytes())]
    except OSError as error:
        raise InputError(
            f"Cannot copy the lessons to {folder} ({error.strerror}). Name another folder."
        ) from error
    if copied:
        print(f"Copied {len(copied)} notebooks to {folder}", flush=True)
    differing = [
        name.as_posix()
        for name in names
        if edition_of(folder / name) != edition_of(NOTEBOOKS / name)
    ]
    if differing:
        print(
            f"This version of the course has a different {', '.join(differing)}.\n"
            "Yours were kept. To get one of these, rename yours and run this command again; "
            "to get them all, name a new folder.",
            flush=True,
        )


def _create(path: Path, content: bytes) -> bool:
    """Write a new file whole, or not at all. False if the name is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
    return True
