"""`textfs translate`: what the Chinese edition still needs."""

from collections.abc import Sequence
from pathlib import Path

from textfs.course.messages import read_messages, wanted_messages, write_messages
from textfs.course.prose import prose_to_do
from textfs.course.sources import find_sources, prose_of


def translate(root: Path, prefixes: Sequence[str] = ()) -> None:
    """Bring the .po files up to date, and print what is left to translate."""
    sources = find_sources(root, prefixes)
    to_do = [task for source in sources for task in prose_to_do(source, prose_of(source))]
    not_asked = {source.stem.partition("_")[2] for source in {*find_sources(root)} - {*sources}}
    for path, messages in wanted_messages(root / "lessons").items():
        present = read_messages(path)
        # Another lesson's file is written only to take in a translation that has moved to it.
        moved = any(chinese and english not in present for english, chinese in messages.items())
        asked = path.stem not in not_asked
        if messages != present and (moved or asked):
            write_messages(path, messages)
        if asked and (blank := [text for text in messages if not messages[text]]):
            to_do.append(f"{path} needs {len(blank)} more translations, such as {blank[:5]}")
    print("\n".join(to_do) or "The Chinese edition is up to date.")
